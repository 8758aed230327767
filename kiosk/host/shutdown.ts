import type { Host } from "./host.ts";

/** A stop that hangs must not make the host deaf to Ctrl+C. */
const LONGEST_STOP_MS = 10_000;
const LOOK_MS = 200;
/** What npm says that it is running, under `npm start` or `npx stackade`. */
const OUR_SCRIPT = /^(node dist\/node\/kiosk\/cli\.js|"?stackade)\b/;

/** Stops the host in good order when the system, a terminal or npm asks it to. */
export function quitOnSignals({ events }: Host): void {
  function quit(): void {
    events.emit("quit");
    setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
  }

  // Not `once`: under npm one Ctrl+C can come twice, from the terminal and from npm.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, quit);
  if (!OUR_SCRIPT.test(process.env.npm_lifecycle_script ?? "")) return;
  // npm passes SIGTERM only to its shell, and Debian's dies without passing it on.
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && quit(), LOOK_MS).unref();
}
