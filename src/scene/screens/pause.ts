import { GIVE_UP_TICKS } from "../../cabinet/session/play.ts";
import type { Cabinet, GameScreen, PauseReason, Play } from "../../cabinet/state.ts";
import { WELL_MIDDLE, WELL_WIDTH } from "../../games/common/view/layout.ts";
import { secondsLeft } from "../../ui/format.ts";
import { drawHints, hint } from "../../ui/hints.ts";
import type { Painter } from "../../ui/painter.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { legendAt } from "../parts/legend.ts";
import { drawTimer } from "../parts/menu.ts";
import { seatInk, seatName } from "../parts/names.ts";

const SIDE = 22;
const WIDTH = WELL_WIDTH - 2 * SIDE;
const GO_ON = [hint("GO ON", "start")];
/** A Start that is only being tapped, to pause, shows no bar. */
const TAP_TICKS = 20;

const REASONS: Record<PauseReason, string> = {
  player: "The game goes on when the timer ends.",
  unplugged: "A stick came unplugged. Plug it back in to go on.",
  service: "The operator has paused your game.",
  restored: "Your game was saved. Press Start to go on with it.",
};

function reasonFor({ pauseReason, pauseBudget, stake }: Play): string {
  if (pauseReason === "player" && pauseBudget !== null)
    return "Pause time left in this game. Play goes on when it runs out.";
  if (pauseReason !== "restored" || stake.length === 0) return REASONS[pauseReason];
  return "Your game was saved. Go on with it, or wait to get your credit back.";
}

/** In an empty well: why the game stands still, for how long, and who is ready to go on. */
export function drawPause(p: Painter, cabinet: Cabinet, play: Play, seat: number): void {
  const { seats, pauseReason, ticksLeft } = play;
  const { station, asking } = seats[seat]!;
  const ink = seatInk(p, play, seat);
  heading(p, pauseReason === "restored" ? "RESTORED" : "PAUSED", WELL_MIDDLE, 90, Size.title, p.theme.white, WIDTH);
  if (station === null) return;
  drawTimer(p, WELL_MIDDLE, 204, secondsLeft(ticksLeft), ink);
  centred(p, reasonFor(play), SIDE, 266, WIDTH, 230, Size.small, p.theme.text);

  let people = 0;
  for (let other = 0; other < seats.length; other++) if (seats[other]!.station !== null) people++;
  let y = 526;
  for (let other = 0; other < seats.length && people > 1; other++) {
    if (seats[other]!.station === null) continue;
    const ready = seats[other]!.asking > 0;
    text(p, seatName(play, other), SIDE, y, Size.small, seatInk(p, play, other));
    text(
      p,
      ready ? "READY" : "WAITING",
      SIDE + WIDTH,
      y,
      Size.small,
      ready ? p.theme.good : p.theme.dim,
      Align.right,
      190,
    );
    y += 44;
  }
  if (asking === 0)
    drawHints(p, legendAt(cabinet, cabinet.stations[station]!), GO_ON, WELL_MIDDLE, people > 2 ? 690 : 630, WIDTH);
  centred(p, "Hold Start to give up.", SIDE, 770, WIDTH, 96, Size.small, p.theme.dim);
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
