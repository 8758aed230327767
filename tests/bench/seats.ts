// Whether any seat of a Versus crowd has an advantage, with equal CPUs. `npm run bench:seats -- [rounds] [strength]`
import { playOut, setupOf } from "../versus/play.ts";

/** Tuning and tests use seeds below 1,000. */
const FIRST_SEED = 1_000_000;
/** By degrees of freedom: the chi-squared that fair seats exceed one time in a hundred. */
const LIMITS = [0, 6.63, 9.21, 11.34];

const [rounds = 120, strength = 3] = process.argv.slice(2).map(Number);

for (const count of [4, 3]) {
  const strengths = Array<number>(count).fill(strength);
  const [wins, places, knockOuts] = [0, 0, 0].map(() => Array<number>(count).fill(0)) as [number[], number[], number[]];
  for (let index = 0; index < rounds; index++) {
    const { round } = playOut(setupOf(strengths, 1, FIRST_SEED + index), strengths);
    round.fighters.forEach((fighter, seat) => {
      wins[seat]! += Number(round.winner === seat);
      places[seat]! += fighter.place!;
      knockOuts[seat]! += fighter.knockOuts;
    });
  }
  const share = wins.reduce((sum, won) => sum + won) / count;
  const chiSquared = wins.reduce((sum, won) => sum + (won - share) ** 2 / share, 0);
  const fair = chiSquared <= LIMITS[count - 1]!;
  if (!fair) process.exitCode = 1;
  console.log(
    `${fair ? "ok    " : "MISSED"} ${count} seats, ${rounds} rounds: wins ${wins.join(", ")}`,
    `(chi-squared ${chiSquared.toFixed(2)}, limit ${LIMITS[count - 1]});`,
    `mean place ${places.map((sum) => (sum / rounds).toFixed(2)).join(", ")}; knock-outs ${knockOuts.join(", ")}`,
  );
}
