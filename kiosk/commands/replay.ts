import { readFileSync } from "node:fs";
import { playFalling } from "../../src/replay/falling.ts";
import { replaySchema } from "../../src/replay/format.ts";
import { playTower } from "../../src/replay/tower.ts";

export function replay(file: string, _options: { json?: boolean }): void {
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const parsed = replaySchema.parse(JSON.parse(line));
    console.log(JSON.stringify(parsed.mode === "tower" ? playTower(parsed) : playFalling(parsed)));
  }
}
