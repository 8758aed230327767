// How strong the CPU is and what its thinking costs, through the real engine by button presses. `npm run bench:cpu`
import { cpus } from "node:os";
import { Pilot } from "../../src/bot/pilot.ts";
import type { Plan } from "../../src/bot/search.ts";
import { STRENGTHS } from "../../src/bot/strengths.ts";
import { answer, type Think } from "../../src/bot/think.ts";
import { speedAtLevel } from "../../src/engine/gravity.ts";
import { versus } from "../../src/engine/modes/versus.ts";
import { createRound, roundWinner, stepRound } from "../../src/engine/round.ts";
import { DEFAULT_RULES, TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import type { Game } from "../../src/engine/state.ts";
import { CPU_HANDLING } from "../../src/games/common/cpu.ts";
import { thinkLikeDellacherie } from "../bot/dellacherie.ts";
import { cpuGame, playAlone, steady } from "../bot/rig.ts";

/** Tuning and tests use seeds below 1,000. */
const FIRST_SEED = 1_000_000;
const TOP = STRENGTHS.length;
const LEVEL_1 = steady(speedAtLevel(1));
const MS_A_TICK = 1000 / TICKS_PER_SECOND;

/** By strength, from 0: each answer's processor time, and the nodes of them all. */
const thoughts = STRENGTHS.map(() => ({ ms: [] as number[], nodes: 0 }));

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const timedThink: Think = (question, reply) => {
  const start = processorMs();
  const plan = answer(question);
  const thought = thoughts[question.strength - 1]!;
  thought.ms.push(processorMs() - start);
  thought.nodes += plan.nodes;
  reply(plan);
};

function report(met: boolean, text: string): void {
  console.log(`${met ? "ok    " : "MISSED"} ${text}`);
  if (!met) process.exitCode = 1;
}

function note(text: string): void {
  console.log(`       ${text}`);
}

function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => FIRST_SEED + index);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]!;
}

function describePlay(games: readonly Game[]): string {
  const seconds = sum(games.map(({ tick }) => tick)) / TICKS_PER_SECOND;
  const pace = sum(games.map(({ stats }) => stats.pieces)) / seconds;
  const attack = (60 * sum(games.map(({ stats }) => stats.attack))) / seconds;
  return `${pace.toFixed(2)} Tetriminos a second, ${attack.toFixed(1)} attack a minute`;
}

function alone(): void {
  const game = playAlone(cpuGame({ mode: LEVEL_1, seed: FIRST_SEED }), TOP, 5000, timedThink);
  const { pieces, attack, tSpins, tetrises } = game.stats;
  report(game.over === null, `alone at level 1: ${pieces} Tetriminos, ${game.over ?? "no top-out"}`);
  report(attack / pieces >= 0.65, `attack a Tetrimino: ${(attack / pieces).toFixed(3)} (at least 0.65)`);
  note(`${tSpins} T-spins, ${tetrises} Tetrises; ${describePlay([game])}`);
}

function marathons(): void {
  const games = seeds(10).map((seed) => playAlone(cpuGame({ seed }), TOP, Infinity, timedThink));
  const finished = games.filter(({ over }) => over === "goal").length;
  report(finished === 10, `Marathon finished: ${finished} of 10`);
}

/** Rounds of Versus, changing seats each time. A draw is not a win. */
function duel(name: string, rounds: number, wanted: number, ours: number, theirs: number, theirThink: Think): void {
  const results = seeds(rounds).map((seed) => {
    const round = createRound(seed, { rules: CPU_HANDLING }, { rules: CPU_HANDLING });
    const ourSeat = seed % 2;
    const [first, second] = round.games.map((game, seat) =>
      seat === ourSeat ? new Pilot(game, ours, seat, timedThink) : new Pilot(game, theirs, seat, theirThink),
    );
    while (roundWinner(round) === null) stepRound(round, first!.buttons(), second!.buttons());
    return { won: roundWinner(round) === ourSeat, our: round.games[ourSeat]!, their: round.games[1 - ourSeat]! };
  });
  const wins = results.filter(({ won }) => won).length;
  report(wins >= wanted, `strength ${ours} beats ${name}: ${wins} of ${rounds} (at least ${wanted})`);
  note(`${describePlay(results.map(({ our }) => our))}; against ${describePlay(results.map(({ their }) => their))}`);
}

function thinking(): void {
  thoughts.forEach(({ ms, nodes }, index) => {
    const paceMs = (STRENGTHS[index]!.paceTicks + DEFAULT_RULES.entryDelayTicks) * MS_A_TICK;
    const worst = percentile(ms, 100);
    report(
      worst <= paceMs,
      `strength ${index + 1} thinks ${(sum(ms) / ms.length).toFixed(1)} ms a Tetrimino ` +
        `(99%: ${percentile(ms, 99).toFixed(1)}, worst ${worst.toFixed(1)}) of the ${paceMs.toFixed(0)} ms that its pace allows; ` +
        `${Math.round(nodes / sum(ms))} thousand nodes a second`,
    );
  });
}

/** The page's share is measured by playing a game again with the plans of the first time. */
function pageShare(): void {
  const pieces = 300;
  const plans: Plan[] = [];
  const msFor = (think: Think): number => {
    const start = processorMs();
    playAlone(cpuGame({ mode: LEVEL_1, seed: FIRST_SEED }), TOP, pieces, think);
    return (processorMs() - start) / pieces;
  };
  const whole = msFor((question, reply) => reply(plans[plans.push(answer(question)) - 1]!));
  const page = msFor((_question, reply) => reply(plans.shift()!));
  note(`on the page, engine included: ${page.toFixed(2)} ms a Tetrimino, 1/${Math.round(whole / page)} of the whole`);
  note(`on the page with no worker: ${msFor(() => {}).toFixed(2)} ms a Tetrimino`);
}

function unopposed(): void {
  for (const strength of [1, 2, 3]) {
    const ticks = seeds(20).map((seed) => playAlone(cpuGame({ mode: versus, seed }), strength, Infinity).tick);
    const seconds = Math.round(percentile(ticks, 50) / TICKS_PER_SECOND);
    note(`sent no garbage, strength ${strength} tops out in Versus after a median of ${seconds} s`);
  }
}

console.log(`${cpus()[0]?.model}, Node ${process.version}. Times are processor time.`);
alone();
marathons();
duel("Dellacherie at its pace", 40, 38, TOP, TOP, thinkLikeDellacherie);
for (let strength = 2; strength <= TOP; strength++) {
  duel(`strength ${strength - 1}`, 20, 15, strength, strength - 1, timedThink);
}
thinking();
pageShare();
unopposed();
note(`the benchmark took ${Math.round(processorMs() / 1000)} s`);
