// How strong Tower's CPU is, and what its thinking costs the page's thread. `npm run bench:tower`

import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { findGaps } from "../../src/games/tower/cpu/judge.ts";
import { pressTowards, TowerPlayer } from "../../src/games/tower/cpu/player.ts";
import type { TowerMatch } from "../../src/games/tower/match.ts";
import { ACHIEVEMENT_IDS } from "../../src/games/tower/rules/achievements.ts";
import type { Turn } from "../../src/games/tower/rules/game.ts";
import type { Hand } from "../../src/games/tower/rules/hand.ts";
import { cloneTower, land, type Placement, placements } from "../../src/games/tower/rules/tower.ts";
import { towerMatch } from "../tower/rig.ts";

/** The weights were fitted on seeds below 10,000. */
const FIRST_SEED = 1_000_000;
const GAMES = 100;
const WINS_WANTED = 80;

type Player = Pick<TowerPlayer, "buttons">;

/** The fewest new gaps, and of those the lowest. */
function tidiest({ tower, type }: Hand): Turn {
  const cost = ({ landed }: Placement): number => {
    const after = cloneTower(tower);
    land(after, landed);
    return findGaps(after).count * 1000 + landed.cells.reduce((sum, [, y]) => sum + y, 0);
  };
  const { rotation, column } = placements(tower, type).reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return { minos: [], rotation, column };
}

function holeAvoider(match: TowerMatch, seat: number): Player {
  return {
    buttons: () => {
      const { hand, ready } = match.chairs[seat]!;
      return hand === null || ready || match.tick % 2 === 0 ? 0 : pressTowards(hand, tidiest(hand));
    },
  };
}

/** Strength 0 is the player that only avoids holes. */
function play(strengths: number[], seed: number, advanced: boolean, tickMs: number[] = []): TowerMatch {
  const match = towerMatch(strengths, { seed, advanced });
  const players = strengths.map((cpu, seat) =>
    cpu > 0 ? new TowerPlayer(match, seat, cpu) : holeAvoider(match, seat),
  );
  while (match.result() === null) {
    const start = process.cpuUsage();
    const buttons = players.map((player) => player.buttons());
    const { user, system } = process.cpuUsage(start);
    tickMs.push((user + system) / 1000);
    match.step(buttons);
  }
  return match;
}

const mean = (values: number[]): number => Number((values.reduce((a, b) => a + b) / values.length).toFixed(1));

/** The seats change sides with each game, since the lower gains Minos first. */
function duel(strength: number, other: number, advanced: boolean) {
  const games = Array.from({ length: GAMES }, (_, game) => {
    const seat = game % 2;
    return { seat, match: play(seat === 0 ? [strength, other] : [other, strength], FIRST_SEED + game, advanced) };
  });
  const row = {
    game: advanced ? "Advanced" : "Basic",
    strength,
    against: other === 0 ? "avoids holes" : `strength ${other}`,
    "outright wins": games.filter(({ match, seat }) => String(match.result()!.winners) === String(seat)).length,
    points: mean(games.map(({ match, seat }) => match.chairs[seat]!.counted)),
    "other's points": mean(games.map(({ match, seat }) => match.chairs[1 - seat]!.counted)),
  };
  return { games, row };
}

const [basic, advanced] = [duel(3, 0, false), duel(3, 0, true)];
const others = [duel(2, 0, true), duel(1, 0, true), duel(3, 2, true), duel(2, 1, true)];
console.log(`${GAMES} two-seat games a row, from seed ${FIRST_SEED}`);
console.table([basic, advanced, ...others].map(({ row }) => row));

const cards = ACHIEVEMENT_IDS.map((id) => {
  const drawn = advanced.games.filter(({ match }) => match.game.cards.some((card) => card.id === id));
  return {
    id,
    drawn: drawn.length,
    claimed: drawn.filter(({ match, seat }) => match.game.seats[seat]!.claims[id]).length,
  };
});
console.log("Strength 3's cards in its Advanced games against the player that avoids holes");
console.table(cards);

const tickMs: number[] = [];
const tables = Array.from({ length: 20 }, (_, game) => play([3, 3, 3, 3], FIRST_SEED + game, true, tickMs));
tickMs.sort((a, b) => a - b);
const percentile = (share: number): string => tickMs[Math.floor(share * (tickMs.length - 1))]!.toFixed(2);
const seconds = mean(tables.map(({ tick }) => tick / TICKS_PER_SECOND));
console.log(
  `Four seats at strength 3, ${tables.length} games of ${seconds} s. All four seats' thinking in one tick, in CPU time:`,
);
console.log(`${percentile(0.99)} ms at the 99th percentile, ${percentile(0.999)} ms at the 99.9th`);

const weak = [basic, advanced].some(({ row }) => row["outright wins"] < WINS_WANTED);
if (weak || cards.some(({ claimed }) => claimed === 0)) {
  console.error(`Strength 3 must win ${WINS_WANTED} of ${GAMES} games, and claim each card in some game.`);
  process.exitCode = 1;
}
