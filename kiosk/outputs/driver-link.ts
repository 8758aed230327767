import { type ChildProcess, fork } from "node:child_process";
import { PATIENCE } from "../options.ts";
import type { DriverReport, Order } from "./driver-process.ts";

/** The driver reports twice a second. One that has said nothing for this long has hung. */
const SILENCE_MS = 15_000 * PATIENCE;
/** A driver that keeps dying is started again no more often than this. */
const RESTART_MS = 1000;

export interface DriverListener {
  /** A driver has been started, and knows nothing yet. */
  started(): void;
  report(report: DriverReport): void;
  died(cause: string): void;
}

/** The host's hold on the process that works the outputs. It is started again if it dies, and then finds them as they were. */
export class DriverLink {
  readonly #data: string;
  readonly #listener: DriverListener;
  #child: ChildProcess | null = null;
  #ended: Promise<void> = Promise.resolve();
  #restartedAt = -Infinity;
  #restart: NodeJS.Timeout | undefined;
  #state: "unused" | "running" | "stopped" = "unused";

  constructor(data: string, listener: DriverListener) {
    this.#data = data;
    this.#listener = listener;
  }

  /** Does nothing the second time. */
  start(): void {
    if (this.#state !== "unused") return;
    this.#state = "running";
    this.#launch();
  }

  send(order: Order): void {
    if (this.#child?.connected) this.#child.send(order, () => {});
  }

  /** Resolves once the outputs are at rest. */
  async stop(): Promise<void> {
    this.#state = "stopped";
    clearTimeout(this.#restart);
    if (this.#child?.connected) this.#child.disconnect();
    await this.#ended;
  }

  #launch(): void {
    const child = fork(new URL("./driver-process.js", import.meta.url), [this.#data], {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      // Or whatever ends the host's group of processes would end it too.
      detached: true,
      execArgv: [],
      // A thread for each LED, and some for the disk.
      env: { ...process.env, UV_THREADPOOL_SIZE: "12" },
    });
    const silence = setTimeout(() => child.kill("SIGKILL"), SILENCE_MS);
    this.#child = child;
    child.on("message", (report: DriverReport) => {
      silence.refresh();
      this.#listener.report(report);
    });
    this.#ended = new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(message));
      child.on("exit", (status, signal) => resolve(String(signal ?? status)));
    }).then((cause) => {
      clearTimeout(silence);
      this.#child = null;
      if (this.#state === "running") this.#launchAgain(cause);
    });
    this.#listener.started();
  }

  #launchAgain(cause: string): void {
    const wait = Math.max(0, this.#restartedAt + RESTART_MS - performance.now());
    this.#restartedAt = performance.now() + wait;
    this.#restart = setTimeout(() => {
      // Not sooner: when systemd stops the host, the driver may be the first of the two to end.
      this.#listener.died(cause);
      this.#launch();
    }, wait);
  }
}
