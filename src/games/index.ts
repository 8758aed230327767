import * as z from "zod";
import type { ModeWording, Phrases } from "../ui/phrases/index.ts";
import { ENGLISH } from "../ui/phrases/index.ts";
import type { GameKind, Judgement, Match, MatchSetup, ModeId, Replay, TableKey } from "./kind.ts";
import { solo } from "./solo/index.ts";
import { easy, together } from "./together/index.ts";
import { tower } from "./tower/index.ts";
import { versus } from "./versus/index.ts";

/** The one list of kinds of game, in the order that select shows them. */
export const KINDS: readonly [GameKind, ...GameKind[]] = [solo, easy, versus, together, tower];

export const MODE_IDS: readonly ModeId[] = KINDS.flatMap(({ modes }) => modes);

const kindsByMode = new Map(KINDS.flatMap((kind) => kind.modes.map((mode) => [mode, kind] as const)));

export function kindOf(mode: ModeId): GameKind {
  const kind = kindsByMode.get(mode);
  if (kind === undefined) throw new RangeError(`"${mode}" is not one of the modes ${MODE_IDS.join(", ")}`);
  return kind;
}

function byMode<Value>(
  schemaOf: (kind: GameKind) => z.ZodType<Value> & z.core.$ZodTypeDiscriminable,
): z.ZodType<Value> {
  const [first, ...others] = KINDS;
  return z.discriminatedUnion("mode", [schemaOf(first), ...others.map(schemaOf)]);
}

export const matchSetupSchema: z.ZodType<MatchSetup> = byMode((kind) => kind.setupSchema);
export const replaySchema: z.ZodType<Replay> = byMode((kind) => kind.replaySchema);

export function createMatch(setup: MatchSetup): Match {
  return kindOf(setup.mode).create(setup);
}

export function listingOf(mode: ModeId, phrases: Phrases): ModeWording {
  return kindOf(mode).listing(mode, phrases);
}

export function tableNameOf(mode: ModeId, table: TableKey, phrases: Phrases): string {
  return kindOf(mode).tableName?.(phrases, table) ?? listingOf(mode, phrases).name;
}

/** What a replay proves for each seat: no standing if it is unfinished or had a preset start. Throws `IllegalReplay`. */
export function judgeReplay(replay: Replay, mostTicks = Infinity): Judgement[] {
  return kindOf(replay.mode).judge(replay, mostTicks);
}

/** What `stackade replay --json` prints. Throws `IllegalReplay`. */
export function replayResult(replay: Replay): object {
  return kindOf(replay.mode).replayResult(replay);
}

/** How a replay went, in a few lines of English. Throws `IllegalReplay`. */
export function describeReplay(replay: Replay): string {
  const { mode, seed } = replay;
  return `${listingOf(mode, ENGLISH).name}, seed ${seed}: ${kindOf(mode).describeReplay(replay).join("\n")}`;
}
