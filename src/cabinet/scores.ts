import { tablesInUse } from "../config/house-rules.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { kindOf } from "../games/index.ts";
import type { Match, ModeId, Standing, TableKey, Unranked } from "../games/kind.ts";
import type { ScoreRow, ScoreSpan, ScoreTable, Snapshot } from "../protocol/books.ts";
import { SCORE_SPANS, TABLE_LENGTH } from "../protocol/books.ts";
import type { EntryOf } from "../protocol/entries.ts";
import { ownerOf, shownRows, withInitials } from "../protocol/score-lists.ts";
import type { Context } from "./context.ts";
import { newId } from "./context.ts";
import type { Till } from "./money/till.ts";

export const DEFAULT_INITIALS = "AAA";

/** Longer than a result and its initials can stay on the screen. */
const RECENT_TICKS = 5 * 60 * TICKS_PER_SECOND;
/** A score that the host has not listed this long after it was named was refused or deleted. */
const PROVING_TICKS = 30 * TICKS_PER_SECOND;

/** The score tables, as the host last told them. */
export interface Scores {
  readonly context: Context;
  readonly till: Till;
  /** By `tableId`. */
  readonly tables: Map<string, ScoreTable>;
  readonly venueTables: Map<TableKey, readonly ScoreRow[]>;
  /** Initials that were being entered when the cabinet last stopped, until they are asked for again. */
  readonly drafts: EntryOf<"initials-draft">[];
  /** Scores just made, oldest first. The host lists a score only once it has proved it, which is too late for a result. */
  recent: RecentScore[];
}

/**
 * A place just won in the score tables. Its ranks follow the table as other scores are made and named. They all
 * become null if its initials turn out to have a better row, which `whyNoPlace` then gives.
 */
export interface Placing extends Readonly<Omit<EntryOf<"initials-draft">["placing"], ScoreSpan>> {
  today: number | null;
  month?: number | null;
  allTime: number | null;
  /** Null until they are entered. */
  initials: string | null;
}

interface RecentScore {
  readonly tableId: string;
  readonly match: Match;
  /** Its seat, or each of a team's. */
  readonly seats: readonly number[];
  readonly placings: readonly Placing[];
  /** When it was made, or last named. */
  tick: number;
  row: ScoreRow;
}

export function createScores(context: Context, till: Till, { drafts = [] }: Snapshot): Scores {
  return { context, till, tables: new Map(), venueTables: new Map(), drafts: [...drafts], recent: [] };
}

export function tableId(key: TableKey, event: string | null): string {
  return event === null ? key : `${key} ${event}`;
}

/** The tables that a game begun now would go into, in the order of the modes. */
export function currentTables({ context, till, tables }: Scores): ScoreTable[] {
  const event = till.eventNight.current?.id ?? null;
  const empty = { allTime: [], month: [], today: [], champion: null };
  return tablesInUse(context.config, till.isFreePlay).map(
    ({ key, mode }) => tables.get(tableId(key, event)) ?? { key, mode, event, ...empty },
  );
}

/** Whether the page's word on a score still counts for more than the host's. */
function isFresh({ placings, tick }: RecentScore, now: number): boolean {
  return now - tick < PROVING_TICKS || placings.some(({ initials }) => initials === null);
}

/** One of a table's lists, with the scores and initials that the host has yet to send back. */
function listOf({ context, tables, recent }: Scores, id: string, span: ScoreSpan): ScoreRow[] {
  const rows = new Map(tables.get(id)?.[span]?.map((row) => [row.id, row]));
  for (const score of recent) {
    if (score.tableId === id && isFresh(score, context.tick)) rows.set(score.row.id, score.row);
  }
  return shownRows([...rows.values()].sort((one, other) => other.merit - one.merit));
}

/** Null outside the list. Players of one game who tie share a rank, unless only one of them won it. */
function rankIn(scores: Scores, score: RecentScore, span: ScoreSpan): number | null {
  const { match, row } = score;
  const hasWon = ({ seats }: RecentScore): boolean => match.result()?.winners.includes(seats[0]!) ?? false;
  const equals = scores.recent.filter(
    (other) => other.match === match && other.row.merit === row.merit && hasWon(other) === hasWon(score),
  );
  const list = listOf(scores, score.tableId, span);
  if (!list.some(({ id }) => id === row.id)) return null;
  return list.findIndex(({ id }) => equals.some((equal) => equal.row.id === id)) + 1;
}

/** A score never enters a list later, since the row that would take a freed place is one that the page has not seen. */
function rankAgain(scores: Scores, id: string): void {
  for (const score of scores.recent) {
    if (score.tableId !== id || !isFresh(score, scores.context.tick)) continue;
    for (const placing of score.placings) {
      for (const span of SCORE_SPANS) if (placing[span] !== null) placing[span] = rankIn(scores, score, span);
    }
  }
}

export function hasPlace(placing: Placing | null): boolean {
  return placing !== null && SCORE_SPANS.some((span) => placing[span]);
}

/**
 * Writes down the scores of a finished match that earn a place, so that they are safe before any initials are asked
 * for. `seats` are those of its people, who are ranked together. Gives a placing for each seat of the match, or null.
 * A team has one score, and each member a placing with that score's id.
 */
export function recordScores(
  scores: Scores,
  match: Match,
  seats: readonly number[],
  event: string | null,
): (Placing | null)[] {
  const { context } = scores;
  const { tick } = context;
  const isTeam = kindOf(match.setup.mode).team === true && match.setup.seats.length > 1;
  const winners = match.result()?.winners ?? [];
  // Of equal scores the earlier stands higher, so a winner goes first.
  const inOrder = seats.toSorted((one, other) => Number(winners.includes(other)) - Number(winners.includes(one)));
  const sides = isTeam && seats.length > 0 ? [inOrder] : inOrder.map((seat) => [seat]);
  const made = sides.flatMap((side): { standing: Standing; score: RecentScore }[] => {
    const standing = match.standing(side[0]!);
    if (standing === null) return [];
    const { table, mode, merit, value } = standing;
    const id = newId(context);
    const placing = { id, mode, table, value, eventNight: event !== null, today: 0, month: 0, allTime: 0 };
    const placings = side.map((member) => ({ ...placing, ...(isTeam && { member }), initials: null }));
    const row = { id, initials: "", merit, value };
    return [{ standing, score: { tableId: tableId(table, event), match, seats: side, placings, tick, row } }];
  });
  scores.recent = [...scores.recent.filter((old) => tick - old.tick < RECENT_TICKS), ...made.map(({ score }) => score)];
  for (const { score } of made) rankAgain(scores, score.tableId);

  const bySeat = match.setup.seats.map((): Placing | null => null);
  for (const { standing, score } of made) {
    if (!hasPlace(score.placings[0]!)) {
      scores.recent.splice(scores.recent.indexOf(score), 1);
      continue;
    }
    const { id } = score.row;
    context.entries.push({ type: "score", id, ...standing, event, seat: score.seats[0]!, replay: match.replay() });
    for (const [index, seat] of score.seats.entries()) bySeat[seat] = score.placings[index]!;
  }
  return bySeat;
}

export function draftInitials(
  { context }: Scores,
  station: number,
  { initials: _, ...placing }: Placing,
  initials: string,
): void {
  context.entries.push({ type: "initials-draft", station, placing, initials });
}

/** Names a score, or one member's part of a team's. That can change its ranks, and those of other scores just made. */
export function nameScore(scores: Scores, placing: Placing, initials: string): void {
  const { id, member } = placing;
  placing.initials = initials;
  scores.context.entries.push({ type: "score-initials", id, initials, ...(member !== undefined && { member }) });
  const score = scores.recent.find(({ row }) => row.id === id);
  if (score === undefined) return;
  score.row = { ...score.row, initials: withInitials(score.row.initials, initials, member) };
  score.tick = scores.context.tick;
  rankAgain(scores, score.tableId);
}

/** The operator takes one score out of the tables, or with null all of them. */
export function deleteScores(scores: Scores, id: string | null): void {
  scores.context.entries.push(id === null ? { type: "reset", what: "scores" } : { type: "score-deleted", id });
  scores.recent = scores.recent.filter(({ row }) => id !== null && row.id !== id);
}

/** A number of a table, with what is needed to write it. */
export interface TableFigure {
  readonly mode: ModeId;
  readonly table: TableKey;
  readonly value: number;
}

/** Why a game earned no place. */
export type NoPlace =
  | { readonly why: Unranked | "continued" | "gave-up" | "unattended" }
  /** The figure is the last in today's list, which it had to beat. */
  | ({ readonly why: "too-low" } & TableFigure)
  /** The figure is the row that these initials already have in today's list. */
  | ({ readonly why: "own-row"; readonly initials: string; readonly rank: number } & TableFigure);

/** A seat's finished game, as the tables see it. */
export interface FinishedGame {
  readonly match: Match;
  readonly seat: number;
  /** The event night that it belongs to. */
  readonly event: string | null;
  /** What `recordScores` gave the seat, or null if it was not asked. */
  readonly placing: Placing | null;
  /** Whether it took more than one credit. */
  readonly continued?: boolean;
  readonly gaveUp?: boolean;
  readonly unattended?: boolean;
}

function whyUnranked(match: Match, seat: number): Unranked {
  const kind = kindOf(match.setup.mode);
  const own = match.unranked?.(seat) ?? null;
  if (own !== null) return own;
  if (kind.duel && !match.result()?.winners.includes(seat)) return "lost";
  return kind.scoreFormat(match.setup.mode) === "time" ? "unfinished" : "no-score";
}

/** Null if it has a place. It changes nothing. Ask again once initials are in, since they may have a better row. */
export function whyNoPlace(scores: Scores, game: FinishedGame): NoPlace | null {
  const { match, seat, event, placing } = game;
  if (hasPlace(placing)) return null;
  if (game.continued) return { why: "continued" };
  if (game.gaveUp) return { why: "gave-up" };
  if (game.unattended && (match.result() === null || placing === null)) return { why: "unattended" };
  const standing = match.standing(seat);
  if (standing === null) return { why: whyUnranked(match, seat) };
  const { mode, table } = standing;
  const list = listOf(scores, tableId(table, event), event === null ? "today" : "allTime");
  const owner = ownerOf(scores.recent.find(({ row }) => row.id === placing?.id)?.row.initials ?? "");
  const own = owner === null ? undefined : list.find(({ initials }) => ownerOf(initials) === owner);
  if (own)
    return { why: "own-row", mode, table, value: own.value, initials: own.initials, rank: list.indexOf(own) + 1 };
  return { why: "too-low", mode, table, value: (list[TABLE_LENGTH - 1] ?? standing).value };
}
