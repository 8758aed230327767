import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { maskSegments, type Segment } from "../common/recording.ts";
import type { BeginReplay, FallingResult } from "../common/replay.ts";
import { contenderOf, counted, describeFalling, fallingResult, revisionOf } from "../common/replay.ts";
import { TEAM_MODES } from "./rules/modes.ts";
import { createTeam, isTimeUp, stepTeam, type Team, ticksLeft } from "./rules/team.ts";
import type { TeamReplay, TeamSetup } from "./schemas.ts";

export interface TeamResult extends FallingResult {
  team: { score: number; lines: number; sharedLines: number; topOuts: number; ticksWon: number; ticksLeft: number };
}

function teamOf(replay: TeamReplay): Team {
  const contenders = replay.players.map((_, seat) => contenderOf(replay, seat));
  return createTeam(TEAM_MODES[replay.mode], replay.seed, revisionOf(replay), contenders);
}

function playerOf(team: Team): ReturnType<BeginReplay<TeamReplay>> {
  return { games: team.games, step: (buttons) => stepTeam(team, buttons), isOver: () => isTimeUp(team) };
}

export const beginReplay: BeginReplay<TeamReplay> = (replay) => playerOf(teamOf(replay));

export function teamResult(replay: TeamReplay): TeamResult {
  const team = teamOf(replay);
  const result = fallingResult(replay, () => playerOf(team));
  const { score, lines, sharedLines, topOuts, timeWon } = team;
  return { ...result, team: { score, lines, sharedLines, topOuts, ticksWon: timeWon, ticksLeft: ticksLeft(team) } };
}

export function describeTeam(replay: TeamReplay): string[] {
  const { team, players, ...rest } = teamResult(replay);
  // The matrix is everybody's, so it is shown once.
  const once = players.map((player, seat) => (seat < players.length - 1 ? { ...player, matrix: [] } : player));
  const facts = [`${counted(team.ticksWon / TICKS_PER_SECOND, "second")} won`, counted(team.topOuts, "top-out")];
  if (players.length > 1) facts.unshift(`${team.sharedLines} of ${counted(team.lines, "line")} filled by both`);
  return [...describeFalling({ ...rest, players: once }), facts.join(", ")];
}

export function playback(replay: TeamReplay): { setup: TeamSetup; inputs: Segment[][] } {
  const { mode, seed, rules, players } = replay;
  const seats = players.map(({ handling }) => {
    const { dasTicks, arrTicks, softDropFactor } = { ...rules, ...handling };
    return { cpu: 0, handling: { dasTicks, arrTicks, softDropFactor } };
  });
  const setup = { mode, revision: revisionOf(replay), seed, rules, seats };
  return { setup, inputs: players.map(({ inputs }) => maskSegments(inputs)) };
}
