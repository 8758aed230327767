import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import type { Audit } from "../../kiosk/books/audit.ts";
import type { SavedGame } from "../../src/protocol/books.ts";
import type { Switch } from "./encoder.ts";
import type { Pc } from "./pc.ts";

// Someone at the emulated cabinet, who goes by what is on its screen and in its books.

/** With no acceleration, on a busy machine, a boot has taken ten minutes. */
export const BOOT_MS = 20 * 60_000;
const ANSWER_MS = 3 * 60_000;
const ENLARGE = 2;

export async function until<Found>(
  what: string,
  look: () => Promise<Found>,
  ms = ANSWER_MS,
): Promise<NonNullable<Found>> {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(ms > ANSWER_MS ? 3000 : 300)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited ${ms / 1000} s for ${what}.`);
}

/** Dark print on white, and larger, as Tesseract likes it. */
function asPrint(screenshot: Buffer): Buffer {
  const { width, height, data } = PNG.sync.read(screenshot);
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

/** The words on the screen, in capitals. */
export async function readScreen(pc: Pc): Promise<string> {
  const print = asPrint(await pc.screenshot());
  return new Promise((resolve, reject) => {
    const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
    execFile("tesseract", ["-", "-", "--psm", "11", "-c", "tessedit_do_invert=0"], { env }, (error, text) =>
      error ? reject(error) : resolve(text.replace(/\s+/g, " ").toUpperCase()),
    ).stdin!.end(print);
  });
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
    for (const end = Date.now() + 8000; Date.now() < end; ) if (!before.test(await readScreen(pc))) return true;
    return false;
  });
}

/** Moves down a list until the line with this hint is chosen. */
export async function goTo(pc: Pc, hint: RegExp, way: Switch = "down"): Promise<void> {
  await see(pc, hint, undefined, () => pc.panel.press(way).then(() => sleep(1000)));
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

const READ_BOOKS = `const from = (name) => import("/opt/stackade/current/dist/node/kiosk/books/" + name + ".js");
const [open, audit, games] = await Promise.all(["open", "audit", "games"].map(from));
const store = open.openForReading(open.booksFile("/var/lib/stackade"));
console.log(JSON.stringify({ ...audit.auditOf(store, Date.now()), saved: games.savedGames(store) }));`;

export async function readBooks(pc: Pc): Promise<Audit & { saved: SavedGame[] }> {
  return JSON.parse(
    await pc.shell(`runuser -u stackade -- /opt/stackade/current/node --input-type=module -e '${READ_BOOKS}'`),
  );
}

/** One figure of the books from /metrics, which is far quicker than starting Node in the PC. */
export async function metric(pc: Pc, name: string): Promise<number> {
  const text = await pc.shell(`exec 3<>/dev/tcp/127.0.0.1/7440
    printf 'GET /metrics HTTP/1.0\\r\\nHost: 127.0.0.1:7440\\r\\n\\r\\n' >&3; cat <&3`);
  const rows = [...text.matchAll(new RegExp(`^stackade_${name}(?:\\{.*\\})? (\\S+)$`, "gm"))];
  return rows.reduce((sum, [, value]) => sum + Number(value), 0);
}
