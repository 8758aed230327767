import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../src/config/schema.ts";
import type { SettingChange } from "../../src/protocol/messages.ts";
import { BadInput } from "../bad-input.ts";
import type { Gpu } from "../browser/flags.ts";
import { CONFIG_NAME, findConfigFile, openConfig, saveSettings } from "../config-file.ts";

/** These name programs to run and places on the network, so only someone who can edit the file may set them. */
const FILE_ONLY: readonly unknown[] = ["browser", "venue", "metrics"];

export interface Settings {
  /** Where they are saved, whether or not it exists yet. Pictures are found from its folder. */
  readonly file: string;
  readonly config: Config;
  /** What is wrong with the file, when the last good one is in use. */
  readonly problem: string | null;
  /** About what is valid in the file, but may not be what was meant. */
  readonly warnings: readonly string[];
  /** The config as the page may see it. */
  forPage(): Config;
  /** Throws `BadInput`, and changes nothing, if it cannot. */
  save(changes: readonly SettingChange[]): void;
  /** Reads the file again, after it has been replaced. */
  reload(): void;
}

export function openSettings({ config, data, gpu }: { config?: string; data: string; gpu: Gpu }): Settings {
  const found = findConfigFile(config);
  const file = found ?? join(data, CONFIG_NAME);
  let current = openConfig(found ?? (existsSync(file) ? file : null), data);
  return {
    file,
    get config(): Config {
      return current.config;
    },
    get problem(): string | null {
      return current.problem;
    },
    get warnings(): readonly string[] {
      return current.warnings;
    },
    forPage(): Config {
      // The keys keep their order, or the page would take the echo of its own change for another.
      const { venue: _, ...rest } = current.config;
      const { display } = rest;
      const renderer = gpu === "software" && display.renderer === "auto" ? "webgpu" : display.renderer;
      return { ...rest, display: { ...display, renderer } };
    },
    reload(): void {
      current = openConfig(file, data);
    },
    save(changes): void {
      const barred = changes.find(({ path }) => FILE_ONLY.includes(path[0]));
      if (barred) throw new BadInput(`${barred.path[0]} can be set only in the config file.`);
      // Or a new file would hold this one change, and lose all the rest.
      if (current.problem !== null && !existsSync(file)) throw new BadInput(current.problem);
      saveSettings(file, changes);
      current = openConfig(file, data);
    },
  };
}
