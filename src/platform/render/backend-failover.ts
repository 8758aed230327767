import type { Config } from "../../config/schema.ts";
import { causeOf, type Renderer } from "./renderer.ts";

export type Choice = Config["display"]["renderer"];

const MOST_LOSSES = 3;
/** The count of losses goes back to zero once a device has worked for this long. */
const STEADY_MS = 10 * 60_000;
/** After a crash, the browser needs a moment before it has an adapter again. */
const RETRY_MS = 400;
/** A driver that hangs must not keep the cabinet dark. */
const PATIENCE_MS = 8000;

export interface BackEnds {
  canvas(): Renderer;
  /** Rejects with the reason if WebGPU cannot be had. */
  webgpu(acceptSoftware: boolean, onLost: (cause: string) => void): Promise<Renderer>;
}

export interface FailoverHooks {
  /** This back end draws from now on. The one before has been destroyed. */
  onRenderer(renderer: Renderer): void;
  onFault(code: string, detail: string): void;
}

/** Makes the operator's choice of back end, and resolves once there is one to draw with. */
export type ChooseBackEnd = (choice: Choice) => Promise<void>;

/** Keeps a working back end on the screen. Canvas 2D stands in while a lost device is rebuilt. */
export function createFailover(backEnds: BackEnds, { onRenderer, onFault }: FailoverHooks): ChooseBackEnd {
  let current: Renderer | undefined;
  let choice: Choice;
  /** Counts choices, so that work for an earlier one is dropped when it arrives. */
  let turn = 0;
  let losses = 0;

  function use(renderer: Renderer): void {
    current?.destroy();
    current = renderer;
    onRenderer(renderer);
  }

  function useCanvas(): void {
    if (current?.name !== "canvas") use(backEnds.canvas());
  }

  function fallBack(reason: string): void {
    useCanvas();
    onFault("renderer-fallback", `Drawing with Canvas 2D, because ${reason}.`);
  }

  async function build(onFailure: (cause: string) => void): Promise<void> {
    const myTurn = turn;
    const startedAt = performance.now();
    let lost = false;
    try {
      const renderer = await backEnds.webgpu(choice === "webgpu", (cause) => {
        lost = true;
        if (turn !== myTurn) return;
        if (performance.now() - startedAt > STEADY_MS) losses = 0;
        onFault("gpu-lost", `The WebGPU device was lost: ${cause}`);
        recover(cause, 0);
      });
      if (turn === myTurn && !lost) use(renderer);
      else renderer.destroy();
    } catch (error) {
      if (turn === myTurn) onFailure(causeOf(error));
    }
  }

  function recover(cause: string, waitMs: number): void {
    if (++losses >= MOST_LOSSES) {
      fallBack(`WebGPU failed ${MOST_LOSSES} times in a row (${cause})`);
      return;
    }
    useCanvas();
    const myTurn = turn;
    const rebuild = (): void => {
      if (turn === myTurn) void build((failure) => recover(failure, RETRY_MS));
    };
    if (waitMs === 0) rebuild();
    else setTimeout(rebuild, waitMs);
  }

  return (chosen) => {
    choice = chosen;
    turn++;
    losses = 0;
    if (chosen === "canvas") return Promise.resolve(useCanvas());
    return new Promise((resolve) => {
      const giveUp = (): void => {
        if (current === undefined) fallBack(`WebGPU has not started after ${PATIENCE_MS / 1000} seconds`);
        resolve();
      };
      // A software adapter may rightly be slow, so only `auto` stops waiting. WebGPU still takes over if it comes.
      const timeout = chosen === "auto" ? setTimeout(giveUp, PATIENCE_MS) : undefined;
      void build(fallBack).then(() => {
        clearTimeout(timeout);
        resolve();
      });
    });
  };
}
