import { LETTERS } from "../../../engine/tetrimino.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { block, panel } from "../../../ui/primitives.ts";
import { mix } from "../../../ui/theme.ts";

// The five rivals' faces, in blocks. A letter is that Tetrimino's colour, w is white and # is dark.

export type Mood = "calm" | "blink" | "gloat" | "hurt" | "sweat" | "lose";

export const FACE_COLUMNS = 13;
export const FACE_ROWS = 14;

/** The left eye, which the right one mirrors, and the mouth. A dot lets the head show. */
interface Expression {
  readonly eye: readonly string[];
  readonly mouth: readonly string[];
}

const EYE = { row: 5, left: 2, right: 10 } as const;
const MOUTH = { row: 9, left: 3 } as const;

// biome-ignore format: pictures
const RIVALS: readonly (Expression & { readonly head: readonly string[] })[] = [
  { // A jellyfish from the deep sea.
    head: [
      ".............",
      "....IIIII....",
      "..IIwwIIIII..",
      ".IIwIIIIIIII.",
      ".IIIIIIIIIII.",
      "IIIIIIIIIIIII",
      "IIIIIIIIIIIII",
      "IIIIIIIIIIIII",
      "ITTIIIIIIITTI",
      "IIIIIIIIIIIII",
      "IIIIIIIIIIIII",
      ".IIIIIIIIIII.",
      ".J.J.J.J.J.J.",
      "J..J.J.J.J..J",
    ],
    eye: ["..##", "..##", "..##"], mouth: ["..#.#..", "...#...", "......."],
  },
  { // A cactus from the desert.
    head: [
      "....LL.LL....",
      "....LLLLL....",
      "L...ZZZZZ...L",
      "LLLLLLLLLLLLL",
      "..SSSSSSSSS..",
      ".SSSSSSSSSSS.",
      "OSSSSSSSSSSSO",
      ".SSSSSSSSSSS.",
      ".SSSSSSSSSSS.",
      "OSSSSSSSSSSSO",
      ".SSSSSSSSSSS.",
      ".SSSSSSSSSSS.",
      "..SSSSSSSSS..",
      "..ZZZZZZZZZ..",
    ],
    eye: ["....", ".###", "..##"], mouth: ["......#", ".#####.", "......."],
  },
  { // A cat from the city.
    head: [
      "TT.........TT",
      "TZT.......TZT",
      "TZZT.....TZZT",
      "TTTTTTTTTTTTT",
      "TTTTTTTTTTTTT",
      "TTTTTTTTTTTTT",
      "TTTTTTTTTTTTT",
      "TTTTTTTTTTTTT",
      "wwTTTTZTTTTww",
      "TTTTTTTTTTTTT",
      "wwTTTTTTTTTww",
      ".TTTTTTTTTTT.",
      "..TTTTTTTTT..",
      "...IIIOIII...",
    ],
    eye: ["##..", "OO#O", ".O#O"], mouth: [".#.#.#.", "..#.#..", "......."],
  },
  { // An owl from under the aurora.
    head: [
      "w...........w",
      "Jw.........wJ",
      "JJwJJJJJJJwJJ",
      ".JJwwJJJwwJJ.",
      "JJJJJwJwJJJJJ",
      "JIIIIIJIIIIIJ",
      "JIIIIIJIIIIIJ",
      "JIIIIIJIIIIIJ",
      "JJIIIILIIIIJJ",
      "JJIIIIIIIIIJJ",
      "JJIIIIIIIIIJJ",
      ".JJIIIIIIIJJ.",
      ".JJJJJJJJJJJ.",
      "..JwJwJwJwJ..",
    ],
    eye: ["####", "w##w", "wwww"], mouth: ["..LLL..", "...L...", "......."],
  },
  { // The king of a star.
    head: [
      "Z..Z..Z..Z..Z",
      "ZZ.ZZZLZZZ.ZZ",
      ".ZLLLLLLLLLZ.",
      "ZLLOOOOOOOLLZ",
      ".LOOOOOOOOOL.",
      "ZOOOOOOOOOOOZ",
      "LOOOOOOOOOOOL",
      "ZOOOOOOOOOOOZ",
      "LOOOOOOOOOOOL",
      "ZOOOOOOOOOOOZ",
      ".LOOOOOOOOOL.",
      "ZLOOOOOOOOOLZ",
      ".ZLLOOOOOLLZ.",
      "Z..ZLZLZLZ..Z",
    ],
    eye: ["##..", ".###", ".#w#"], mouth: ["#.....#", ".#w#w#.", "..###.."],
  },
];

// biome-ignore format: pictures
const EXPRESSIONS: Record<Exclude<Mood, "calm" | "blink">, Expression> = {
  gloat: { eye: ["..#.", ".#.#", "...."], mouth: ["#######", "#wwwww#", ".#####."] },
  hurt:  { eye: [".#..", "..##", ".#.."], mouth: ["..###..", "..#Z#..", "..###.."] },
  sweat: { eye: ["www.", "w#w.", "www."], mouth: [".......", ".#.#.#.", "#.#.#.#"] },
  lose:  { eye: [".#.#", "..#.", ".#.#"], mouth: [".......", ".#####.", "#...ZZ#"] },
};
const SHUT_EYE = ["....", "....", ".###"];

function compose(head: readonly string[], { eye, mouth }: Expression): string {
  const rows = head.map((row) => [...row]);
  const stamp = (lines: readonly string[], top: number, left: number, step: number): void =>
    lines.forEach((line, down) => {
      for (const [across, mark] of [...line].entries())
        if (mark !== ".") rows[top + down]![left + step * across] = mark;
    });
  stamp(eye, EYE.row, EYE.left, 1);
  stamp(eye, EYE.row, EYE.right, -1);
  stamp(mouth, MOUTH.row, MOUTH.left, 1);
  return rows.flat().join("");
}

const FACES: readonly Record<Mood, string>[] = RIVALS.map(({ head, eye, mouth }) => ({
  calm: compose(head, { eye, mouth }),
  blink: compose(head, { eye: SHUT_EYE, mouth }),
  gloat: compose(head, EXPRESSIONS.gloat),
  hurt: compose(head, EXPRESSIONS.hurt),
  sweat: compose(head, EXPRESSIONS.sweat),
  lose: compose(head, EXPRESSIONS.lose),
}));

const DRIP_TICKS = 50;
const BEATEN_LIGHT = -0.4;
/** How many rows above its place a block starts, as a face is built. */
const FALL_ROWS = 5;

/** Below this a block's edges drown the expression, so it is drawn flat. */
const LEAST_BLOCK_PIXELS = 10;

function flatColour(p: Painter, mark: string, mood: Mood): Colour {
  return mix(p.palette[LETTERS.indexOf(mark) + 1]!, p.theme.night, mood === "lose" ? -BEATEN_LIGHT : 0.1);
}

/** In units: how far the head has moved, to breathe, laugh or shudder. */
function bobOf(p: Painter, mood: Mood, cell: number): number {
  if (p.reducedMotion || mood === "lose") return 0;
  const period = mood === "gloat" ? 24 : mood === "calm" || mood === "blink" ? 120 : 30;
  return Math.round(cell * (mood === "gloat" ? 0.35 : 0.15) * Math.sin((2 * Math.PI * p.now) / period));
}

function drawSweat(p: Painter, left: number, top: number, cell: number): void {
  for (let drop = 0; drop < 2; drop++) {
    const fallen = p.reducedMotion ? 0.3 * drop : (p.now / DRIP_TICKS + drop / 2) % 1;
    const x = left + (drop === 0 ? 11 : 1) * cell;
    const y = top + Math.round((2 + 5 * fallen) * cell);
    const rim = Math.max(1, cell >> 3);
    panel(p, x - 2 * rim, y - rim, cell + 4 * rim, 2 * cell + 2 * rim, p.theme.night, cell);
    panel(p, x - rim, y, cell + 2 * rim, 2 * cell, p.theme.white, cell, p.theme.diamond);
  }
}

/** A rival's face about x, down from `top`. Under 100, `built` has its blocks still falling into place, lowest first. */
export function drawFace(
  p: Painter,
  rival: number,
  mood: Mood,
  x: number,
  top: number,
  size: number,
  built = 100,
): void {
  // In whole pixels, so that the blocks meet exactly, and so that passing their places makes no garbage.
  const { scale } = p;
  const cell = Math.max(1, Math.floor(size * scale)) | 0;
  const marks = FACES[rival]![mood];
  const left = Math.round(x * scale - (FACE_COLUMNS * cell) / 2) | 0;
  const y = Math.round((top + bobOf(p, mood, size)) * scale + (FACE_ROWS * (size * scale - cell)) / 2) | 0;
  p.scale = 1;
  for (let index = 0; index < marks.length; index++) {
    const mark = marks[index]!;
    if (mark === ".") continue;
    const column = index % FACE_COLUMNS;
    const row = (index - column) / FACE_COLUMNS;
    const toFall = Math.max(0, (FACE_ROWS - row) * 5 + ((column * 7) % 11) + 20 - built) / 20;
    if (toFall >= 1) continue;
    const across = left + column * cell;
    const down = (y + row * cell - Math.round(FALL_ROWS * toFall * toFall * cell)) | 0;
    if (mark === "#") panel(p, across, down, cell, cell, p.theme.night);
    else if (mark === "w") panel(p, across, down, cell, cell, mood === "lose" ? p.theme.dim : p.theme.white);
    else if (cell < LEAST_BLOCK_PIXELS) panel(p, across, down, cell, cell, flatColour(p, mark, mood));
    else block(p, LETTERS.indexOf(mark) + 1, across, down, cell, mood === "lose" ? BEATEN_LIGHT : 0);
  }
  p.scale = scale;
  if (mood === "sweat") drawSweat(p, Math.round(left / scale), Math.round(y / scale), Math.round(cell / scale));
}
