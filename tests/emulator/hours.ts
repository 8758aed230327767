import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DATA_FOLDER } from "../../kiosk/install/places.ts";
import { BOOT_MS, see, shareOf, until } from "./operator.ts";
import type { Pc } from "./pc.ts";
import { addSection, removeSection } from "./settings.ts";

const WATCH_MS = 60_000;

/** Dim print on black, which is too dark to be read. */
async function showsSign(pc: Pc): Promise<boolean> {
  const picture = await pc.screenshot("closed");
  const above = (level: number): number => shareOf(picture, (...colours) => Math.max(...colours) > level);
  return above(130) === 0 && above(30) > 0.002 && above(0) < 0.1;
}

/** It needs a credit and a cabinet that is stopped, and leaves it running, with no hours set. */
export async function hours(pc: Pc): Promise<void> {
  const browsers = async (): Promise<number> =>
    Number(await pc.shell(`grep -c 'Browser started' ${DATA_FOLDER}/logs/host.log`));
  const day = await pc.shell("LC_ALL=C date -d '+3 days' +%a");
  const before = await browsers();
  await addSection(pc, "hours", { open: [{ days: [day.toLowerCase()] }] });
  await pc.shell("systemctl start stackade");
  await until("the closed sign", () => showsSign(pc), BOOT_MS);
  const started = await browsers();
  assert.ok(started > before, "The log does not tell of the browser.");
  await sleep(WATCH_MS);
  await until("the sign to be there still", () => showsSign(pc));
  await removeSection(pc);
  await see(pc, /PRESS START/);
  assert.equal(await browsers(), started, "The browser was started again.");
}
