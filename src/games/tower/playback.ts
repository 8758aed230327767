import { Button } from "../../engine/buttons.ts";
import { record, type Segment } from "../common/recording.ts";
import { revisionOf } from "../common/replay.ts";
import type { Playback } from "../kind.ts";
import { pressTowards } from "./cpu/player.ts";
import { TowerMatch } from "./match.ts";
import { BASIC_ACHIEVEMENTS } from "./rules/game.ts";
import type { TowerReplay, TowerSetup } from "./schemas.ts";

/** Ticks between presses, and the longest that a setup lets a turn last, so that the timer never plays one. */
const PACE = 12;
const TURN_SECONDS = 120;

/** The next press of a seat, or null if it has no turn left to make. */
function pressFor(match: TowerMatch, { players }: TowerReplay, seat: number): number | null {
  const { ready, hand, flipped, turns } = match.chairs[seat]!;
  if (!match.waiting || ready) return 0;
  if (hand === null) return flipped === players[seat]!.flipped ? Button.hard : Button.cw;
  const turn = players[seat]!.turns[turns.length];
  return turn === undefined ? null : pressTowards(hand, turn);
}

/** A replay keeps turns and no presses, so these are made up: each seat goes straight to its turn at an even pace. */
export function towerPlayback(replay: TowerReplay): Playback<TowerSetup> {
  const { seed, figures, start, players } = replay;
  const setup: TowerSetup = {
    mode: "tower",
    revision: revisionOf(replay),
    seed,
    seats: players.map(() => ({ cpu: 0 })),
    tower: { ...figures, turnSeconds: TURN_SECONDS },
    advanced: String(start?.achievements ?? BASIC_ACHIEVEMENTS) !== String(BASIC_ACHIEVEMENTS),
    guide: false,
  };
  const match = new TowerMatch(setup);
  const inputs = players.map((): Segment[] => []);
  while (match.result() === null) {
    const buttons = players.map((_, seat) => (match.tick % PACE === PACE - 1 ? pressFor(match, replay, seat) : 0));
    if (!buttons.every((held) => held !== null)) break;
    for (const [seat, held] of buttons.entries()) record(inputs[seat]!, held);
    match.step(buttons);
  }
  return { setup, inputs };
}
