import { join } from "node:path";
import { takeLock } from "../books/lock.ts";
import type { Store } from "../books/store.ts";
import { PATIENCE } from "../options.ts";
import { AT_REST, Driver, type DriverStatus, type Levels } from "./driver.ts";
import { readWiring, type Wiring } from "./wiring-note.ts";

// The outputs have a process of their own. It times a pulse whatever the host is doing, and it outlives a host that is
// killed for long enough to end that pulse and put everything to rest. Run with no host, that is all that it does.

export type Order =
  | { readonly type: "wiring"; readonly wiring: Wiring }
  | { readonly type: "levels"; readonly levels: Levels }
  | { readonly type: "booked"; readonly coins: number }
  | { readonly type: "flash"; readonly led: string }
  | { readonly type: "test-meter" };

export type DriverReport =
  | { readonly type: "status"; readonly status: DriverStatus }
  | { readonly type: "fault"; readonly code: string; readonly detail: string };

const LOOK_MS = 500;
/** A host that has sent no levels for this long has hung. */
const SILENCE_MS = 2000 * PATIENCE;
const LONGEST_STOP_MS = 3000 * PATIENCE;

const data = process.argv[2]!;

/** The last host's driver may still be ending a pulse. With no SQLite or no disk, there is no pulse to fear. */
function waitForLock(): Store | null {
  const taken = new Error("Another driver has the outputs.");
  for (const end = performance.now() + 2 * LONGEST_STOP_MS; performance.now() < end; ) {
    try {
      return takeLock(join(data, "outputs.lock"), taken);
    } catch (error) {
      if (error !== taken) return null;
    }
  }
  throw taken;
}

function report(message: DriverReport): void {
  if (process.connected) process.send!(message, () => {});
  else if (message.type === "fault") console.error(message.detail);
}

const lock = waitForLock();
const driver = new Driver(data, (code, detail) => report({ type: "fault", code, detail }));
const lastWiring = readWiring(data);
let queue: Promise<unknown> = lastWiring ? driver.configure({ ...lastWiring, mame: false }) : Promise.resolve();
let isStopping = false;

function inTurn(work: () => unknown): void {
  if (!isStopping) queue = queue.then(work);
}

const silence = setTimeout(() => inTurn(() => void driver.set(AT_REST)), SILENCE_MS);

function obey(order: Order): Promise<void> | undefined {
  if (order.type === "wiring") return driver.configure(order.wiring);
  if (order.type === "levels") void driver.set(order.levels);
  else if (order.type === "booked") driver.meter?.hear(order.coins);
  else if (order.type === "flash") driver.flash(order.led);
  else driver.meter?.test();
}

async function look(): Promise<void> {
  await driver.look();
  report({ type: "status", status: driver.status });
  setTimeout(inTurn, LOOK_MS, look);
}

function stop(): void {
  inTurn(async () => {
    await driver.stop();
    lock?.close();
    process.exit(0);
  });
  isStopping = true;
  // An LED that never answers would hold up `process.exit` too.
  setTimeout(() => process.kill(process.pid, "SIGKILL"), LONGEST_STOP_MS);
}

process.on("message", (order: Order) => {
  if (order.type === "levels") silence.refresh();
  inTurn(() => obey(order));
});
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, stop);
if (process.connected) inTurn(look);
else stop();
