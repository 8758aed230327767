// Whether any seat of a Versus crowd has an advantage, with equal CPUs. `npm run bench:seats -- [seeds]`
import { Pilot } from "../../src/bot/pilot.ts";
import { thinkInLine } from "../../src/bot/think.ts";
import { VersusMatch } from "../../src/games/versus/match.ts";
import type { VersusRound } from "../../src/games/versus/round.ts";
import { setupOf } from "../versus/play.ts";

/** Tuning and tests use seeds below 1,000. */
const FIRST_SEED = 1_000_000;
const STRENGTH = 3;

const seeds = Number(process.argv[2] ?? 6);

/** A CPU's run of mistakes goes by a number. Moving those round the seats parts a seat's luck from the CPU's. */
function play(count: number, seed: number, moved: number): VersusRound {
  const match = new VersusMatch(setupOf(Array(count).fill(STRENGTH), 1, seed));
  const { round } = match;
  const pilots = round.games.map((game, seat) => new Pilot(game, STRENGTH, (seat + moved) % count, thinkInLine));
  while (round.winner === null) match.step(pilots.map((pilot) => pilot.buttons()));
  return round;
}

for (const count of [3, 4]) {
  const rounds = Array.from({ length: seeds * count }, (_, index) =>
    play(count, FIRST_SEED + Math.floor(index / count), index % count),
  );
  const bySeat = (figure: (round: VersusRound, seat: number) => number): number[] =>
    Array.from({ length: count }, (_, seat) => rounds.reduce((sum, round) => sum + figure(round, seat), 0));
  const totals = Object.entries({
    wins: bySeat(({ winner }, seat) => Number(winner === seat)),
    "knock-outs": bySeat(({ fighters }, seat) => fighters[seat]!.knockOuts),
    attack: bySeat(({ games }, seat) => games[seat]!.stats.attack),
  });
  const fair = totals.every(([, figures]) => new Set(figures).size === 1);
  if (!fair) process.exitCode = 1;
  const said = totals.map(([name, figures]) => `${name} ${figures.join(", ")}`).join("; ");
  console.log(`${fair ? "ok    " : "MISSED"} ${count} seats, ${rounds.length} rounds: ${said}`);
}
