import { execFile } from "node:child_process";
import type { Part } from "./host.ts";

/** Under systemd, says when the host is ready and then that it is alive. A host that hangs stops saying so. */
export const feedWatchdog: Part = ({ events, log }) => {
  if (!process.env.NOTIFY_SOCKET) return;
  let timer: NodeJS.Timeout | undefined;
  let failed = false;

  // Node cannot write to a Unix datagram socket itself.
  function notify(state: string): void {
    execFile("systemd-notify", [state], (error) => {
      if (error !== null && !failed) log.warn(`systemd-notify failed: ${error.message}`);
      failed = error !== null;
    });
  }

  events.once("listening", () => {
    notify("READY=1");
    // WATCHDOG_PID is not looked at: under the first release's unit it names cage, whose child the host is.
    const limitMs = Number(process.env.WATCHDOG_USEC) / 1000;
    if (limitMs > 0) timer = setInterval(notify, limitMs / 4, "WATCHDOG=1");
  });
  return () => clearInterval(timer);
};
