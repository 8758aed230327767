#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { BadInput } from "./bad-input.ts";

const BAD_INPUT = 2;

// Each command is imported only when it runs, so that `replay` does not wait for a web server to load.
const program = new Command("stackade").description("A falling-block arcade cabinet.").exitOverride();

program
  .command("check")
  .description("Check a config, and print it as JSON with every default filled in")
  .argument("[file]", "the config (default: cabinet-config.json in this folder)")
  .action(async (file) => (await import("./commands/check.ts")).check(file));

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

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof BadInput) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
