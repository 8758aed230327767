import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../src/config/schema.ts";
import type { SettingChange } from "../../src/protocol/messages.ts";
import { BadInput } from "../bad-input.ts";
import type { Gpu } from "../browser/flags.ts";
import { CONFIG_NAME, findConfigFile, openConfig, saveSettings } from "../config-file.ts";
import { checkReadable } from "../files.ts";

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
  /** The file that `reload` would read. Until there has been one, it may turn up in either of the usual places. */
  locate(): string;
  /** Reads the file again. If it is broken or gone the settings stay, and `problem` says why unless `mayComplain` is false. */
  reload(mayComplain?: boolean): void;
}

export function openSettings({ config, data, gpu }: { config?: string; data: string; gpu: Gpu }): Settings {
  const search = (): string => findConfigFile(config) ?? join(data, CONFIG_NAME);
  let file = search();
  let hasHadFile = config !== undefined || existsSync(file);
  let current = openConfig(hasHadFile ? file : null, data);
  const locate = (): string => (hasHadFile ? file : search());

  function read(): typeof current {
    if (!hasHadFile && !existsSync(file)) return openConfig(null, data);
    try {
      return openConfig(file, data);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return { ...current, problem: error.message };
    }
  }

  function reload(mayComplain = true): void {
    file = locate();
    const reading = read();
    hasHadFile ||= reading.problem === null && existsSync(file);
    // The copy of the last good one may be older than what is in use, if the disk would not take it.
    if (reading.problem === null) current = reading;
    else if (mayComplain) current = { ...current, problem: reading.problem };
  }

  return {
    locate,
    reload,
    get file(): string {
      return file;
    },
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
    save(changes): void {
      const barred = changes.find(({ path }) => FILE_ONLY.includes(path[0]));
      if (barred) throw new BadInput(`${barred.path[0]} can be set only in the config file.`);
      file = locate();
      // Or a new file would hold this one change, and lose all the rest. An editor moves the file aside as it saves.
      if (hasHadFile) checkReadable(file, Infinity);
      saveSettings(file, changes);
      reload();
    },
  };
}
