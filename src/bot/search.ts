import { LONGEST_QUEUE } from "../engine/dealer.ts";
import { VISIBLE_ROWS } from "../engine/matrix.ts";
import { NONE, Tetrimino } from "../engine/tetrimino.ts";
import { Beam } from "./beam.ts";
import { hashBoard } from "./board.ts";
import { evaluate, LOST } from "./evaluate.ts";
import { findLandings, landings } from "./landings.ts";
import type { Placement } from "./placement.ts";
import { landmarkOf, type Position, play, positionOf } from "./position.ts";
import type { View } from "./view.ts";
import type { Weights } from "./weights.ts";

/** How hard, and to what end, a search looks. */
export interface Mind {
  readonly weights: Weights;
  /** The most Tetriminos in a line of play. */
  readonly depth: number;
  /** The most positions that it looks at after the first Tetrimino's. */
  readonly nodes: number;
}

/** A placement, and the `landmarkOf` the position that it is meant for. */
export interface Intention {
  readonly landmark: number;
  readonly placement: Placement;
}

export interface Plan {
  /** The best line of play found; empty if no Tetrimino can be placed. */
  readonly line: readonly Intention[];
  readonly nodes: number;
}

/** Slightly under the usual count, so that the budget and not the beam is what runs out. */
const PLACEMENTS_A_POSITION = 36;
const HEAVY_ROWS_A_MOVE = 2;
const SEEN_SLOTS = 1 << 14;

const beams = Array.from({ length: LONGEST_QUEUE + 1 }, () => new Beam());
// Two orders of the same placements meet in one position, which would otherwise crowd the beam.
const seenHashes = new Int32Array(SEEN_SLOTS);
const seenEarnings = new Int32Array(SEEN_SLOTS);

/**
 * A beam search of the visible queue. `openings` are the first Tetrimino's placements, each with a head start or a
 * handicap; later ones fall `rowsAMove` after each press.
 */
export function search(view: View, openings: Map<Placement, number>, mind: Mind, rowsAMove: number): Plan {
  return new Search(view, mind, rowsAMove).run(openings);
}

class Search {
  readonly #view: View;
  readonly #mind: Mind;
  readonly #rowsAMove: number;
  #beam = beams[0]!;
  #nodes = 0;

  constructor(view: View, mind: Mind, rowsAMove: number) {
    this.#view = view;
    this.#mind = mind;
    this.#rowsAMove = rowsAMove;
  }

  run(openings: Map<Placement, number>): Plan {
    const { queue, held, rules } = this.#view;
    // Filling an empty hold box uses up one of the queue.
    const inSight = queue.length - (rules.hold && held === NONE ? 1 : 0);
    const depth = Math.min(this.#mind.depth, inSight);
    const nodesALayer = Math.floor(this.#mind.nodes / Math.max(1, depth - 1));
    const width = Math.max(1, Math.floor(nodesALayer / PLACEMENTS_A_POSITION));

    const root = positionOf(this.#view);
    this.#beginLayer(0, width);
    for (const [placement, bias] of openings) this.#consider(root, placement, bias);
    let layer = this.#beam.bestFirst();
    for (let level = 1; level < depth; level++) {
      this.#beginLayer(level, level === depth - 1 ? 1 : width);
      const limit = this.#nodes + nodesALayer;
      for (const position of layer) if (position.earned > LOST / 2) this.#expand(position, limit);
      const next = this.#beam.bestFirst();
      if (next.length === 0) break;
      layer = next;
    }
    return { line: lineTo(layer[0] ?? root), nodes: this.#nodes };
  }

  #beginLayer(level: number, width: number): void {
    this.#beam = beams[level]!;
    this.#beam.reset(width);
    seenHashes.fill(0);
  }

  #expand(position: Position, limit: number): void {
    const { queue, rules } = this.#view;
    const type = queue[position.turn]!;
    const other = position.held === NONE ? (queue[position.turn + 1] ?? type) : position.held;
    this.#tryLandings(position, type, limit);
    if (rules.hold && other !== type) this.#tryLandings(position, other, limit);
  }

  #tryLandings(position: Position, type: number, limit: number): void {
    if (this.#nodes >= limit) return;
    const spawnRow = VISIBLE_ROWS - position.risen;
    const count = findLandings(position.board, type, spawnRow, this.#rowsAMove, this.#view.rules.tSpin);
    for (let index = 0; index < count && this.#nodes < limit; index++) this.#consider(position, landings[index]!, 0);
  }

  #consider(from: Position, placement: Placement, bias: number): void {
    const { weights } = this.#mind;
    const next = this.#beam.candidate;
    this.#nodes++;
    play(from, placement, this.#view.queue, weights, next);
    next.earned += bias;

    const hash = hashBoard(next.board, (next.held + 1) | (next.backToBack ? 8 : 0) | ((next.combo + 1) << 4));
    const slot = hash & (SEEN_SLOTS - 1);
    if (seenHashes[slot] === hash && seenEarnings[slot]! >= next.earned) return;
    seenHashes[slot] = hash;
    seenEarnings[slot] = next.earned;

    const holdsT = next.held === Tetrimino.T;
    const spins = weights.slot[2] === 0 ? 0 : holdsT ? 2 : 1;
    next.value =
      next.earned +
      (next.backToBack ? weights.backToBack : 0) +
      (holdsT ? weights.heldT : 0) +
      evaluate(next.board, weights, next.risen + next.waiting, spins, this.#rowsAMove >= HEAVY_ROWS_A_MOVE);
    this.#beam.offer();
  }
}

function lineTo(last: Position): Intention[] {
  const line: Intention[] = [];
  for (let position = last; position.before !== null; position = position.before) {
    line.push({ landmark: landmarkOf(position.before), placement: position.placement });
  }
  return line.reverse();
}
