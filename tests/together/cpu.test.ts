import { expect, test } from "vitest";
import { Pilot } from "../../src/bot/pilot.ts";
import { thinkInLine } from "../../src/bot/think.ts";
import { Button, formatMatrix } from "../../src/engine/index.ts";
import { CPU_HANDLING } from "../../src/games/common/cpu.ts";
import { TEAM_MODES } from "../../src/games/together/rules/modes.ts";
import { createTeam, stepTeam } from "../../src/games/together/rules/team.ts";
import { matchOf, playOn } from "./rig.ts";

/** A person in seat 0 and a CPU of strength 3 in seat 1, until the CPU's first lock. */
function firstLock(queues: string[], matrix: string[], person: (tick: number) => number) {
  const contenders = queues.map((queue) => ({ rules: { ...CPU_HANDLING, hold: false }, start: { queue, matrix } }));
  const team = createTeam(TEAM_MODES.together, 1, 1, contenders);
  const pilot = new Pilot(team.games[1]!, 3, 1, thinkInLine, team.games[0]);
  while (team.games[1]!.lastLock === null) stepTeam(team, [person(team.tick), pilot.buttons()]);
  return { team, columns: team.games[1]!.lastLock.cells.map(([x]) => x) };
}

test("two CPUs keep a matrix of 14 columns low, and fill its lines together", () => {
  const match = matchOf("together", [4, 4]);
  const { team } = playOn(match, [4, 4], () => match.tick === 600);
  expect(team.sharedLines).toBeGreaterThanOrEqual(6);
  expect([team.topOuts, formatMatrix(team.matrix).length < 10]).toEqual([0, true]);
});

test("it keeps to its own half of an empty matrix, and crosses over for a Tetris", () => {
  for (const letter of "IOTSZJL") expect(Math.min(...firstLock(["O", letter], [], () => 0).columns)).toBeGreaterThan(6);
  expect(firstLock(["O", "IOOO"], Array(4).fill(".XXXXXXXXXXXXX"), () => 0).team.lines).toBe(4);
});

test("when its partner takes the gap that it meant, it takes the other", () => {
  const matrix = Array(2).fill("XXXXXXX..XX..X");
  const meant = firstLock(["O", "O"], matrix, () => 0).columns[0]!;
  // The partner goes over that gap, and drops into it once the CPU is there too.
  const thief = (tick: number) =>
    tick < 2 * (meant - 3) && tick % 2 === 0 ? Button.right : tick === 40 ? Button.hard : 0;
  const { team, columns } = firstLock(["O", "O"], matrix, thief);
  expect([meant, columns[0]].toSorted()).toEqual([11, 7]);
  expect(team.sharedLines).toBe(2);
});
