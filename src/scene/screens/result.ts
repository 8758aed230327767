import { invitationFor } from "../../cabinet/party/lobby.ts";
import { type Offer, offerAt } from "../../cabinet/party/result.ts";
import type { Lobby, ResultScreen, Station } from "../../cabinet/party/station.ts";
import type { Session } from "../../cabinet/session/session.ts";
import { isDuelOfPeople } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Line } from "../../games/game-view.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { drawFireworks } from "../../ui/fireworks.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card, glow, panel } from "../../ui/primitives.ts";
import { Align, heading, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, isTall, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawMenu } from "../parts/menu.ts";
import { playersOf } from "../parts/players.ts";
import { invitationWords } from "./lobby.ts";
import { resultWords } from "./summary.ts";

const offerHints = byObject(
  (phrases: Phrases): Record<Offer, readonly Hint[]> => ({
    initials: [hint(phrases.result.addInitials, "start")],
    "next-match": [hint(phrases.result.nextMatch, "start")],
    "stay-on": [hint(phrases.result.stayOn, "start"), hint(phrases.hints.leave, "back")],
    join: [hint(phrases.hints.join, "start"), hint(phrases.hints.leave, "back")],
    again: [hint(phrases.result.playAgain, "start"), hint(phrases.hints.leave, "back")],
    choose: [hint(phrases.result.choose, "start"), hint(phrases.hints.leave, "back")],
    coin: [hint(phrases.result.insertCoin)],
  }),
);
const rematchHints = byObject((phrases: Phrases) => [
  hint(phrases.result.rematch, "start"),
  hint(phrases.hints.leave, "back"),
]);
const coinKeyHints = byObject((phrases: Phrases) => [hint(phrases.result.coinKey, "coin")]);
const FIGURE_HEIGHT = 200;
const FIGURE_SIZE = 76;
const ANNOUNCEMENT_HEIGHT = 58;
const MOST_PITCH = 62;

const rest = createBox();

function hintsFor(p: Painter, cabinet: Cabinet, station: Station, offer: Offer, session: Session): readonly Hint[] {
  if (offer === "coin" && legendAt(cabinet, station).coin !== null) return coinKeyHints(p.phrases);
  return offer === "again" && isDuelOfPeople(session) ? rematchHints(p.phrases) : offerHints(p.phrases)[offer];
}

/** The invitation to pass on: none where Start would do something else than take it up. */
function invitationAt(cabinet: Cabinet, station: Station, offer: Offer): Lobby | null {
  const lobby = invitationFor(cabinet.party, station);
  return offer === "join" || offer === "coin" || lobby?.mode === station.choices.mode ? lobby : null;
}

export function drawResult(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const { verdict, won, headline, placing, lines } = resultWords(p.phrases)(screen);
  const { session, seat } = screen;
  const view = viewOfMode(session.match.setup.mode);
  const title = capitals(listingOf(session.match.setup.mode, p.phrases).name);
  const offer = offerAt(cabinet.party, station, screen);
  const hints = hintsFor(p, cabinet, station, offer, session);
  const { x, y, width, height } = drawMenu(p, box, cabinet, station, title, screen.ticksLeft, hints);
  const ink = won || placing !== "" ? p.theme.gold : p.theme.stations[station.index]!;
  glow(p, x, y, width, FIGURE_HEIGHT, fade(ink, 0.25), 22);
  card(p, x, y, width, FIGURE_HEIGHT, ink);
  heading(
    p,
    verdict,
    p.width >> 1,
    y + 50,
    Math.round(40 + 16 * arrival(p, station.since, 20)),
    won ? p.theme.gold : p.theme.white,
    width - 40,
  );
  const labelWidth = textWidth(p, headline[0], Size.small) + 20;
  const figureWidth = Math.min(textWidth(p, headline[1], FIGURE_SIZE), width - 40 - labelWidth);
  const left = (p.width - labelWidth - figureWidth) >> 1;
  text(p, headline[0], left, y + 142, Size.small, p.theme.dim);
  text(p, headline[1], left + labelWidth, y + 142, FIGURE_SIZE, ink, Align.left, figureWidth, 60);
  if (ink === p.theme.gold) drawFireworks(p, screen, station.since, x + 80, y, width - 160);

  const lobby = invitationAt(cabinet, station, offer);
  let top = y + FIGURE_HEIGHT + 6;
  top += drawAnnouncement(p, placing, top, width, p.theme.gold);
  if (screen.next !== null) {
    view.drawNext?.(p, setBox(rest, x, top, width, ANNOUNCEMENT_HEIGHT), screen.next.match);
    top += ANNOUNCEMENT_HEIGHT;
  } else if (lobby !== null) top += drawAnnouncement(p, invitationWords(p, lobby), top, width, p.theme.good);
  else if (station.streak > 1 && isDuelOfPeople(session))
    top += drawAnnouncement(p, p.phrases.result.streak(station.streak), top, width, p.theme.good);
  setBox(rest, x, top + 6, width, y + height - top - 6);
  if (view.drawResult) view.drawResult(p, rest, session.match, seat, playersOf(cabinet, session.match, session));
  else drawLines(p, rest, lines, station.since);
}

function drawAnnouncement(p: Painter, words: string, top: number, width: number, ink: Colour): number {
  if (words === "") return 0;
  heading(p, words, p.width >> 1, top + ANNOUNCEMENT_HEIGHT / 2, Size.body, ink, width);
  return ANNOUNCEMENT_HEIGHT;
}

function drawLines(p: Painter, { x, y, width, height }: Box, lines: readonly Line[], since: number): void {
  const columns = isTall(p) ? 1 : 2;
  const pitch = Math.min(MOST_PITCH, Math.floor(height / (1 + Math.ceil((lines.length - 1) / columns))));
  const size = Math.min(Size.small, pitch - 12);
  for (let index = 0; index < lines.length; index++) {
    const row = Math.ceil(index / columns);
    const room = index === 0 ? width : Math.floor((width + 10) / columns) - 10;
    const left = index === 0 ? x : x + ((index - 1) % columns) * (room + 10);
    const middle = y + row * pitch + ((pitch - 6) >> 1);
    p.opacity = arrival(p, since + 4 * row, 14);
    panel(p, left, y + row * pitch, room, pitch - 6, fade(p.theme.line, 0.3), 10);
    const taken = text(p, lines[index]![1], left + room - 12, middle, size + 1, p.theme.white, Align.right, room >> 1);
    text(p, lines[index]![0], left + 12, middle, size, p.theme.dim, Align.left, room - 32 - taken);
  }
  p.opacity = 1;
}
