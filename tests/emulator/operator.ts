import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { type Audit, auditOf } from "../../kiosk/books/audit.ts";
import { savedGames } from "../../kiosk/books/games.ts";
import { booksFile, openForReading } from "../../kiosk/books/open.ts";
import type { SavedGame } from "../../src/protocol/books.ts";
import type { Switch } from "./encoder.ts";
import type { Pc } from "./pc.ts";

// Someone at the emulated cabinet, who goes by what is on its screen and in its books.

/** With no acceleration, on a busy machine, a first boot has taken over twenty minutes. */
export const BOOT_MS = 40 * 60_000;
const ANSWER_MS = 5 * 60_000;
/** A press that has had no effect for this long was missed. */
const PATIENCE_MS = 30_000;
const ENLARGE = 2;

export async function until<Found>(
  what: string,
  look: () => Promise<Found>,
  ms = ANSWER_MS,
): Promise<NonNullable<Found>> {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(ms === BOOT_MS ? 3000 : 300)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited ${ms / 1000} s for ${what}.`);
}

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
}

/** Dark print on white, and larger, as Tesseract likes it. */
function asPrint({ width, height, data }: Picture): Buffer {
  const light = (x: number, y: number): number => {
    const at = 4 * (Math.min(height - 1, y) * width + Math.min(width - 1, x));
    return Math.max(data[at], data[at + 1], data[at + 2]);
  };
  const [wide, high] = [width * ENLARGE, height * ENLARGE];
  const print = Buffer.alloc(wide * high);
  for (let y = 0; y < high; y++) {
    for (let x = 0; x < wide; x++) {
      const [left, right, top, bottom] = [x >> 1, (x + 1) >> 1, y >> 1, (y + 1) >> 1];
      const mean = (light(left, top) + light(right, top) + light(left, bottom) + light(right, bottom)) / 4;
      print[y * wide + x] = 255 - Math.max(0, Math.min(255, (mean - 90) * 3));
    }
  }
  return Buffer.concat([Buffer.from(`P5 ${wide} ${high} 255\n`), print]);
}

/** The words in a picture, in capitals. */
function wordsIn(picture: Picture, layout: "sparse" | "line"): Promise<string> {
  const flags = ["--psm", layout === "sparse" ? "11" : "7", "-c", "tessedit_do_invert=0"];
  return new Promise((resolve, reject) => {
    execFile("tesseract", ["-", "-", ...flags], { env: { ...process.env, OMP_THREAD_LIMIT: "1" } }, (error, text) =>
      error ? reject(error) : resolve(text.replace(/\s+/g, " ").trim().toUpperCase()),
    ).stdin!.end(asPrint(picture));
  });
}

/** Reading takes the processor from the PC, so a screen that has not changed is not read again. */
let lastRead: { screenshot: Buffer; words: string } | undefined;

export async function readScreen(pc: Pc): Promise<string> {
  const screenshot = await pc.screenshot();
  if (!lastRead?.screenshot.equals(screenshot)) {
    lastRead = { screenshot, words: await wordsIn(PNG.sync.read(screenshot), "sparse") };
  }
  return lastRead.words;
}

/** The line of the service menu that is lit: the tallest band that is warm where the rest of the menu is blue. */
async function readChosenLine(pc: Pc): Promise<string> {
  const screen = PNG.sync.read(await pc.screenshot());
  const { width, height, data } = screen;
  const warmIn = (y: number): number[] =>
    [...Array(width).keys()].filter((x) => data[4 * (y * width + x)]! > data[4 * (y * width + x) + 2]! + 4);
  let [top, rows, from] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    if (warmIn(y).length < width / 4) from = y + 1;
    else if (y + 1 - from > rows) [top, rows] = [from, y + 1 - from];
  }
  if (rows < height / 40) return "";
  // Only the label: the outline, the arrow and any preview to its right would be read as letters.
  const warm = warmIn(top + 4);
  // The menu's own frame is warm too, so it takes more than a few pixels to show a line in the left column.
  const isOnRight = warm.filter((x) => x < width * 0.45).length < width / 20;
  const left = warm.find((x) => !isOnRight || x > width / 2)! + 6;
  const label = new PNG({ width: Math.floor(width * 0.42), height: rows - 6 });
  PNG.bitblt(screen, label, left, top + 3, label.width, label.height);
  return wordsIn(label, "line");
}

/** Waits for words on the screen, and gives all that is there. `meanwhile` is done after each look that finds none. */
export async function see(pc: Pc, words: RegExp, ms?: number, meanwhile?: (text: string) => unknown): Promise<string> {
  let text = "";
  const look = async (): Promise<string | null> => {
    text = await readScreen(pc);
    if (words.test(text)) return text;
    await meanwhile?.(text);
    return null;
  };
  return until(`${words} on the screen`, look, ms).catch((error) => {
    throw new Error(`${error.message} It says: ${text}`);
  });
}

/** Presses a switch, and waits until the screen has stopped saying `before`. It is pressed again if it was missed. */
export async function answer(pc: Pc, before: RegExp, name: Switch, holdMs?: number): Promise<void> {
  await see(pc, before);
  await until(`${name} to answer ${before}`, async () => {
    await pc.panel.press(name, holdMs);
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) if (!before.test(await readScreen(pc))) return true;
    return false;
  });
}

/** Moves through a list until this line is lit. */
export async function goTo(pc: Pc, label: RegExp, way: Switch = "down"): Promise<void> {
  const lines = new Set<string>();
  await until(`the line ${label}`, async () => {
    const line = await readChosenLine(pc);
    lines.add(line);
    // The screen may be a push behind.
    if (label.test(line)) return sleep(2000).then(async () => label.test(await readChosenLine(pc)));
    if (line === "") return false;
    await pc.panel.press(way);
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && (await readChosenLine(pc)) === line; )
      await sleep(300);
    return false;
  }).catch((error) => {
    throw new Error(`${error.message} The lines were read as: ${[...lines].join(" / ")}`);
  });
}

/** Chooses a line, and waits for the page that it leads to. */
export async function choose(pc: Pc, label: RegExp, next: RegExp, way?: Switch): Promise<string> {
  await goTo(pc, label, way);
  await pc.panel.press("a");
  return see(pc, next);
}

/** The share of the screen's pixels that pass a test. */
export function shareOf(screenshot: Buffer, test: (red: number, green: number, blue: number) => boolean): number {
  const { data } = PNG.sync.read(screenshot);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(test(data[at], data[at + 1], data[at + 2]));
  return count / (data.length / 4);
}

/** The loudest sample in a recording from the byte `from`, from 0 to 1. */
export function loudest(recording: string, from: number): number {
  const bytes = readFileSync(recording);
  let peak = 0;
  for (let at = Math.max(44, from - (from % 2)); at + 1 < bytes.length; at += 2) {
    peak = Math.max(peak, Math.abs(bytes.readInt16LE(at)));
  }
  return peak / 32768;
}

/** From a copy. Node takes so long to start in the PC that a game would run out of time while it was being looked at. */
export async function readBooks(pc: Pc): Promise<Audit & { saved: SavedGame[] }> {
  const copy = join(pc.folder, "books");
  const name = basename(booksFile(copy));
  const packed = await pc.shell(
    `cd /var/lib/stackade; tar c --warning=none ${name} ${name}-wal | gzip -1 | base64 -w0`,
  );
  rmSync(copy, { recursive: true, force: true });
  mkdirSync(copy);
  execFileSync("tar", ["xzm", "-C", copy], { input: Buffer.from(packed, "base64") });
  const store = openForReading(booksFile(copy));
  try {
    return { ...auditOf(store, Date.now()), saved: savedGames(store) };
  } finally {
    store.close();
  }
}

/** One figure of the books from /metrics. */
export async function metric(pc: Pc, name: string): Promise<number> {
  const text = await pc.shell(`exec 3<>/dev/tcp/127.0.0.1/7440
    printf 'GET /metrics HTTP/1.0\\r\\nHost: 127.0.0.1:7440\\r\\n\\r\\n' >&3; cat <&3`);
  const rows = [...text.matchAll(new RegExp(`^stackade_${name}(?:\\{.*\\})? (\\S+)$`, "gm"))];
  return rows.reduce((sum, [, value]) => sum + Number(value), 0);
}
