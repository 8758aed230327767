import { GIVE_UP_TICKS } from "../../cabinet/party/game.ts";
import type { GameScreen } from "../../cabinet/party/station.ts";
import { hasLostStick, isRefundable, waitsForStick } from "../../cabinet/session/closing.ts";
import { waitsForAll } from "../../cabinet/session/pause.ts";
import type { Session, SessionSeat } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { WELL_MIDDLE, WELL_WIDTH } from "../../games/common/view/layout.ts";
import { byObject, secondsLeft } from "../../ui/format.ts";
import { drawHints, hint } from "../../ui/hints.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { legendAt } from "../parts/legend.ts";
import { drawTimer } from "../parts/menu.ts";
import { seatInk, seatName } from "../parts/players.ts";
import { drawAnswer } from "./challenge.ts";

const SIDE = 22;
const WIDTH = WELL_WIDTH - 2 * SIDE;
const goOnHints = byObject((phrases: Phrases) => [hint(phrases.pause.goOn, "start")]);
/** A Start that is only being tapped, to pause, shows no bar. */
const TAP_TICKS = 20;

const isReady = ({ asking }: SessionSeat): boolean => asking > 0;

function reasonFor({ phrases }: Painter, { pauseReason, opened, match, seats, kind }: Session): string {
  if (pauseReason === "challenge") return "";
  const refundable = isRefundable(opened, match.tick);
  const refunds = refundable && opened.stake.length > 0;
  if (pauseReason === "unplugged" && !seats.some(hasLostStick)) return phrases.pause.pluggedBack;
  if (pauseReason === "unplugged" && refunds && seats.some(waitsForStick)) return phrases.pause.unpluggedPaid;
  // Once anybody is ready, a restored game goes on whatever the others do.
  if (pauseReason !== "restored" || seats.some(isReady)) return phrases.pauseReasons[pauseReason];
  if (refunds) return phrases.pause.restoredPaid;
  const mustBeFinished = kind.duel !== undefined || kind.scoreFormat(match.setup.mode) === "time";
  return refundable || mustBeFinished ? phrases.pauseReasons.restored : phrases.pause.restoredScore;
}

/** In an empty well: why the game stands still, for how long, and who is ready to go on. */
export function drawPause(p: Painter, cabinet: Cabinet, session: Session, seat: number): void {
  const { seats, pauseReason, ticksLeft } = session;
  const { station, asking } = seats[seat]!;
  const ink = seatInk(p, session, seat);
  const challenge = station === null ? null : cabinet.party.stations[station]!.challenge;
  if (pauseReason === "challenge" && challenge !== null) {
    drawAnswer(p, cabinet, cabinet.party.stations[station!]!, challenge);
    return;
  }
  heading(
    p,
    pauseReason === "restored" ? p.phrases.pause.restored : p.phrases.pause.paused,
    WELL_MIDDLE,
    90,
    Size.title,
    p.theme.white,
    WIDTH,
  );
  if (station === null) return;
  if (!waitsForAll(session)) drawTimer(p, WELL_MIDDLE, 204, secondsLeft(ticksLeft), ink);
  centred(p, reasonFor(p, session), SIDE, 266, WIDTH, 230, Size.small, p.theme.text);

  let people = 0;
  for (let other = 0; other < seats.length; other++) if (seats[other]!.station !== null) people++;
  let y = 526;
  for (let other = 0; other < seats.length && people > 1; other++) {
    if (seats[other]!.station === null) continue;
    const ready = seats[other]!.asking > 0;
    const taken = text(
      p,
      seatName(p, session, other),
      SIDE,
      y,
      Size.small,
      seatInk(p, session, other),
      Align.left,
      WIDTH - 130,
    );
    text(
      p,
      ready ? p.phrases.players.ready : p.phrases.pause.waiting,
      SIDE + WIDTH,
      y,
      Size.small,
      ready ? p.theme.good : p.theme.dim,
      Align.right,
      Math.min(190, WIDTH - taken - 4),
    );
    y += 44;
  }
  if (asking === 0)
    drawHints(
      p,
      legendAt(cabinet, cabinet.party.stations[station]!),
      goOnHints(p.phrases),
      WELL_MIDDLE,
      people > 2 ? 690 : 630,
      WIDTH,
    );
  centred(p, p.phrases.pause.howToGiveUp, SIDE, 770, WIDTH, 96, Size.small, p.theme.dim);
}

export function isGivingUp({ startHeld }: GameScreen): boolean {
  return startHeld > TAP_TICKS;
}

/** Along the floor of the well, how near Start has been held to giving up. */
export function drawGivingUp(p: Painter, { startHeld }: GameScreen): void {
  const filled = Math.ceil((WIDTH * Math.min(GIVE_UP_TICKS, startHeld)) / GIVE_UP_TICKS);
  panel(p, SIDE, 872, WIDTH, 16, p.theme.line, 8);
  panel(p, SIDE, 872, filled, 16, p.theme.danger, 8);
}
