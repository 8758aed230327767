// The time and memory that `stackade replay` takes to refuse the worst files, beside a good one. Run `npm run build` first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MEGABYTE } from "../../kiosk/files.ts";
import { CLI } from "../support/host.ts";

const REPORT_USE = `data:text/javascript,process.on("exit",()=>console.error("\\n"+JSON.stringify(process.resourceUsage())))`;
const BYTES = 3 * MEGABYTE;

const many = (item: string): string => `${item},`.repeat(BYTES / (item.length + 1)) + item;
const solo = (inputs: string): string => `{"format":1,"mode":"marathon","seed":1,"players":[{"inputs":[${inputs}]}]}`;
const tower = (turns: string): string =>
  `{"format":1,"mode":"tower","seed":1,"players":[{"turns":[${turns}]},{"turns":[]}]}`;

const FILES: Record<string, () => string> = {
  "3 MB that is sound.json": () => solo(many('[1,"left"]')),
  "3 MB of numbers.json": () => solo(many("1")),
  "3 MB of empty lists.json": () => solo(many("[]")),
  "3 MB of groups.json": () => solo(many("{}")),
  "3 MB of swapped pairs.json": () => solo(many('["",1]')),
  "3 MB of wrong buttons.json": () => solo(many('[1,"x"]')),
  "3 MB wrong from half-way.json": () => solo(`${'[1,""],'.repeat(BYTES / 14)}${"1,".repeat(BYTES / 4)}1`),
  "3 MB of wrong turns.json": () => tower(many("1")),
  "3 MB of unknown keys.json": () =>
    solo("").replace("{", `{${Array.from({ length: BYTES / 10 }, (_, key) => `"${key}":1`)},`),
  "3 MB of blank lines.json": () => solo(`${"\n".repeat(BYTES)}${"1,".repeat(30)}1`),
  "200 MB of blank lines.jsonl": () => "\n".repeat(200 * MEGABYTE),
  "200 MB of blank lines.json": () => "\r\n".repeat(100 * MEGABYTE),
  "200 MB of comments.jsonl": () => "//\r\n".repeat(50 * MEGABYTE),
  "200 MB on one line.jsonl": () => "1,".repeat(100 * MEGABYTE),
};

const folder = mkdtempSync(join(tmpdir(), "stackade-bench-"));
try {
  const rows = Object.entries(FILES).map(([name, text]) => {
    const file = join(folder, name);
    writeFileSync(file, text());
    const command = ["--import", REPORT_USE, process.argv[2] ?? CLI, "replay", file];
    const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
    rmSync(file);
    const use = JSON.parse(/^{"userCPUTime.*/m.exec(stderr)?.[0] ?? "{}");
    return { name, status, seconds: (use.userCPUTime + use.systemCPUTime) / 1e6, megabytes: use.maxRSS / 1024 };
  });
  console.table(
    rows.map(({ name, status, seconds, megabytes }) => ({
      file: name,
      status,
      "processor seconds": Number(seconds.toFixed(2)),
      "times the sound one": Number((seconds / rows[0]!.seconds).toFixed(1)),
      "peak MB": Math.round(megabytes),
    })),
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
