import * as z from "zod";
import { MOST_SLOTS, MOST_VALUE, PLAY_TIMES } from "../config/sections/coins.ts";
import { DIAGONALS } from "../config/sections/controls.ts";
import { ALL_BUTTONS } from "../engine/buttons.ts";
import { MOST_TICKS } from "../games/common/schemas.ts";
import { MODE_IDS, matchSetupSchema, replaySchema } from "../games/index.ts";

// The entries of the books. The cabinet writes them and the host keeps them; stations, slots and wallets count from 0.

export const identifier = z.string().regex(/^[\w.:-]{1,80}$/);
/** Three characters, or none before they are entered. */
export const initials = z.string().regex(/^([A-Z0-9 .]{3})?$/);
export const MOST_FAULT_DETAIL = 500;
/** For each seat, in one `game-inputs`. */
export const MOST_SEGMENTS = 10_000;
/** In a tournament. */
export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 32;

const station = z.int().min(0).max(3);
/** Wallet 0 holds shared credits; with credits per station, each station has the wallet of its number. */
const wallet = station;
const slot = z
  .int()
  .min(0)
  .max(MOST_SLOTS - 1);
const count = z.int().min(0).max(1e9);
const ticks = z.int().min(0).max(MOST_TICKS);
const charges = z.array(z.strictObject({ wallet, credits: count })).max(4);

/** What a wallet holds besides whole credits. */
const purse = {
  /** Value put in towards the next credit. */
  change: count,
  /** Value put in towards a bonus tier. */
  towardsBonus: count,
};

const habits = z.strictObject({ diagonals: z.literal(DIAGONALS), swapRotation: z.boolean() });

/** A tournament knows its players by their initials, so no two have the same. */
const playerInitials = initials.length(3);
/** With what they paid to enter, and from which wallet. */
const tournamentPlayer = z.strictObject({ initials: playerInitials, wallet, credits: count });
/** The players in the order that chance gave them. The first have the byes. */
const draw = z.array(playerInitials).max(MOST_PLAYERS);

const tournamentResult = z.strictObject({
  /** A `BracketMatch.id`. */
  match: identifier,
  winner: playerInitials,
  loser: playerInitials,
  /** In `gave-up` the loser left the match, and in `no-show` the operator marked them absent. */
  how: z.literal(["played", "gave-up", "no-show"]),
  /** The winner's and the loser's, where the match was played in rounds. */
  rounds: z.tuple([count, count]).optional(),
});

/** All that is kept of a tournament. `bracketOf` works out the rest. */
export const tournamentSchema = z.object({
  id: identifier,
  mode: z.literal(MODE_IDS),
  format: z.literal(["single", "double"]),
  /** Credits to enter. */
  price: count,
  /** It stays in `play` while its champion is on the screen. */
  state: z.literal(["entry", "play", "finished", "abandoned"]),
  /** Set if it was abandoned with its entry fees given back. */
  isRefunded: z.boolean().optional(),
  /** In the order that they entered. */
  players: z.array(tournamentPlayer).max(MOST_PLAYERS),
  /** Empty while people are entering. */
  draw,
  /** In the order that they came. */
  results: z.array(tournamentResult).max(2 * MOST_PLAYERS),
  /** The match that is up whatever its number: it has begun, or the operator has brought it forward. */
  called: identifier.nullable(),
  /** Matches begun, with those that were undone or came to nothing. */
  begun: count.optional(),
});

const gameOpened = z.strictObject({
  type: z.literal("game-opened"),
  game: identifier,
  setup: matchSetupSchema,
  /** Each seat's station, or null for the CPU. */
  stations: z.array(station.nullable()).min(1).max(4),
  /** How each person has set the panel up, which a resumed game keeps. */
  habits: z.array(habits.nullable()).max(4).optional(),
  /** Each seat's duels won in a row, which limit a winner's free matches. */
  streaks: z.array(count).max(4).optional(),
  /** The credit's clock as the game opens: which length it has, and the ticks left. */
  clock: z.strictObject({ length: z.enum(PLAY_TIMES).exclude(["off"]), left: ticks }).optional(),
  /** Set where it builds on what an earlier credit achieved, so that no table takes it. */
  continued: z.literal(true).optional(),
  /** Where it goes on from a game whose time ran out: the tick that was reached. Its first inputs are that game's. */
  from: ticks.optional(),
  /** Credits spent now. Paying from a wallet also empties its `towardsBonus`. */
  charges,
  /** What a refund would give back: `charges`, or on a later rung of the ladder those of the first. */
  stake: charges,
  /** Set once the last coin has had all its refunds: being cut off then gives nothing back. */
  noRefund: z.literal(true).optional(),
  /** The event night that it belongs to. */
  event: identifier.nullable(),
  /** Set on a tournament's match, with each seat's initials. */
  tournament: z
    .strictObject({ id: identifier, match: identifier, players: z.array(playerInitials).length(2) })
    .optional(),
});

/** All that decides a session besides its setup and its inputs, so that a power cut undoes none of it. */
const gameState = z.strictObject({
  /** What is left for the players' own pauses, and for waiting on an unplugged stick. */
  pauseBudget: ticks,
  unplugBudget: ticks,
  /** The seats that people have left to the CPU. */
  left: z.array(station).max(4),
  /** How many times in a row it has been brought back without getting any further. */
  restarts: count,
  /** True while its player is away at a challenger's match, and false once they have come back. */
  setAside: z.boolean().optional(),
});

/** A place just won in the score tables. Ranks count from 1, and are null outside the table. */
const placing = z.strictObject({
  id: identifier,
  mode: z.literal(MODE_IDS),
  table: identifier.optional(),
  value: z.int(),
  eventNight: z.boolean(),
  /** In a team's score: the seat whose initials these are. */
  member: station.optional(),
  today: count.nullable(),
  month: count.nullable().optional(),
  allTime: count.nullable(),
});

export const entrySchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("coin"),
    slot,
    value: z.int().min(1).max(MOST_VALUE),
    wallet,
    bought: count,
    bonus: count,
    ...purse,
    /** Set on a coin that the host read. */
    id: identifier.optional(),
  }),
  /** A coin that the binding wizard asked for, which is in no total. */
  z.strictObject({ type: z.literal("test-coin"), slot, id: identifier.optional() }),
  z.strictObject({ type: z.literal("service-credit"), wallet, credits: count }),
  /** Also empties the wallet's `change` and `towardsBonus`, unless `left` gives them. */
  z.strictObject({
    type: z.literal("credits-cleared"),
    wallet,
    credits: count,
    left: z.strictObject(purse).optional(),
  }),
  /** When the operator changes between shared and per-station credits, or takes a station away. */
  z.strictObject({
    type: z.literal("credits-moved"),
    from: wallet,
    to: wallet,
    credits: count,
    /** Set where part of a credit moved too: what the two parts bought together, and what `to` then holds. */
    pooled: z.strictObject({ bought: count, bonus: count, ...purse }).optional(),
  }),
  gameOpened,
  z.strictObject({
    type: z.literal("game-inputs"),
    game: identifier,
    /** Each seat's segments of [ticks, buttons] since the last such entry. */
    seats: z
      .array(z.array(z.tuple([ticks, z.int().min(0).max(ALL_BUTTONS)])).max(MOST_SEGMENTS))
      .min(1)
      .max(4),
  }),
  z.strictObject({ type: z.literal("game-state"), game: identifier, state: gameState }),
  /** Written before a saved game is rebuilt, so that one which crashes the cabinet is known next time. */
  z.strictObject({ type: z.literal("game-resumed"), game: identifier, ticks }),
  z.strictObject({
    type: z.literal("game-closed"),
    game: identifier,
    ticks,
    /** The mask of `Panel` bits that each station pressed in it, for the dead-switch warning. */
    pressed: z.array(z.strictObject({ station, buttons: count })).max(4),
  }),
  /** Ends a game as `game-closed` does, and unspends its stake. A game has one or the other. */
  z.strictObject({ type: z.literal("game-refunded"), game: identifier, charges }),
  z.strictObject({
    type: z.literal("score"),
    id: identifier,
    table: identifier,
    mode: z.literal(MODE_IDS),
    merit: z.int(),
    value: z.int(),
    event: identifier.nullable(),
    seat: station,
    replay: replaySchema,
  }),
  /** The letters so far for a score. It stands until the score is named, so that a reload goes on asking. */
  z.strictObject({ type: z.literal("initials-draft"), station, placing, initials }),
  z.strictObject({ type: z.literal("score-initials"), id: identifier, initials, member: station.optional() }),
  z.strictObject({ type: z.literal("score-deleted"), id: identifier }),
  z.strictObject({ type: z.literal("fault"), code: identifier, detail: z.string().max(MOST_FAULT_DETAIL) }),
  /** The cash box was emptied: the period ends, and the host records the cash that it expected. */
  z.strictObject({ type: z.literal("collection") }),
  z.strictObject({ type: z.literal("reset"), what: z.literal(["scores", "faults", "switches"]) }),
  /** How many wrong PINs have been given in a row, and whether the keypad is barred for it. */
  z.strictObject({ type: z.literal("wrong-pins"), count, barred: z.boolean() }),
  /** The operator keeps the cabinet open until this minute since 1970 by the clock on the wall, or with null no longer. */
  z.strictObject({ type: z.literal("stay-open"), until: count.nullable() }),
  z.strictObject({
    type: z.literal("event-night"),
    /** Null when it ends. Times are milliseconds since 1970, and `seenAt` is how far its clock is known to have got. */
    night: z
      .strictObject({ id: identifier, seed: z.int(), startedAt: z.int(), endsAt: z.int(), seenAt: z.int().optional() })
      .nullable(),
  }),
  /** Opens a tournament, or tells the whole of it again: to books that have lost some, or on a change of its terms. */
  z.strictObject({ type: z.literal("tournament-set"), tournament: tournamentSchema }),
  /** The fee is spent by this one entry, so a power cut cannot come between paying and entering. */
  z.strictObject({ type: z.literal("tournament-entered"), id: identifier, player: tournamentPlayer }),
  z.strictObject({ type: z.literal("tournament-withdrawn"), id: identifier, player: tournamentPlayer }),
  z.strictObject({ type: z.literal("tournament-drawn"), id: identifier, draw }),
  z.strictObject({ type: z.literal("tournament-called"), id: identifier, match: identifier }),
  z.strictObject({ type: z.literal("tournament-result"), id: identifier, result: tournamentResult }),
  /** Also takes back every result that followed from this one. */
  z.strictObject({ type: z.literal("tournament-undone"), id: identifier, match: identifier }),
  z.strictObject({ type: z.literal("tournament-finished"), id: identifier }),
  z.strictObject({ type: z.literal("tournament-abandoned"), id: identifier, refunds: charges }),
]);

export type Entry = z.output<typeof entrySchema>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;
export type Habits = z.output<typeof habits>;
export type WrongPins = Omit<EntryOf<"wrong-pins">, "type">;
export type GameState = z.output<typeof gameState>;
export type Charge = z.output<typeof charges>[number];
export type Tournament = z.output<typeof tournamentSchema>;
export type TournamentPlayer = z.output<typeof tournamentPlayer>;
export type TournamentResult = z.output<typeof tournamentResult>;
export type EventNight = NonNullable<EntryOf<"event-night">["night"]>;

/** Whether an entry matters only while its player is at the cabinet. The books do not keep such an entry as an event. */
export function isTransient({ type }: Entry): boolean {
  return type === "game-inputs" || type === "game-state" || type === "initials-draft";
}
