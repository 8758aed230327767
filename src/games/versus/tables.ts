import { versus } from "../../engine/modes/versus.ts";
import type { Rules } from "../../engine/rules.ts";
import { fallingTableKey } from "../common/ranking.ts";
import { lengthOf } from "../common/recording.ts";
import type { Standing, TableKey } from "../kind.ts";
import { CPU_STRENGTHS } from "../kind.ts";
import { rungOf } from "./ladder.ts";
import type { VersusSetup } from "./schemas.ts";

/** `attack` is the first release's table. It is still shown, and no match goes into it. */
export type VersusTable = "ladder" | "streak" | "crowd" | "attack";

/** A merit is its value times this, less the ticks taken, so that of two equal values the quicker is first. */
const TICKS_A_POINT = 10_000_000;

/** A longer match takes more time and has more knock-outs, so each length has its own ladder and crowd tables. */
function keyOf(table: VersusTable, rules: Rules, bestOf: number): TableKey {
  if (table === "attack") return fallingTableKey(versus, rules);
  const id = table === "streak" ? "versus-streak" : `versus-${table}-${bestOf}`;
  return fallingTableKey({ ...versus, id }, rules);
}

export function tableKeys(rules: Rules, bestOf: number, ladderBestOf: number): TableKey[] {
  const others = (["streak", "crowd", "attack"] as const).map((table) => keyOf(table, rules, bestOf));
  return [keyOf("ladder", rules, ladderBestOf), ...others];
}

export function tableOf(key: TableKey): VersusTable {
  return (/^versus-(ladder|streak|crowd)/.exec(key)?.[1] as VersusTable | undefined) ?? "attack";
}

export function isTimed(table: VersusTable): boolean {
  return table === "ladder" || table === "crowd";
}

/** The time behind a row of a table that is timed. */
export function ticksOf({ merit, value }: Pick<Standing, "merit" | "value">): number {
  return (value + 1) * TICKS_A_POINT - merit;
}

/** How long the rung below took, if this climb won it. */
export function ticksOnRungBelow({ beaten }: VersusSetup): number | null {
  return beaten?.rounds.reduce((sum, [inputs]) => sum + lengthOf(inputs!), 0) ?? null;
}

/** What a match earns a seat. `win` is null if the seat has lost, or has not won yet. */
export function standingOf(
  setup: VersusSetup,
  seat: number,
  win: { readonly ticks: number; readonly attack: number; readonly knockOuts: number } | null,
): Standing | null {
  const { seats, rules, bestOf, continued } = setup;
  if (continued || seats[seat]!.cpu > 0 || seats.some(({ handicap }) => handicap > 0)) return null;
  const standing = (table: VersusTable, value: number, ticks?: number): Standing => ({
    table: keyOf(table, rules, bestOf),
    mode: "versus",
    merit: ticks === undefined ? value : (value + 1) * TICKS_A_POINT - Math.min(ticks, TICKS_A_POINT),
    value,
  });

  const rung = rungOf(setup);
  if (rung > 0) {
    // A climb that goes on to another rung has no score yet.
    if (win !== null) return rung === CPU_STRENGTHS ? standing("ladder", rung, win.ticks) : null;
    const ticks = ticksOnRungBelow(setup);
    return ticks === null ? null : standing("ladder", rung - 1, ticks);
  }
  // A win that was handed over, with no attack made, is no feat.
  if (win === null || win.attack === 0) return null;
  if (seats.length === 2) return standing("streak", (seats[seat]!.streak ?? 0) + 1);
  return standing("crowd", win.knockOuts, win.ticks);
}
