import { isCounting } from "../../cabinet/party/offers.ts";
import { otherOffer } from "../../cabinet/party/result.ts";
import type { Offer, ResultScreen, Station } from "../../cabinet/party/station.ts";
import { hasPlace, whyNoPlace } from "../../cabinet/scores.ts";
import { hasLostPartner } from "../../cabinet/session/closing.ts";
import { isDuelOfPeople } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byNumber, byObject, capitals, secondsLeft } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { centred, heading } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawMenu } from "../parts/menu.ts";
import { playersOf } from "../parts/players.ts";
import { moneyInk } from "../parts/status.ts";
import { drawHeadline, drawLines, noPlaceWords, resultWords } from "./summary.ts";

const offerHints = byObject((phrases: Phrases) => byNumber((price) => hintsAtPrice(phrases, price)));

/** A price of 0 is not named. */
function hintsAtPrice(phrases: Phrases, price: number): Record<Offer, Record<string, readonly Hint[]>> {
  const { result, hints, invitations, money } = phrases;
  const { noNewGames } = hoursPhrases(phrases);
  const priced = (words: string): string => (price === 0 ? words : invitations.priced(words, money.credits(price)));
  const leave = hint(hints.leave, "back");
  const each = (words: string): Record<string, readonly Hint[]> => ({
    none: [hint(words, "start"), leave],
    choose: [hint(words, "start"), hint(result.otherGame, "hold"), leave],
    continue: [hint(words, "start"), hint(result.continue, "hold"), leave],
  });
  const only = (...shown: Hint[]): Record<string, readonly Hint[]> => ({ none: shown });
  return {
    initials: only(hint(result.addInitials, "start")),
    "next-match": only(hint(result.nextMatch, "start")),
    "pick-up": only(hint(result.pickUp, "start")),
    continue: each(result.continue),
    rematch: each(priced(result.rematch)),
    "stay-on": each(result.stayOn),
    challenge: each(result.challenge),
    join: each(hints.join),
    again: each(priced(result.playAgain)),
    choose: each(result.choose),
    coin: { ...only(hint(result.insertCoin)), key: [hint(result.coinKey, "coin")] },
    closed: only(hint(noNewGames.closed), leave),
    wait: only(hint(noNewGames.wait), leave),
  };
}

const ANNOUNCEMENT_HEIGHT = 58;
const CONTINUE_WORDS = 80;
const HURRY_SECONDS = 3;

const rest = createBox();
const excuses = byObject((_: Phrases) => new WeakMap<ResultScreen, { initials: string | null; words: string }>());

/** One press buys the same game again, so it names its price wherever that may not be what the last one cost. */
function priceToName({ till, config }: Cabinet, station: Station, { offer, session }: ResultScreen): number {
  if (offer !== "again" && offer !== "rematch") return 0;
  const price = till.priceAt(station.index, session.match.setup.mode);
  const { stake } = session.opened;
  const isAsBefore = stake.length > 0 && stake.every(({ credits }) => credits === price);
  return isAsBefore && (price === 1 || config.hours.specials.length === 0) ? 0 : price;
}

function hintsFor(p: Painter, cabinet: Cabinet, station: Station, screen: ResultScreen): readonly Hint[] {
  const hints = offerHints(p.phrases)(priceToName(cabinet, station, screen))[screen.offer];
  if (screen.offer === "coin" && legendAt(cabinet, station).coin !== null) return hints.key!;
  return hints[otherOffer(cabinet.party, station, screen) ?? "none"]!;
}

/** Why it has no place in the tables, as things stood when it was first shown or last named. */
function excuseFor(p: Painter, { scores }: Cabinet, screen: ResultScreen): string {
  const { session, seat, placing } = screen;
  const { match, opened, stop } = session;
  const said = excuses(p.phrases);
  const initials = placing?.initials ?? null;
  if (said.get(screen)?.initials !== initials) {
    const game = {
      match,
      seat,
      placing,
      event: opened.event,
      continued: opened.continued === true,
      unattended: stop === "unattended",
      gaveUp: stop === "gave-up" || hasLostPartner(session),
    };
    said.set(screen, { initials, words: noPlaceWords(whyNoPlace(scores, game), p.phrases) });
  }
  return said.get(screen)!.words;
}

/** The ten-second count, and what a credit would go on from. */
function drawContinue(
  p: Painter,
  { x, y, width, height }: Box,
  cabinet: Cabinet,
  station: Station,
  screen: ResultScreen,
): void {
  const { result, money, format } = p.phrases;
  const { session, ticksLeft } = screen;
  const seconds = secondsLeft(ticksLeft);
  const ink = seconds <= HURRY_SECONDS ? p.theme.danger : p.theme.gold;
  const middle = x + (width >> 1);
  const price = cabinet.till.priceAt(station.index, session.match.setup.mode);
  const number = Math.min(150, height - CONTINUE_WORDS - 76);
  const top = y + ((height - number - CONTINUE_WORDS - 76) >> 1);
  heading(p, result.continueQuestion, middle, top + 34, Size.large, p.theme.white, width);
  const swell = Math.round(0.2 * number * (1 - arrival(p, cabinet.tick + ticksLeft - seconds * TICKS_PER_SECOND, 20)));
  heading(p, format.number(seconds), middle, top + 70 + (number >> 1), Math.round(0.8 * number) + swell, ink, width);
  const from = session.stop === "time-up" ? result.continueSame : result.continueAgain;
  const words = cabinet.till.canAfford(station.index, price) ? from(money.credits(price)) : result.continueCoin;
  centred(p, words, x, top + 76 + number, width, CONTINUE_WORDS, Size.small, moneyInk(p, station.refusedAt));
}

export function drawResult(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const words = resultWords(p.phrases)(screen);
  const { session, seat } = screen;
  const view = viewOfMode(session.match.setup.mode);
  const title = capitals(listingOf(session.match.setup.mode, p.phrases).name);
  const counts = isCounting(cabinet.party, screen);
  const hints = hintsFor(p, cabinet, station, screen);
  const { x, y, width, height } = drawMenu(p, box, cabinet, station, title, counts ? null : screen.ticksLeft, hints);
  const excuse = screen.next === null && !hasPlace(screen.placing) ? excuseFor(p, cabinet, screen) : "";
  const ink = p.theme.stations[station.index]!;
  let top = y + drawHeadline(p, setBox(rest, x, y, width, height), words, screen.placing, excuse, ink, station.since);
  if (screen.next !== null) {
    view.drawNext?.(p, setBox(rest, x, top, width, ANNOUNCEMENT_HEIGHT), screen.next.match);
    top += ANNOUNCEMENT_HEIGHT;
  } else if (station.streak > 1 && isDuelOfPeople(session))
    top += drawAnnouncement(p, p.phrases.result.streak(station.streak), top, width, p.theme.good);
  setBox(rest, x, top + 6, width, y + height - top - 6);
  if (counts) drawContinue(p, rest, cabinet, station, screen);
  else if (view.drawResult) view.drawResult(p, rest, session.match, seat, playersOf(cabinet, session.match, session));
  else drawLines(p, rest, words.lines, station.since);
}

function drawAnnouncement(p: Painter, words: string, top: number, width: number, ink: Colour): number {
  heading(p, words, p.width >> 1, top + ANNOUNCEMENT_HEIGHT / 2, Size.body, ink, width);
  return ANNOUNCEMENT_HEIGHT;
}
