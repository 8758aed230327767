// Runs every benchmark of feel in turn, and then lists their figures together.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { VERDICT } from "./verdict.ts";

const BENCHMARKS = ["frame", "paint", "versus", "lag", "sampling", "engine", "load"];

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]!.toFixed(1)}\n`);
const verdicts = BENCHMARKS.flatMap((name) => {
  console.log(`bench:${name}`);
  const script = fileURLToPath(new URL(`./${name}.ts`, import.meta.url));
  const { stdout, status } = spawnSync(process.execPath, [...process.execArgv, script], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  console.log(stdout);
  if (status === 0) return stdout.split("\n").filter((line) => VERDICT.test(line));
  process.exitCode = 1;
  return [`FAILED bench:${name} did not finish`];
});
console.log(verdicts.join("\n"));
