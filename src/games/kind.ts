import type * as z from "zod";
import type { Think } from "../bot/think.ts";
import type { Random } from "../engine/random.ts";
import type { Handling, Rules } from "../engine/rules.ts";
import type { Game, Readout } from "../engine/state.ts";
import type { Catalogue, ModeWording, Phrases } from "../ui/phrases/index.ts";
import type { Tone } from "../ui/tone.ts";
import type { Segment } from "./common/recording.ts";
import type { GameView } from "./game-view.ts";

// The seam between the cabinet and a kind of game. The cabinet, the scene and the host know games only by these types.

/** Names a mode, such as `marathon`, in the config, the books and replays. A kind has one or more. */
export type ModeId = string;

/** Names the score table of one mode under one set of rules. It is stored, so the way it is made never changes. */
export type TableKey = string;

/** 3, 2, 1, a second each. */
export const COUNTDOWN_TICKS = 180;

/** The CPU's strengths run from 1 to this. A kind may offer fewer. */
export const CPU_STRENGTHS = 5;

export interface SeatSetup {
  /** The CPU's strength, or 0 for a person. */
  readonly cpu: number;
  /** In a kind that has auto-repeat. */
  readonly handling?: Handling;
}

/** All that a match is made from. It is stored with a saved game, and with each seat's buttons it rebuilds the match. */
export interface MatchSetup {
  readonly mode: ModeId;
  readonly revision: number;
  readonly seed: number;
  readonly seats: readonly SeatSetup[];
}

/** What every replay has. Each kind adds the rest. */
export interface Replay {
  readonly format: 1;
  readonly revision?: number;
  readonly mode: ModeId;
  readonly seed: number;
  readonly players: readonly object[];
}

/** A match's setup, and each seat's buttons from its first tick. */
export interface Playback<Setup extends MatchSetup = MatchSetup> {
  readonly setup: Setup;
  readonly inputs: readonly (readonly Segment[])[];
}

/** A replay that passes its schema and breaks the rules of its game. */
export class IllegalReplay extends Error {}

/** A game's claim to a place in a score table. */
export interface Standing {
  readonly table: TableKey;
  readonly mode: ModeId;
  /** Orders the table, larger first. */
  readonly merit: number;
  /** The number that the table shows. */
  readonly value: number;
}

/** Why a finished game has no standing. */
export type Unranked = "handicap" | "raised-start" | "cpu-partner" | "lost" | "unfinished" | "no-score" | "no-attack";

/** What a replay proves for one seat. */
export interface Judgement {
  readonly standing: Standing | null;
  /** The moves that were made, as plain data that is the same however the replay is written down. */
  readonly moves: unknown;
}

export interface MatchResult {
  /** No seat in a drawn match, or in a one-player game that fell short of its end. */
  readonly winners: readonly number[];
}

/** A game in progress. It depends only on its setup and its buttons. */
export interface Match {
  readonly setup: MatchSetup;
  /** How many times it has been stepped. */
  readonly tick: number;
  /** The ticks left in a countdown of its own, such as between rounds, if it ran one on the last tick. */
  readonly countdown?: number | null;
  /** Which of the stages it is set in now, from 0. The cabinet counts round if it has fewer. */
  readonly stage?: number;
  /** The rounds that each seat has won, if it is played in rounds. */
  readonly wins?: readonly number[];
  /** Plays one tick with each seat's mask of `Button`. */
  step(buttons: readonly number[]): void;
  /** What happened at a seat on the last tick, as bits that the kind's own `hear` understands. */
  cues(seat: number): number;
  /** A seat's falling-block game, if it has one. Danger, rumble and the backdrop follow it, and `cues` is then of `Cue`. */
  gameAt(seat: number): Game | null;
  /** Whether a seat has no further part in a match that goes on, so that a pause need not wait for it. */
  isOut?(seat: number): boolean;
  /** Null until it is over. */
  result(): MatchResult | null;
  replay(): Replay;
  /** What that replay earns a seat in the score tables. The host checks it against the kind's `judge`. */
  standing(seat: number): Standing | null;
  /** Why `standing` is null. Without it, the cabinet says that a duel was lost, a race unfinished or nothing scored. */
  unranked?(seat: number): Unranked | null;
  /** What `inspect()` shows of a seat, besides its falling-block game. */
  inspect?(seat: number): Record<string, unknown>;
}

/** The operator's settings, as they bear on a game that begins now. */
export interface HouseRules<Settings = unknown> {
  readonly rules: Rules;
  /** The kind's own, from `modes.ID` in the config. */
  readonly settings: Settings;
  /** Rounds in a match, where an event night or a tournament overrides the kind's own setting. */
  readonly bestOf: number | null;
  /** Whether a credit has a length, by `coins.playTime`. A kind may then keep its matches short. */
  readonly timed: boolean;
}

/** One thing that select asks. Its values are numbers, in rising order. */
export interface Option {
  /** Whether whoever opens a game sets it for all, or each player for themselves. */
  readonly scope: "party" | "player";
  readonly values: readonly number[];
  /** The first value if absent. */
  readonly initial?: number;
  /** It goes back to `initial` after each game, since the next to play at that station may be somebody else. */
  readonly once?: boolean;
  words(phrases: Phrases): { readonly label: string; readonly hint: string; value(value: number): string };
}

/** The options that have been set. Read it with `picked`. */
export type Picks = ReadonlyMap<Option, number>;

export function picked(picks: Picks, option: Option): number {
  return picks.get(option) ?? option.initial ?? option.values[0]!;
}

/** A person or a CPU who is about to play. */
export interface Entrant {
  readonly cpu: number;
  readonly handling: Handling;
  readonly picks: Picks;
  /** A person who has not played this kind since coming to the cabinet. */
  readonly isNew: boolean;
  /** Duels against people that they have won in a row. */
  readonly streak: number;
}

export interface MatchRequest<Settings = unknown> {
  readonly mode: ModeId;
  readonly seed: number;
  readonly house: HouseRules<Settings>;
  /** Of whoever opened the game. */
  readonly picks: Picks;
  /** By seat. */
  readonly entrants: readonly Entrant[];
}

export interface CpuPlayer {
  /** The mask of `Button` to hold on the match's next tick. It is called once a tick. */
  buttons(): number;
}

/** Told of each sound to play, by its name, and by how many semitones to raise it. */
export type Hear<Sound extends string = string> = (sound: Sound, semitones?: number) => void;

/** The rules side of a kind of game, which page and host both use. */
export interface GameKind<
  Setup extends MatchSetup = MatchSetup,
  M extends Match = Match,
  R extends Replay = Replay,
  Settings = unknown,
> {
  /** Its key under `modes` in the config. Two kinds may not share an id, a mode or the name of a sound. */
  readonly id: string;
  /** In the order that select shows them. */
  readonly modes: readonly ModeId[];
  /** CPUs included, and four at most. */
  readonly seats: { readonly min: number; readonly max: number };
  /** The operator's settings, which become `modes.ID` in the config and a page of the service menu. */
  readonly settingsSchema?: z.ZodType<Settings>;
  /** Saved games and replays outlive releases, so these two may only widen. Never build them from `settingsSchema`. */
  readonly setupSchema: z.ZodType<Setup> & z.core.$ZodTypeDiscriminable;
  readonly replaySchema: z.ZodType<R> & z.core.$ZodTypeDiscriminable;
  /** Set where people fight each other: challengers and tournaments play it, wins make a streak, and giving up loses. */
  readonly duel?: { freeRematches(settings: Settings): number };
  /** Set where all seats are on one side, with one score between them. */
  readonly team?: boolean;
  /** Set where a game must run its short course even if nobody touches it, since its player may only be watching. */
  readonly runsUntouched?: boolean;

  /** Its own words, so that the cabinet can load their translations and a venue can reword them. */
  readonly phrases: Catalogue;
  listing(mode: ModeId, phrases: Phrases): ModeWording;
  /** What select asks of a party of so many people. */
  options(mode: ModeId, people: number): readonly Option[];
  /** Whether a mode ends within a few minutes by a clock of its own, so that `coins.playTime` leaves it alone. */
  hasOwnClock?(mode: ModeId): boolean;
  /**
   * Each seat's CPU strength, with a 0 for each of `people`. `fromRight` is true if whoever opened the game stands at
   * the right half of the cabinet.
   */
  seating(people: number, picks: Picks, fromRight: boolean): number[];
  setUp(request: MatchRequest<Settings>): Setup;
  /** The reverse of `setUp`, so that a player who resumes a saved game has their options back. */
  picksIn(setup: Setup, seat: number): Picks;
  create(setup: Setup): M;
  /** The match that a winner goes on to on the same credit, such as the ladder's next rung. */
  next?(match: M, nextSeed: () => number): Setup | null;
  /** What a further credit buys after a loss: the same rung or level again. No table takes what it achieves. */
  retry?(match: M, nextSeed: () => number): Setup | null;
  cpu(match: M, seat: number, strength: number, think: Think): CpuPlayer;
  /** Who plays in attract mode, and with which options. */
  demo(random: Random): { readonly strengths: readonly number[]; readonly picks: Picks };
  /** The game that earned a seat its score, so that the board can show it. The replay has been judged good. */
  playback?(replay: R, seat: number): Playback<Setup>;
  /** Set where attract mode shows the end of the best game too. That playback must be quick to make. */
  readonly showsBestGame?: boolean;

  /** The score tables that a mode's games go into, and how their number is written. A `Standing` must name one. */
  tables(mode: ModeId, house: HouseRules<Settings>): TableKey[];
  scoreFormat(mode: ModeId, table?: TableKey): Readout["format"];
  /** In place of the mode's name, where it has several tables. */
  tableName?(phrases: Phrases, table: TableKey): string;
  /** These three play a replay, and throw `IllegalReplay`. One longer than `mostTicks` proves nothing for any seat. */
  judge(replay: R, mostTicks: number): Judgement[];
  /** What `stackade replay` prints with `--json`, and without. */
  replayResult(replay: R): object;
  describeReplay(replay: R): string[];

  /** Sounds of its own, by names that no other kind uses. */
  readonly sounds?: Readonly<Record<string, readonly Tone[]>>;
  /** Called for a seat that has cues. It names the sounds to play: its own, or any `CommonSound`. */
  hear(match: M, seat: number, cues: number, hear: Hear): void;
  /** Only the page calls this, so the host never loads anything that draws. */
  loadView(): Promise<{ readonly view: GameView<M> }>;
}
