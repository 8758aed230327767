import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "./rig.ts";
import { canMountDisks, WITH_OWN_MOUNTS } from "./small-disk.ts";

const RUNS = Number(process.env.STACKADE_RECOVERIES ?? 5);
const isReal = canMountDisks();
const disk = isReal ? "real" : "simulated";

test(`a kill or a ${disk} full disk at any step of a backup or restore loses nothing`, {
  timeout: 30_000 * RUNS,
}, () => {
  const script = fileURLToPath(new URL("second-fault.ts", import.meta.url));
  const node = [process.execPath, "--import", "tsx", script, temporaryFolder(), disk, String(RUNS)];
  const [program, ...args] = isReal ? [...WITH_OWN_MOUNTS, ...node] : node;
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  const { kills, fullDisks, failures } = JSON.parse(stdout);
  expect(Math.min(kills, fullDisks)).toBeGreaterThan(20 * RUNS);
  expect(failures).toBeGreaterThan(5 * RUNS);
});
