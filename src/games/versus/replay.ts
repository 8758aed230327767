import { lengthOf, maskSegments, playBack, type Segment } from "../common/recording.ts";
import type { BeginReplay, FallingResult } from "../common/replay.ts";
import { contenderOf, counted, describeFalling, fallingResult, judgeFalling, revisionOf } from "../common/replay.ts";
import type { Judgement, Playback } from "../kind.ts";
import { onRung, rungOf } from "./ladder.ts";
import { BREAK_TICKS, VersusMatch } from "./match.ts";
import { VersusRound } from "./round.ts";
import type { RecordedRounds, VersusReplay, VersusSetup } from "./schemas.ts";
import { ticksOnRungBelow } from "./tables.ts";

function roundOf(replay: VersusReplay): VersusRound {
  const players = replay.players.map((_, seat) => contenderOf(replay, seat));
  return new VersusRound(replay.seed, players, revisionOf(replay));
}

function stepping(round: VersusRound): BeginReplay<VersusReplay> {
  return () => ({ games: round.games, step: (buttons) => round.step(buttons), isOver: () => round.winner !== null });
}

/** A round of three or four also tells each player's place and knock-outs. */
export function versusResult(replay: VersusReplay): FallingResult {
  const round = roundOf(replay);
  const result = fallingResult(replay, stepping(round));
  if (result.players.length === 2) return result;
  const players = result.players.map((player, seat) => {
    const { place, knockOuts, knockedOutBy } = round.fighters[seat]!;
    return { ...player, place, knockOuts, knockedOutBy };
  });
  return { ...result, players };
}

export function describeVersus(replay: VersusReplay): string[] {
  const round = roundOf(replay);
  const lines = describeFalling(fallingResult(replay, stepping(round)));
  const { winner, fighters } = round;
  fighters.forEach(({ place, knockOuts }, seat) => {
    if (fighters.length > 2 && place !== null)
      lines.push(`Player ${seat + 1}: place ${place}, ${counted(knockOuts, "knock-out")}`);
  });
  if (winner !== null) lines.push(winner === "draw" ? "A draw" : `Player ${winner + 1} wins`);
  return lines;
}

/** The match that a cabinet's replay describes, or null if no cabinet could have played it. */
function setupOf(replay: VersusReplay): VersusSetup | null {
  const { rules, players, start } = replay;
  const { earlier: _, seats: seated, ...match } = replay.match!;
  if (seated.length !== players.length || start || players.some((player) => player.start)) return null;
  const { dasTicks, arrTicks, softDropFactor } = rules;
  const seats = players.map(({ handling, handicap = 0 }, seat) => ({
    ...seated[seat]!,
    handling: { dasTicks, arrTicks, softDropFactor, ...handling },
    handicap,
  }));
  return { ...match, mode: "versus", revision: revisionOf(replay), rules, seats };
}

function roundsIn({ match, players }: VersusReplay): RecordedRounds {
  return [...(match?.earlier ?? []), players.map(({ inputs }) => inputs)];
}

const ticksIn = (round: RecordedRounds[number]): number => Math.max(...round.map(lengthOf));

/** Null unless every round but the last ends, and none has inputs to spare. */
function playMatch(setup: VersusSetup, rounds: RecordedRounds): VersusMatch | null {
  const match = new VersusMatch(setup);
  for (const [index, inputs] of rounds.entries()) {
    if (inputs.length !== setup.seats.length || match.result() !== null) return null;
    while (match.phase !== "play") match.step([]);
    if (match.rounds.length !== index + 1) return null;
    const recordings = inputs.map((segments) => playBack(maskSegments(segments)));
    for (let left = ticksIn(inputs); left > 0; left--) {
      if (match.phase !== "play") return null;
      match.step(recordings.map((next) => next()));
    }
  }
  return match;
}

/** The match that won the rung below, if the recording bears that out. */
function playRungBelow(setup: VersusSetup): VersusMatch | null {
  const rung = rungOf(setup) - 1;
  if (setup.beaten === undefined || rung < 1) return null;
  const match = playMatch(onRung(setup, rung, setup.beaten.seed), setup.beaten.rounds);
  const winner = match?.result()?.winners[0];
  const won = winner !== undefined && setup.seats[winner]!.cpu === 0;
  return won && match!.playTicks === ticksOnRungBelow(setup) ? match : null;
}

export function judgeVersus(replay: VersusReplay, mostTicks: number): Judgement[] {
  // A round by itself proves a row of the first release's table, which was for two.
  if (replay.match === undefined)
    return replay.players.length === 2 ? judgeFalling(replay, stepping(roundOf(replay)), mostTicks) : [];

  const rounds = roundsIn(replay);
  const ticks = [...rounds, ...(replay.match.beaten?.rounds ?? [])].reduce((sum, round) => sum + ticksIn(round), 0);
  const setup = ticks > mostTicks ? null : setupOf(replay);
  const match = setup && playMatch(setup, rounds);
  if (match === null || match.replay().seed !== replay.seed) return [];
  const below = playRungBelow(match.setup);
  if (below === null && match.setup.beaten !== undefined) return [];

  return replay.players.map((_, seat) => {
    // The moves are those of the round that earned the score, so that one win cannot be sent twice with two endings.
    const counts = (match.result()?.winners.includes(seat) ? match : (below ?? match)).replay();
    const { moves } = judgeFalling(counts, stepping(roundOf(counts)), mostTicks)[seat]!;
    return { standing: match.standing(seat), moves };
  });
}

function playbackOf(setup: VersusSetup, rounds: RecordedRounds): Playback<VersusSetup> {
  const inputs = setup.seats.map((_, seat) =>
    rounds.flatMap((round, index): Segment[] => {
      const rest = ticksIn(round) - lengthOf(round[seat]!) + (index < rounds.length - 1 ? BREAK_TICKS : 0);
      return [...maskSegments(round[seat]!), [rest, 0]];
    }),
  );
  return { setup, inputs };
}

/** The whole match. A climb that ended in a loss has its score from the rung below, so that is shown. */
export function versusPlayback(replay: VersusReplay, seat: number): Playback<VersusSetup> {
  const { seed, players } = replay;
  const rounds = roundsIn(replay);
  if (replay.match === undefined) {
    const match = { seed, bestOf: 1, seats: players.map(() => ({ cpu: 0, streak: 0 })), earlier: [] };
    return playbackOf({ ...setupOf({ ...replay, match })!, roundSeed: seed }, rounds);
  }
  const setup = setupOf(replay)!;
  const { beaten } = setup;
  if (beaten === undefined || playMatch(setup, rounds)?.result()?.winners.includes(seat))
    return playbackOf(setup, rounds);
  return playbackOf(onRung(setup, rungOf(setup) - 1, beaten.seed), beaten.rounds);
}
