import { LONGEST_QUEUE } from "../engine/dealer.ts";
import { VISIBLE_ROWS } from "../engine/matrix.ts";
import { NONE, Tetrimino } from "../engine/tetrimino.ts";
import { createBoard, hashBoard } from "./board.ts";
import { evaluate, LOST } from "./evaluate.ts";
import { findLandings, landings } from "./landings.ts";
import type { Observation } from "./observation.ts";
import type { Placement } from "./placement.ts";
import { applyPlacement, createPosition, hashPosition, type Position, positionOf } from "./position.ts";
import type { Weights } from "./weights.ts";

/** How hard, and to what end, a search looks. */
export interface SearchSettings {
  readonly weights: Weights;
  /** The most Tetriminos in a line of play. */
  readonly depth: number;
  /** The most positions that it looks at after the first Tetrimino's. */
  readonly nodes: number;
}

/** A placement, and the `hashPosition` of the position that it is meant for. */
export interface PlannedMove {
  readonly positionHash: number;
  readonly placement: Placement;
}

export interface Plan {
  /** The best line of play found; empty if no Tetrimino can be placed. */
  readonly moves: readonly PlannedMove[];
  readonly nodes: number;
}

/** Slightly under the usual count, so that the budget and not the beam is what runs out. */
const PLACEMENTS_A_POSITION = 36;
const HEAVY_ROWS_A_MOVE = 2;
const SEEN_SLOTS = 1 << 14;

/** Keeps the best few of the positions offered to it. It reuses them, so a search makes next to no garbage. */
class Beam {
  /** Fill this in, then call `offer`. */
  candidate: Position;
  readonly #columns: number;
  /** The first `#size` are a heap with the worst on top; the rest are spare. */
  readonly #positions: Position[] = [];
  #size = 0;
  #width = 0;

  constructor(columns: number) {
    this.#columns = columns;
    this.candidate = createPosition(createBoard(columns));
  }

  reset(width: number): void {
    this.#size = 0;
    this.#width = width;
    while (this.#positions.length < width) this.#positions.push(createPosition(createBoard(this.#columns)));
  }

  offer(): void {
    const heap = this.#positions;
    const offered = this.candidate;
    const growing = this.#size < this.#width;
    if (!growing && offered.value <= heap[0]!.value) return;
    let place = growing ? this.#size++ : 0;
    this.candidate = heap[place]!;
    if (growing) {
      for (; place > 0 && heap[(place - 1) >> 1]!.value > offered.value; place = (place - 1) >> 1) {
        heap[place] = heap[(place - 1) >> 1]!;
      }
    } else {
      for (let child = 1; child < this.#size; child = 2 * place + 1) {
        if (child + 1 < this.#size && heap[child + 1]!.value < heap[child]!.value) child++;
        if (heap[child]!.value >= offered.value) break;
        heap[place] = heap[child]!;
        place = child;
      }
    }
    heap[place] = offered;
  }

  bestFirst(): Position[] {
    return this.#positions.slice(0, this.#size).sort((a, b) => b.value - a.value);
  }
}

/** By the columns of the matrix, a beam for each layer of a search. */
const beamsByColumns: Beam[][] = [];

function beamsFor(columns: number): readonly Beam[] {
  beamsByColumns[columns] ??= Array.from({ length: LONGEST_QUEUE + 1 }, () => new Beam(columns));
  return beamsByColumns[columns];
}

// Two orders of the same placements meet in one position, which would otherwise crowd the beam.
const seenHashes = new Int32Array(SEEN_SLOTS);
const seenEarnings = new Int32Array(SEEN_SLOTS);

/**
 * A beam search of the visible queue. `openings` are the first Tetrimino's placements, each with a head start or a
 * handicap; later ones fall `rowsAMove` after each press.
 */
export function search(
  observation: Observation,
  openings: Map<Placement, number>,
  settings: SearchSettings,
  rowsAMove: number,
): Plan {
  return new Search(observation, settings, rowsAMove).run(openings);
}

class Search {
  readonly #observation: Observation;
  readonly #settings: SearchSettings;
  readonly #rowsAMove: number;
  #beam: Beam;
  #nodes = 0;

  constructor(observation: Observation, settings: SearchSettings, rowsAMove: number) {
    this.#observation = observation;
    this.#settings = settings;
    this.#rowsAMove = rowsAMove;
    this.#beam = beamsFor(observation.width)[0]!;
  }

  run(openings: Map<Placement, number>): Plan {
    const { queue, held, rules } = this.#observation;
    // Filling an empty hold box uses up one of the queue.
    const inSight = queue.length - (rules.hold && held === NONE ? 1 : 0);
    const depth = Math.min(this.#settings.depth, inSight);
    const nodesALayer = Math.floor(this.#settings.nodes / Math.max(1, depth - 1));
    const width = Math.max(1, Math.floor(nodesALayer / PLACEMENTS_A_POSITION));

    const root = positionOf(this.#observation);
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
    return { moves: movesTo(layer[0] ?? root), nodes: this.#nodes };
  }

  #beginLayer(level: number, width: number): void {
    this.#beam = beamsFor(this.#observation.width)[level]!;
    this.#beam.reset(width);
    seenHashes.fill(0);
  }

  #expand(position: Position, limit: number): void {
    const { queue, rules } = this.#observation;
    const type = queue[position.turn]!;
    const other = position.held === NONE ? (queue[position.turn + 1] ?? type) : position.held;
    this.#tryLandings(position, type, limit);
    if (rules.hold && other !== type) this.#tryLandings(position, other, limit);
  }

  #tryLandings(position: Position, type: number, limit: number): void {
    if (this.#nodes >= limit) return;
    const spawnRow = VISIBLE_ROWS - position.risen;
    const { rules, spawnOffset } = this.#observation;
    const count = findLandings(position.board, type, spawnRow, this.#rowsAMove, rules.tSpin, spawnOffset);
    for (let index = 0; index < count && this.#nodes < limit; index++) this.#consider(position, landings[index]!, 0);
  }

  #consider(from: Position, placement: Placement, bias: number): void {
    const { weights } = this.#settings;
    const next = this.#beam.candidate;
    this.#nodes++;
    applyPlacement(from, placement, this.#observation, weights, next);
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

function movesTo(last: Position): PlannedMove[] {
  const moves: PlannedMove[] = [];
  for (let position = last; position.before !== null; position = position.before) {
    moves.push({ positionHash: hashPosition(position.before), placement: position.placement });
  }
  return moves.reverse();
}
