import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

// The machine's time zone and clock, which systemd sets for us by leave of the polkit rule that `install` writes.

/** The zones that are in use today, at least one for each country. systemd's own list is full of old names. */
export function timeZones(table = "/usr/share/zoneinfo/zone.tab"): string[] {
  const rows = readFileSync(table, "utf8").split("\n");
  return rows.flatMap((row) => (row.startsWith("#") ? [] : (row.split("\t")[2] ?? []))).sort();
}

export function timeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

async function timedatectl(...words: string[]): Promise<string> {
  const run = promisify(execFile)("timedatectl", ["--no-ask-password", ...words], { timeout: 60_000 });
  const { stdout } = await run.catch((error) => Promise.reject(new Error(error.stderr?.trim() || error.message)));
  return stdout.trim();
}

export async function setTimeZone(zone: string): Promise<void> {
  await timedatectl("set-timezone", "--", zone);
  // Node looks the zone up again only when this variable is touched. The browser notices by itself.
  process.env.TZ = zone;
  delete process.env.TZ;
}

/** `local` is like "2026-12-25 19:30". */
export async function setClock(local: string): Promise<void> {
  // systemd refuses while network time is on, even on a machine that has no network.
  const usesNetwork = (await timedatectl("show", "--value", "--property=NTP")) === "yes";
  if (usesNetwork) await timedatectl("set-ntp", "false");
  try {
    await timedatectl("set-time", `${local}:00`);
  } finally {
    if (usesNetwork) await timedatectl("set-ntp", "true");
  }
}
