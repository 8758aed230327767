import { createPosition, type Position } from "./position.ts";

/** Keeps the best few of the positions offered to it. It reuses them, so a search makes next to no garbage. */
export class Beam {
  /** Fill this in, then call `offer`. */
  candidate = createPosition();
  /** The first `#size` are a heap with the worst on top; the rest are spare. */
  readonly #positions: Position[] = [];
  #size = 0;
  #width = 0;

  reset(width: number): void {
    this.#size = 0;
    this.#width = width;
    while (this.#positions.length < width) this.#positions.push(createPosition());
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
