import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FirstBoot, firstBootSchema } from "../../src/protocol/machine.ts";
import { writeAtomically } from "../files.ts";
import { FIRST_BOOT_NAME } from "../install/places.ts";
import type { ConfigFile } from "./settings-copy.ts";

// A cabinet is in its first boot for as long as there is a note beside its config. `install` and the image leave one.

function noteFile({ file }: ConfigFile): string {
  return join(dirname(file), FIRST_BOOT_NAME);
}

export function readFirstBoot(settings: ConfigFile): FirstBoot | null {
  const file = noteFile(settings);
  if (!existsSync(file)) return null;
  let note: Partial<FirstBoot> = {};
  try {
    note = firstBootSchema.partial().parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    // A damaged note is one that has not been begun.
  }
  // Someone who wrote a PIN into the config before the first boot has set the cabinet up by hand.
  if (note.step === undefined && settings.config.service.pin !== "") return null;
  return { step: note.step ?? "controls", tieEncoders: note.tieEncoders ?? false };
}

export function writeFirstBoot(settings: ConfigFile, reached: FirstBoot | null): void {
  const file = noteFile(settings);
  if (reached === null) rmSync(file, { force: true });
  else writeAtomically(file, Buffer.from(`${JSON.stringify(reached)}\n`), 0o644);
}
