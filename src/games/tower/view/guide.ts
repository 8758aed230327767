import { byObject } from "../../../ui/format.ts";
import type { Hint } from "../../../ui/hints.ts";
import { drawHints, HINT_PITCH, hint, hintRows } from "../../../ui/hints.ts";
import { type Box, narrowSpace, type Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { arrow, card, panel, Towards } from "../../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { createBox, setBox } from "../../../ui/viewports.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { TowerFigures } from "../rules/figures.ts";
import { createTower, fullRow, type Tower } from "../rules/tower.ts";
import { drawCard } from "./cards.ts";
import { diagram, diagramPixels } from "./diagrams.ts";
import { hintLists, hintsOf } from "./footer.ts";
import { CELL, drawContents, drawShaft, drawSquare, enterGrid, leaveGrid, lightRow, rowTop } from "./grid.ts";
import { CARD_HEIGHT, GAP } from "./layout.ts";
import { ticksIn } from "./moments.ts";
import { drawPill } from "./notices.ts";
import { personInTurn, type SeatedPlayer } from "./players.ts";

const PADDING = 24;
const HEADER = 150;
const WORDS_HEIGHT = 170;
const ENDS_GAP = 130;
const FRAME_TICKS = 100;
const FALL_TICKS = 40;
const pageHints = byObject((phrases: Phrases) => {
  const { skip, turnPage } = towerPhrases(phrases).guide;
  return { byHand: [hint(turnPage, "left", "right"), hint(skip, "hard")], timed: [hint(skip, "hard")] };
});
const bothEnds = byObject(({ layout }: TowerFigures) => [createTower(layout, false), createTower(layout, true)]);

const box = createBox();

/** From pictures side by side: the layout, and then each frame. */
function film(strip: string): Tower[] {
  const rows = strip
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const [icons, ...frames] = rows[0]!.map((_, index) => rows.map((row) => row[index]).join(" "));
  return frames.map((frame) => diagram(frame, icons));
}

// biome-ignore format: pictures
const FILMS = {
  rows: film(`
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  J.....  J....L  JIIIIL
      ......  JJJ...  JJJLLL  JJJLLL`),
  icons: film(`
      ......  ......  ......  ......
      .S....  ......  ......  ......
      ....m.  ......  ......  ....L.
      .O....  ......  OO....  OO..L.
      ......  ......  OO....  OO..LL`),
  minos: film(`
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  ......  ......  ..T...
      ......  J...OO  J...OO  JTTTOO
      ......  JJJ.OO  JJJ*OO  JJJ*OO`),
  diamonds: film(`
      ......  ......  ......  ......
      ......  ......  ......  ......
      ....d.  ......  ......  ....*.
      .d....  ....OO  .T..OO  .T..OO
      ......  ....OO  TTT.OO  TTT.OO`),
  out: film(`
      ......  ......  ......  ...OO.
      ......  ......  .T....  .T.OO.
      ......  ....L.  TTT.L.  TTT.L.
      ......  .SS.L.  .SS.L.  .SS.L.
      ......  SS..LL  SS..LL  SS..LL`),
};

interface GuidePage {
  readonly title: string;
  words(figures: TowerFigures): string;
  readonly hints: readonly Hint[];
  /** A film is towers shown one after another, each with one more thing landed. */
  readonly picture: readonly Tower[] | "cards" | "ends";
}

export const guidePages = byObject((phrases: Phrases): readonly GuidePage[] => {
  const { guide } = towerPhrases(phrases);
  const { guideAiming, guideMinos } = hintLists(phrases);
  return [
    {
      title: guide.rowsTitle,
      words: ({ rowPoints }) => guide.rows(rowPoints),
      hints: guideAiming,
      picture: FILMS.rows,
    },
    {
      title: guide.iconsTitle,
      words: ({ bonusPoints }) => guide.icons(bonusPoints),
      hints: guideAiming,
      picture: FILMS.icons,
    },
    { title: guide.minosTitle, words: () => guide.minos, hints: guideMinos, picture: FILMS.minos },
    { title: guide.tokensTitle, words: () => guide.tokens, hints: [], picture: "cards" },
    { title: guide.diamondsTitle, words: () => guide.diamonds, hints: [], picture: FILMS.diamonds },
    { title: guide.outTitle, words: () => guide.out, hints: [], picture: FILMS.out },
    { title: guide.endsTitle, words: () => guide.ends, hints: [], picture: "ends" },
  ];
});

/** A page of the first-time guide, with the controls as this cabinet has them. */
export function drawGuide(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[]): void {
  const { figures } = match.game;
  const { title, words, hints: controls, picture } = guidePages(p.phrases)[match.guidePage]!;
  const turning = pageHints(p.phrases)[match.setup.guide === "by-hand" ? "byHand" : "timed"];
  const seat = personInTurn(match, players);
  const legend = players[seat]?.legend ?? null;
  const hints = legend === null ? controls : hintsOf(p, players[seat]!, controls);

  narrowSpace(p, 1240, 1300);
  const middle = p.width >> 1;
  const room = p.width - 2 * PADDING;
  card(p, 0, 0, p.width, p.height);
  drawPageBars(p, match);
  heading(p, title, middle, 92, Size.large + 8, p.theme.gold, room);
  const skipTop = p.height - HINT_PITCH * (legend === null ? 1 : hintRows(p, legend, turning, room)) - 14;
  const hintsTop = skipTop - 20 - (legend === null ? 0 : HINT_PITCH * hintRows(p, legend, hints, room));
  const wordsTop = hintsTop - WORDS_HEIGHT - (p.width < 880 ? 60 : 0);
  setBox(box, PADDING, HEADER, room, wordsTop - HEADER);
  if (picture === "cards") drawCards(p, match, players);
  else if (picture === "ends") drawEnds(p, box, bothEnds(figures));
  else drawFilm(p, box, picture, ticksIn(match));
  if (picture === FILMS.out && ticksIn(match) >= (picture.length - 1) * FRAME_TICKS) {
    drawPill(p, box, box.y + (box.height >> 1), towerPhrases(p.phrases).seat.out, p.theme.danger);
  }
  centred(p, words(figures), PADDING, wordsTop, room, hintsTop - wordsTop, Size.body, p.theme.white);
  if (legend === null) return;
  drawHints(p, legend, hints, middle, hintsTop, room);
  panel(p, PADDING, skipTop - 8, room, 2, p.theme.line);
  if (!match.chairs[seat]!.ready) drawHints(p, legend, turning, middle, skipTop + 4, room);
  else
    text(
      p,
      towerPhrases(p.phrases).guide.isReady(players[seat]!.name),
      middle,
      skipTop + 32,
      Size.small,
      players[seat]!.ink,
      Align.centre,
      room,
    );
}

/** A bar for each page, which fills as its time runs. */
function drawPageBars(p: Painter, match: TowerMatch): void {
  const { guidePage: index, guidePages: pages } = match;
  const pitch = Math.floor((p.width - 2 * PADDING + GAP) / pages);
  for (let page = 0; page < pages; page++) {
    const width = pitch - GAP;
    const filled = page < index ? width : Math.round((width * ticksIn(match)) / match.phaseTicks);
    panel(p, PADDING + page * pitch, 22, width, 10, p.theme.line, 5);
    if (page <= index) panel(p, PADDING + page * pitch, 22, filled, 10, p.theme.accent, 5);
  }
}

function drawCards(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[]): void {
  const { length } = match.game.cards;
  const width = Math.min(box.width, 720);
  const height = Math.max(CARD_HEIGHT, Math.min(340, Math.floor(box.height / length) - GAP));
  const top = box.y + ((box.height - length * (height + GAP) + GAP) >> 1);
  for (let index = 0; index < length; index++) {
    drawCard(
      p,
      setBox(box, (p.width - width) >> 1, top + index * (height + GAP), width, height),
      match,
      index,
      players,
    );
  }
}

/** This game's tower each way up, side by side. */
function drawEnds(p: Painter, { x, y, width, height }: Box, towers: readonly Tower[]): void {
  const middle = x + (width >> 1);
  const pixels = diagramPixels(p, towers[0]!, (width - ENDS_GAP) >> 1, height - 10);
  const reach = Math.round((towers[0]!.width * pixels) / p.scale + ENDS_GAP) >> 1;
  const top = y + ((height - Math.round((towers[0]!.height * pixels) / p.scale)) >> 1);
  for (let end = 0; end < towers.length; end++) {
    enterGrid(p, towers[end]!, middle + (end === 0 ? -reach : reach), top, pixels);
    drawShaft(p, towers[end]!, end === 0 ? p.theme.accent : p.theme.gold, 25);
    drawContents(p, towers[end]!, 0);
    leaveGrid(p);
  }
  arrow(p, middle + 22, y + (height >> 1), 36, Towards.right, p.theme.white);
  arrow(p, middle - 22, y + (height >> 1), 36, Towards.left, p.theme.white);
}

/** Each frame is held, and then what the next one adds falls into place. */
function drawFilm(p: Painter, { x, y, width, height }: Box, film: readonly Tower[], ticks: number): void {
  const frame = Math.min(film.length - 1, Math.floor(ticks / FRAME_TICKS));
  const tower = film[frame]!;
  const next = film[frame + 1];
  const pixels = diagramPixels(p, tower, Math.min(width, 600), height - 10);
  enterGrid(p, tower, x + (width >> 1), y + ((height - Math.round((tower.height * pixels) / p.scale)) >> 1), pixels);
  drawShaft(p, tower, p.theme.accent, 25);
  drawContents(p, tower, 0);
  const left = p.reducedMotion ? 1 : Math.min(1, (FRAME_TICKS - (ticks % FRAME_TICKS)) / FALL_TICKS);
  for (let row = 0; row < tower.height; row++) {
    if (tower.rows[row] === fullRow(tower)) lightRow(p, tower, row, p.theme.gold, 70);
  }
  if (next !== undefined) drawAdded(p, tower, next, Math.round(100 * left * (2 - left)));
  leaveGrid(p);
}

/** What `next` has that `tower` lacks, `raised` hundredths of the way from its place to the top. */
function drawAdded(p: Painter, tower: Tower, next: Tower, raised: number): void {
  for (let index = 0; index < next.landed.length; index++) {
    const { type, cells } = next.landed[index]!;
    if ((tower.rows[cells[0]![1]]! >> cells[0]![0]) & 1) continue;
    const lift = Math.round((rowTop(tower, cells[cells.length - 1]![1]) * raised) / 100);
    for (let cell = 0; cell < cells.length; cell++) {
      drawSquare(p, type, cells[cell]![0] * CELL, rowTop(tower, cells[cell]![1]) - lift, 20);
    }
  }
}
