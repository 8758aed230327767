import type { Config } from "../config/schema.ts";
import type { Random } from "../engine/random.ts";
import { createRandom } from "../engine/random.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Match } from "../games/kind.ts";
import type { Entry } from "../protocol/entries.ts";
import { MOST_FAULT_DETAIL } from "../protocol/entries.ts";
import type { Request, Welcome } from "../protocol/messages.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import type { CabinetEvent, Chime } from "./events.ts";
import type { Hours } from "./hours/hours.ts";
import { createHours } from "./hours/hours.ts";
import { createSpeech, phrasesIn, type Speech, type Translations } from "./language.ts";
import type { Clock } from "./signals.ts";

const TOAST_TICKS = 4 * TICKS_PER_SECOND;
const MOST_TOASTS = 2;
/** A fault that keeps happening is written this often, so that it cannot flood the books. */
const FAULT_REPEAT_TICKS = 60 * TICKS_PER_SECOND;
const MOST_RECENT_FAULTS = 100;

/** A passing line for everyone, such as a stick coming or going. */
export interface Toast {
  readonly text: string;
  readonly until: number;
}

/** An edit to the config file, waiting for a break in play. */
export interface ConfigEdit {
  readonly config: Config;
  readonly since: number;
  /** What no player would notice of it is in force already. */
  isPartlyTaken: boolean;
  /** No new game may begin before it. */
  isOverdue: boolean;
}

/** What every part of the cabinet shares: the settings, time, chance, and the ways out. */
export interface Context {
  config: Config;
  edit: ConfigEdit | null;
  /** In the language that is on the screen. */
  phrases: Phrases;
  readonly speech: Speech;
  readonly host: Welcome["host"];
  readonly takesMoney: boolean;
  /** Names this load of the page; ids of games and scores start with it. */
  readonly run: string;
  idsMade: number;
  readonly fixedSeed: number | null;
  readonly random: Random;
  tick: number;
  clock: Clock;
  readonly hours: Hours;
  toasts: Toast[];
  /** The tick on which each was last written in the log. */
  readonly recentFaults: Map<string, number>;
  // What the last tick gave out. Each is emptied as the next begins.
  readonly events: CabinetEvent[];
  readonly entries: Entry[];
  readonly requests: Request[];
}

export function createContext(
  welcome: Welcome,
  run: string,
  seed: number,
  clock: Clock,
  translations: Translations,
): Context {
  const speech = createSpeech(translations);
  return {
    config: welcome.config,
    edit: null,
    phrases: phrasesIn(speech, welcome.config, welcome.config.cabinet.language),
    speech,
    host: welcome.host,
    takesMoney: welcome.takesMoney,
    run,
    idsMade: 0,
    fixedSeed: welcome.seed,
    random: createRandom(welcome.seed ?? seed),
    tick: 0,
    clock,
    hours: createHours(welcome.config, clock, welcome.books.openUntil ?? null),
    toasts: [],
    recentFaults: new Map(),
    events: [],
    entries: [],
    requests: [],
  };
}

export function chime(context: Context, sound: Chime, station: number | null = null): void {
  context.events.push({ type: "chime", chime: sound, station });
}

/** Tells sound and effects what happened at a seat. */
export function announce(context: Context, match: Match, seat: number, station: number | null, demo: boolean): void {
  const cues = match.cues(seat);
  if (cues !== 0) context.events.push({ type: "match", match, seat, cues, station, demo });
}

export function toast(context: Context, text: string): void {
  const others = context.toasts.filter((other) => other.text !== text);
  context.toasts = [...others, { text, until: context.tick + TOAST_TICKS }].slice(-MOST_TOASTS);
}

export function dropOldToasts(context: Context): void {
  if (context.toasts.length > 0 && context.toasts[0]!.until <= context.tick) context.toasts = context.toasts.slice(1);
}

/** Writes a line in the fault log. */
export function fault({ recentFaults, tick, entries }: Context, code: string, cause: unknown): void {
  const detail = String(cause).slice(0, MOST_FAULT_DETAIL);
  for (const [key, at] of recentFaults) if (tick - at >= FAULT_REPEAT_TICKS) recentFaults.delete(key);
  const key = `${code} ${detail}`;
  if (recentFaults.has(key) || recentFaults.size >= MOST_RECENT_FAULTS) return;
  recentFaults.set(key, tick);
  entries.push({ type: "fault", code, detail });
}

/** An id that no other game, score or event night has. */
export function newId(context: Context): string {
  return `${context.run}.${++context.idsMade}`;
}

/** Whether this load of the page made the id. */
export function isOwnId({ run }: Context, id: string): boolean {
  return id.startsWith(`${run}.`);
}
