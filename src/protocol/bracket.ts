import type { Tournament, TournamentResult } from "./entries.ts";

// A tournament's bracket is never stored. It is worked out from the draw and the results, so an undo needs no repair.

export type BracketSection = "winners" | "losers" | "final";

/** The winner or the loser of an earlier match. */
export interface Feed {
  readonly match: BracketMatch;
  readonly takes: "winner" | "loser";
}

/** One of the two places in a match. */
export interface BracketSlot {
  /** Initials, or null until they are known, and for a bye. */
  readonly player: string | null;
  /** Nobody will ever stand here. */
  readonly isBye: boolean;
  /** The real match that decides it, looking through any byes. Null for a place that comes from the draw. */
  readonly from: Feed | null;
}

export interface BracketMatch {
  /** Such as `W1.3`, `L2.1` or `F1.1`: the section, the round and the place in it. It is stored, so it never changes. */
  readonly id: string;
  readonly section: BracketSection;
  /** From 1, within its section. */
  readonly round: number;
  /** From 1, in the order of play. Null for a bye, which is not played. */
  readonly number: number | null;
  readonly slots: readonly [BracketSlot, BracketSlot];
  readonly result: TournamentResult | null;
}

/** `reset` is the second grand final, played if the winner of the losers' bracket takes the first. */
export type RoundName =
  | "round"
  | "quarter-final"
  | "semi-final"
  | "final"
  | "winners-round"
  | "winners-final"
  | "losers-round"
  | "losers-final"
  | "grand-final"
  | "reset";

export interface BracketRound {
  readonly section: BracketSection;
  readonly round: number;
  readonly name: RoundName;
  /** From the top, byes included. */
  readonly matches: readonly BracketMatch[];
}

export interface Place {
  readonly player: string;
  /** From 1. Those who went out in the same round share it. */
  readonly place: number;
}

export interface Bracket {
  /** In the order of play, and empty before the draw. Single elimination has only `winners`. */
  readonly rounds: readonly BracketRound[];
  /** Those that are not byes, by number. */
  readonly matches: readonly BracketMatch[];
  /** The match that is being played or called. Null unless the tournament is in play and has no champion. */
  readonly up: BracketMatch | null;
  /** The one after it, whose players may not be known yet. */
  readonly next: BracketMatch | null;
  readonly champion: string | null;
  /** The champion and those who are out, best first. */
  readonly places: readonly Place[];
}

type Pair = readonly [BracketSlot, BracketSlot];

const BYE: BracketSlot = { player: null, isBye: true, from: null };
const LETTERS = { winners: "W", losers: "L", final: "F" } as const;
const LAST_ROUNDS = ["final", "semi-final", "quarter-final"] as const;

/** Places in the draw from the top of the bracket down, so that byes are spread and never meet: 0, 3, 1, 2. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function pairsOf(slots: readonly BracketSlot[]): Pair[] {
  return Array.from({ length: slots.length / 2 }, (_, index) => [slots[2 * index]!, slots[2 * index + 1]!]);
}

function winnerOf(match: BracketMatch): BracketSlot {
  if (match.number === null) return match.slots.find(({ isBye }) => !isBye) ?? BYE;
  return { player: match.result?.winner ?? null, isBye: false, from: { match, takes: "winner" } };
}

function loserOf(match: BracketMatch): BracketSlot {
  if (match.number === null) return BYE;
  return { player: match.result?.loser ?? null, isBye: false, from: { match, takes: "loser" } };
}

/** Those who drop from a winners' round cross the bracket, so that they do not at once meet somebody again. */
function crossed(slots: readonly BracketSlot[], round: number): readonly BracketSlot[] {
  const half = slots.length >> 1;
  if (round === 2) return slots.toReversed();
  return round === 3 ? [...slots.slice(half), ...slots.slice(0, half)] : slots;
}

/** Whether these are the two who meet in a match. */
export function isBetween({ slots }: Pick<BracketMatch, "slots">, one: string, other: string): boolean {
  const first = slots[0].player;
  const second = slots[1].player;
  return (first === one && second === other) || (first === other && second === one);
}

/** Whether both its players are known, and it has no result. */
export function isReady({ slots, result }: BracketMatch): boolean {
  return result === null && slots.every(({ player }) => player !== null);
}

function roundsOf({ format, draw, results }: Tournament): BracketRound[] {
  const rounds: BracketRound[] = [];
  let numbered = 0;
  const add = (section: BracketSection, name: RoundName, pairs: readonly Pair[]): BracketMatch[] => {
    const round = rounds.filter((other) => other.section === section).length + 1;
    const matches = pairs.map((slots, index): BracketMatch => {
      const id = `${LETTERS[section]}${round}.${index + 1}`;
      const number = slots.some(({ isBye }) => isBye) ? null : ++numbered;
      const result = results.find(({ match, winner, loser }) => match === id && isBetween({ slots }, winner, loser));
      return { id, section, round, number, slots, result: result ?? null };
    });
    rounds.push({ section, round, name, matches });
    return matches;
  };

  let depth = 1;
  while (2 ** depth < draw.length) depth++;
  let winners = seedOrder(2 ** depth).map((seed) =>
    seed < draw.length ? { ...BYE, player: draw[seed]!, isBye: false } : BYE,
  );
  let losers: readonly BracketSlot[] = [];
  for (let round = 1; round <= depth; round++) {
    const isLast = round === depth;
    const single = LAST_ROUNDS[depth - round] ?? "round";
    const name = format === "single" ? single : isLast ? "winners-final" : "winners-round";
    const played = add("winners", name, pairsOf(winners));
    winners = played.map(winnerOf);
    const dropped = crossed(played.map(loserOf), round);
    if (format === "single" || round === 1) {
      losers = dropped;
      continue;
    }
    const survivors = add("losers", "losers-round", pairsOf(losers)).map(winnerOf);
    const pairs = dropped.map((slot, index): Pair => [slot, survivors[index]!]);
    losers = add("losers", isLast ? "losers-final" : "losers-round", pairs).map(winnerOf);
  }
  if (format === "single") return rounds;
  const final = add("final", "grand-final", [[winners[0]!, losers[0]!]])[0]!;
  if (final.result?.winner === losers[0]!.player) add("final", "reset", [[loserOf(final), winnerOf(final)]]);
  return rounds;
}

function placesOf(rounds: readonly BracketRound[], players: number, champion: string | null): Place[] {
  const isDouble = rounds.at(-1)!.section === "final";
  const places: Place[] = [];
  let left = players;
  for (const round of rounds) {
    if (isDouble && round.section !== "losers" && round !== rounds.at(-1)) continue;
    const played = round.matches.filter(({ number }) => number !== null);
    left -= played.length;
    places.unshift(...played.flatMap(({ result }) => (result ? { player: result.loser, place: left + 1 } : [])));
  }
  return champion === null ? places : [{ player: champion, place: 1 }, ...places];
}

export function bracketOf(tournament: Tournament): Bracket {
  const { draw, state, called } = tournament;
  if (draw.length === 0) return { rounds: [], matches: [], up: null, next: null, champion: null, places: [] };
  const rounds = roundsOf(tournament);
  const matches = rounds.flatMap((round) => round.matches).filter(({ number }) => number !== null);
  const toPlay = state === "play" ? matches.filter(({ result }) => result === null) : [];
  const up = toPlay.find((match) => match.id === called && isReady(match)) ?? toPlay[0] ?? null;
  const next = toPlay.find((match) => match !== up) ?? null;
  const champion = matches.at(-1)!.result?.winner ?? null;
  return { rounds, matches, up, next, champion, places: placesOf(rounds, draw.length, champion) };
}

export function roundOf({ rounds }: Bracket, match: BracketMatch): BracketRound {
  // Screens ask in every frame, so this makes no closure.
  let index = 0;
  while (!rounds[index]!.matches.includes(match)) index++;
  return rounds[index]!;
}

/** The matches whose results would go with this one's if it were undone, itself first. */
export function undoneWith({ matches }: Bracket, id: string): BracketMatch[] {
  const undone: BracketMatch[] = [];
  for (const match of matches) {
    const follows = match.slots.some(({ from }) => from !== null && undone.includes(from.match));
    if (match.result !== null && (match.id === id || follows)) undone.push(match);
  }
  return undone;
}
