import { mkdtempSync } from "node:fs";
import { lstat, readdir, rm } from "node:fs/promises";
import { tmpdir, uptime } from "node:os";
import { join } from "node:path";

// A profile left by a power cut brings a stale lock or a "restore pages" bubble, so each is used once.

/** Makes an empty profile, named for this host's process. */
export function makeProfile(): string {
  return mkdtempSync(join(tmpdir(), `stackade-browser-${process.pid}-`));
}

/** Never fails: what stays behind goes in a later sweep. */
export async function removeProfile(profile: string): Promise<void> {
  await rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes this user's profiles whose hosts have gone. */
export async function sweepProfiles(folder: string = tmpdir()): Promise<void> {
  const bootedAt = Date.now() - uptime() * 1000;
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = /^stackade-browser-(\d+)-\w{6}$/.exec(name)?.[1];
    const found = pid === undefined ? null : await lstat(join(folder, name)).catch(() => null);
    if (!found?.isDirectory() || found.uid !== (process.getuid?.() ?? found.uid)) continue;
    // After a reboot, the number may belong to another process.
    if (found.mtimeMs < bootedAt || !isRunning(Number(pid))) await removeProfile(join(folder, name));
  }
}
