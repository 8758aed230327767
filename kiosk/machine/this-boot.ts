import { readFileSync } from "node:fs";
import { uptime } from "node:os";

/** Differs each time that the machine is started. */
export function thisBoot(): string {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  } catch {
    return String(Math.round((Date.now() / 1000 - uptime()) / 60));
  }
}
