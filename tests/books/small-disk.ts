import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";

/** Runs a command where it may mount a disk of its own, which goes when the command ends. Linux only. */
export const WITH_OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"] as const;

export function canMountDisks(): boolean {
  const [program, ...options] = WITH_OWN_MOUNTS;
  return spawnSync(program, [...options, "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;
}

/** A real file system of a fixed size. Call it only under `WITH_OWN_MOUNTS`. */
export function mountSmallDisk(folder: string, bytes: number) {
  mkdirSync(folder, { recursive: true });
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${bytes}`, "none", folder]);
  const filler = join(folder, "someone-elses-file");
  const free = (): number => statfsSync(folder).bavail * statfsSync(folder).bsize;
  return {
    free,
    /** Another program takes all that is free, but for `left` bytes. */
    fill: (left = 0) => appendFileSync(filler, Buffer.alloc(Math.max(0, free() - left))),
    unfill: () => rmSync(filler, { force: true }),
  };
}
