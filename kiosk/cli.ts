#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { LANGUAGES } from "../src/ui/phrases/languages.ts";
import { BadInput } from "./bad-input.ts";
import { DEFAULT_PORT, defaultDataFolder, wholeNumberUpTo } from "./options.ts";

const BAD_INPUT = 2;

// Each command is imported only when it runs, so that `replay` does not wait for a web server to load.
const program = new Command("stackade").description("A falling-block arcade cabinet.").exitOverride();

program
  .command("start")
  .description("Run the cabinet")
  .option("--config <file>", "the config (default: cabinet-config.json in this folder, or else in the data folder)")
  .option("--data <dir>", "where the books, backups and logs are kept", defaultDataFolder())
  .option("--port <n>", `0 picks one (default: ${DEFAULT_PORT}, or any if that is taken)`, wholeNumberUpTo(65_535))
  .option("--windowed", "open a window in place of filling the screen")
  .option("--no-browser", "only serve the page")
  .option("--headless", "run the browser with no screen")
  .addOption(new Option("--gpu <kind>", "the browser's WebGPU").choices(["auto", "software", "off"]).default("auto"))
  .option("--seed <n>", "the same games every time, for tests and score contests", wholeNumberUpTo(0xffff_ffff))
  .option("--kiosk", "an installed cabinet: a browser that is closed opens again")
  .option("--compositor", "run the cage compositor for the browser, on a Linux machine with no desktop")
  .option("--export-to <dir>", "where the service menu's export goes (default: a mounted USB stick)")
  .option("--page <dir>", "serve this build of the page in place of the one that came with the command")
  .action(async (options) => (await import("./commands/start.ts")).start(options));

program
  .command("audit")
  .description("Print the books, whether or not the cabinet is running")
  .option("--data <dir>", "the cabinet's data folder", defaultDataFolder())
  .addOption(new Option("--json", "print everything as JSON").conflicts("csv"))
  .addOption(
    new Option("--csv [style]", "print everything as CSV; european has semicolons and decimal commas").choices([
      "standard",
      "european",
    ]),
  )
  .action(async (options) => (await import("./commands/audit.ts")).audit(options));

program
  .command("scores")
  .description(
    "List the score tables, event nights and tournaments, or export replays, whether or not the cabinet is running",
  )
  .option("--data <dir>", "the cabinet's data folder", defaultDataFolder())
  .option("--json", "print it as JSON")
  .option("--mode <mode>", "only this mode's, such as marathon")
  .option("--event <day or id>", "only this event night or tournament, such as 2026-12-31")
  .option("--export <dir>", "write the replay of each score that would be listed into this folder")
  .addOption(
    new Option("--replay <id>", "print the replay of the score with this id").conflicts(["mode", "event", "export"]),
  )
  .action(async (options) => (await import("./commands/scores.ts")).scores(options));

program
  .command("check")
  .description("Check a config, and print it as JSON with every default filled in")
  .argument("[file]", "the config (default: cabinet-config.json in this folder)")
  .action(async (file) => (await import("./commands/check.ts")).check(file));

program
  .command("phrases")
  .description("List the phrases that a config can reword, by name")
  .argument("[search]", "only those with this in their name or their words")
  .option("--config <file>", "the config (default: cabinet-config.json in this folder)")
  .addOption(new Option("--language <code>", "(default: the config's)").choices(LANGUAGES))
  .option("--json", "print them as JSON")
  .action(async (search, options) => (await import("./commands/phrases.ts")).phrases(search, options));

program
  .command("init")
  .description("Write a commented config to start from. It never overwrites a file")
  .argument("[file]", "where to write it (default: cabinet-config.json in this folder)")
  .action(async (file) => (await import("./commands/init.ts")).init(file));

program
  .command("replay")
  .description("Play a replay with no screen, and print its result")
  .argument("<file>", "a replay, or a .jsonl file with one replay a line")
  .option("--json", "print the whole result as JSON")
  .action(async (file, options) => (await import("./commands/replay.ts")).replay(file, options));

program
  .command("install")
  .description("Make this Debian or Ubuntu machine a cabinet that starts at boot, or update one")
  .option("--dry-run", "only say what would be done")
  .option("--root <dir>", "install into this folder, such as a mounted disk, and leave this machine alone")
  .option("--rollback", "go back to the release that was installed before this one")
  .action(async (options) => (await import("./commands/install.ts")).install(options));

program
  .command("uninstall")
  .description("Undo install. The books and the config are kept")
  .option("--dry-run", "only say what would be done")
  .option("--root <dir>", "uninstall from this folder, and leave this machine alone")
  .action(async (options) => (await import("./commands/install.ts")).uninstall(options));

program
  .command("doctor")
  .description("Check the browser, renderer, devices, sound, outputs, disk and clock, and say how to mend each")
  .option("--config <file>", "the config (default: the installed one, or cabinet-config.json in this folder)")
  .option("--data <dir>", "the cabinet's data folder", defaultDataFolder())
  .option("--json", "print the findings as JSON")
  .action(async (options) => (await import("./commands/doctor.ts")).doctor(options));

program
  .command("venue")
  .description("Print each cabinet in the venue: up or down, takings today, plays and open faults")
  .option("--config <file>", "a config with a venue (default: the installed one, or cabinet-config.json here)")
  .addOption(new Option("--json", "print it as JSON").conflicts("forget"))
  .option("--forget <account/id>", "take a retired cabinet and its scores out of the venue")
  .action(async (options) => (await import("./commands/venue.ts")).venue(options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof BadInput) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
