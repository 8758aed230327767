import { distinctRotations } from "../../../bot/placement.ts";
import { nextBelow, type Random } from "../../../engine/random.ts";
import { isMet } from "../rules/achievements.ts";
import type { Turn } from "../rules/game.ts";
import { cloneTower, isInside, land, landing, MINO, type Placement, placements } from "../rules/tower.ts";
import { judge, type Position } from "./judge.ts";
import type { View } from "./view.ts";

export interface Style {
  /** The most by which it misjudges a turn, in hundredths of a point. */
  readonly error: number;
  /** How many of its best turns it tries with a further Mino, and how many against the next card. */
  readonly refined: number;
  readonly foreseen: number;
}

/** It yields after each position that it judges, so that its caller can spread the work over ticks. */
export type Thought<Result> = Generator<void, Result, void>;

interface Option {
  readonly turn: Turn;
  readonly position: Position;
  value: number;
}

const MOST_REFINEMENTS = 3;
/** Running out of room ends a seat's game; this is the loss, in points, for each round that it misses. */
const MISSED_ROUND = 1;

/** Chooses a turn for a seat that has one. */
export function* planTurn(view: View, style: Style, random: Random): Thought<Turn> {
  const { tower, minos, canHold, roundsLeft } = view;
  const now: Position = { tower, minos, canHold, roundsLeft: roundsLeft + 1, bonus: 0, lost: 0, won: 0 };
  const error = (): number => nextBelow(random, style.error + 1) / 100;
  const options = yield* plainOptions(view, now, view.type);
  yield* addMinos(view, now, options, style.refined);
  for (const option of options) option.value += error();
  options.sort(bestFirst);
  if (view.next === null || style.foreseen === 0) return options[0]!.turn;
  const shortlist = options.slice(0, style.foreseen);
  for (const option of shortlist) {
    const [reply] = yield* plainOptions(view, option.position, view.next);
    option.value = (reply?.value ?? option.value - MISSED_ROUND * roundsLeft) + error();
  }
  return shortlist.sort(bestFirst)[0]!.turn;
}

function bestFirst(a: Option, b: Option): number {
  return b.value - a.value;
}

/** The hold, and each placement both bare and with Minos in the gaps that it would roof over. Best first. */
function* plainOptions(view: View, from: Position, type: number): Thought<Option[]> {
  const options: Option[] = [];
  if (from.canHold) {
    const position = { ...from, canHold: false, roundsLeft: from.roundsLeft - 1 };
    options.push({ turn: "hold", position, value: judge(view, position) });
  }
  for (const placement of placements(from.tower, type)) {
    const { rotation, column } = placement;
    if (rotation >= distinctRotations(type)) break;
    const plugs = gapsUnder(from, placement);
    for (const minos of plugs.length > 0 && plugs.length <= from.minos ? [[], plugs] : [[]]) {
      options.push(play(view, from, type, { minos, rotation, column })!);
      yield;
    }
  }
  return options.sort(bestFirst);
}

/** A column for each empty square that a placement would shut in. */
function gapsUnder({ tower }: Position, { landed }: Placement): number[] {
  return landed.cells.flatMap(([x, y], index) => {
    const lowest = landed.cells.findIndex(([other]) => other === x) === index;
    return lowest ? new Array<number>(y - tower.tops[x]!).fill(x) : [];
  });
}

/** Tries the best turns with one more Mino in each column, and then the best of those again. */
function* addMinos(view: View, from: Position, options: Option[], breadth: number): Thought<void> {
  const tried = new Set(options.map(({ turn }) => JSON.stringify(turn)));
  let latest = options;
  for (let pass = 0; pass < MOST_REFINEMENTS; pass++) {
    const parents = latest.slice(0, breadth);
    latest = [];
    for (const { turn } of parents) {
      if (turn === "hold" || turn.minos.length === from.minos) continue;
      for (let x = 0; x < from.tower.width; x++) {
        const longer = { ...turn, minos: [...turn.minos, x].sort((a, b) => a - b) };
        const key = JSON.stringify(longer);
        const option = tried.has(key) ? null : play(view, from, view.type, longer);
        tried.add(key);
        if (option !== null) latest.push(option);
        yield;
      }
    }
    options.push(...latest.sort(bestFirst));
  }
}

/** Judges a turn; null if it is illegal. */
function play(view: View, from: Position, type: number, turn: Exclude<Turn, "hold">): Option | null {
  const tower = cloneTower(from.tower);
  let { bonus, lost, won } = from;
  let gained = 0;
  let rows = 0;
  for (let index = 0; index <= turn.minos.length; index++) {
    const mino = turn.minos[index];
    const landed =
      mino === undefined ? landing(tower, type, turn.rotation, turn.column) : landing(tower, MINO, 0, mino);
    if (!isInside(tower, landed)) return null;
    const gain = land(tower, landed);
    bonus += gain.bonus;
    lost += gain.lost;
    gained += gain.minos;
    rows = gain.rows;
  }
  view.prizes.forEach(({ id }, index) => {
    if (isMet(id, tower, { type, rows })) won |= 1 << index;
  });
  const minos = from.minos - turn.minos.length + Math.min(gained, view.supply);
  const position = { tower, minos, canHold: from.canHold, roundsLeft: from.roundsLeft - 1, bonus, lost, won };
  return { turn, position, value: judge(view, position) };
}
