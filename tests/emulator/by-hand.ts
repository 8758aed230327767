// `npm run emulator`: boots the image, and works its panel by commands on standard input, one a line.
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { SWITCHES, type Switch } from "./encoder.ts";
import { missingPackages, Pc } from "./pc.ts";

const HELP = `${SWITCHES.join(", ")}: press that switch. "a 3000" holds it for 3000 ms, and "a+b+x 3000" holds three
look [NAME]: save the screen as NAME.png      wait SECONDS
stick in, stick out: a USB stick              screen off, screen on: the monitor
cut: pull the plug, and switch on again       sh COMMAND: run it as root in the PC
quit`;

const { image, folder } = new Command("npm run emulator --")
  .option("--image <file>", "the disk image", "data/stackade.img")
  .option("--folder <dir>", "where the PC's disk and screenshots are kept. Delete it for a new PC", "data/emulator")
  .addHelpText("after", `\n${HELP}`)
  .parse()
  .opts<{ image: string; folder: string }>();

const missing = missingPackages();
if (missing.length > 0) throw new Error(`Packages are missing: sudo apt install ${missing.join(" ")}`);
const pc = new Pc(resolve(image), resolve(folder));

async function obey(word: string, rest: string): Promise<unknown> {
  const names = word.split("+") as Switch[];
  if (names.every((name) => SWITCHES.includes(name)) && /^\d*$/.test(rest.trim())) {
    await Promise.all(names.map((name) => pc.panel.press(name, Number(rest) || undefined)));
    return;
  }
  if (word === "look") return pc.screenshot(rest || "screen").then(() => `${pc.folder}/${rest || "screen"}.png`);
  if (word === "wait") return sleep(Number(rest) * 1000);
  if (word === "stick") return rest === "in" ? pc.plugInStick() : pc.pullOutStick();
  if (word === "screen") return pc.setScreen(rest === "on");
  if (word === "cut") return pc.pullThePlug().then(() => pc.powerOn());
  return word === "sh" ? pc.shell(rest) : HELP;
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void pc.close().then(() => process.exit(1)));
try {
  await pc.powerOn();
  console.log(`The PC is on.\n${HELP}`);
  for await (const line of createInterface(process.stdin)) {
    const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/.exec(line)!;
    if (word === "quit") break;
    const answer = await obey(word, rest).catch(String);
    console.log(`${answer === undefined ? "" : `${answer}\n`}done: ${word}`);
  }
} finally {
  await pc.close();
  process.stdin.destroy();
}
