import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SoundOutput } from "../../src/protocol/machine.ts";
import { writeAtomically } from "../files.ts";

// Which socket the sound comes out of, on a machine with ALSA and no sound server.

const CHOICE_NAME = "sound-output.txt";
/** A card's name and a device's number. A card's own number can change from one boot to the next. */
const OUTPUT_ID = /^(\w{1,32}),(\d{1,3})$/;

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

function kindOf(driver: string, name: string): SoundOutput["kind"] {
  if (/HDMI|DisplayPort|\bDP\b/i.test(name)) return "screen";
  if (driver === "USB-Audio") return "usb";
  return /Digital|IEC958|S\/?PDIF/i.test(name) ? "digital" : "speakers";
}

export function soundOutputs(root = "/"): SoundOutput[] {
  const cards = [...textOf(join(root, "proc/asound/cards")).matchAll(/^\s*(\d+) \[(\w+) *\]: (.*?) - (.*)$/gm)];
  const devices = [...textOf(join(root, "proc/asound/pcm")).matchAll(/^(\d+)-(\d+): (.*?) : (.*?) ?: playback/gm)];
  return cards.flatMap(([, number, card, driver = "", cardName = ""]) =>
    devices
      .filter(([, onCard]) => Number(onCard) === Number(number))
      .map(([, , device, id = "", name]) => {
        const kind = kindOf(driver, id);
        return { id: `${card},${Number(device)}`, kind, name: kind === "usb" ? cardName : name || id };
      }),
  );
}

/** The output that the operator chose, or null for the system's default. */
export function chosenOutput(dataFolder: string): string | null {
  const id = textOf(join(dataFolder, CHOICE_NAME)).trim();
  return OUTPUT_ID.test(id) ? id : null;
}

export function chooseOutput(dataFolder: string, id: string): void {
  writeAtomically(join(dataFolder, CHOICE_NAME), Buffer.from(`${id}\n`), 0o644);
}

/** ALSA's name for an output, through its mixer so that the browser and the test chime can both have it open. */
export function alsaDevice(id: string): string {
  const [card, device] = id.split(",");
  return `plug:"dmix:CARD=${card},DEV=${device}"`;
}

/** Resolves with what the program said if it failed, and otherwise with null. */
function feed(program: string, words: string[], input: string | Buffer): Promise<string | null> {
  return new Promise((resolve) => {
    const child = execFile(program, words, { timeout: 30_000 }, (error, _, said) =>
      resolve(error && (said.trim() || error.message)),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** Many cards start muted or nearly so. The cabinet's own volumes are applied before the sound gets here. */
export async function unmute(id: string): Promise<void> {
  const levels = ["Master", "PCM", "Speaker", "Headphone", "Front"].map((name) => `sset ${name} playback 0dB unmute`);
  const switches = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => `sset IEC958,${index} on`);
  // No card has them all, and amixer passes over the ones that it lacks.
  await feed("amixer", ["--quiet", "--card", id.split(",")[0]!, "--stdin"], `${[...levels, ...switches].join("\n")}\n`);
}

const RATE = 48_000;
const CHIME_HZ = [523, 659, 784, 1047];
const NOTE_SAMPLES = RATE / 4;
/** A monitor's speakers take a moment to wake. */
const SILENT_SAMPLES = RATE / 2;

/** Plays four rising notes. Resolves with why it could not, or with null. */
export function playChime(id: string): Promise<string | null> {
  const samples = Int16Array.from({ length: SILENT_SAMPLES + CHIME_HZ.length * NOTE_SAMPLES }, (_, index) => {
    const at = index - SILENT_SAMPLES;
    const [hz = 0, fade] = [CHIME_HZ[Math.floor(at / NOTE_SAMPLES)], 1 - (at % NOTE_SAMPLES) / NOTE_SAMPLES];
    return 8000 * fade * Math.sin((2 * Math.PI * hz * at) / RATE);
  });
  const format = ["--file-type=raw", "--format=S16_LE", `--rate=${RATE}`];
  return feed("aplay", ["--quiet", `--device=${alsaDevice(id)}`, ...format], Buffer.from(samples.buffer));
}
