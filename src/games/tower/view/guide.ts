import { byObject } from "../../../ui/format.ts";
import type { Hint } from "../../../ui/hints.ts";
import { drawHints, HINT_PITCH, hint, hintRows } from "../../../ui/hints.ts";
import { type Box, narrowSpace, type Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { createBox, setBox } from "../../../ui/viewports.ts";
import { GUIDE_PAGES, TOWER_TICKS, type TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { TowerFigures } from "../rules/figures.ts";
import { fullRow, type Tower } from "../rules/tower.ts";
import { drawCard } from "./cards.ts";
import { diagram, diagramPixels } from "./diagrams.ts";
import { hintLists, hintsOf } from "./footer.ts";
import { CELL, drawContents, drawShaft, drawSquare, enterGrid, leaveGrid, lightRow, rowTop } from "./grid.ts";
import { CARD_HEIGHT, GAP } from "./layout.ts";
import { ticksIn } from "./moments.ts";
import { personInTurn, type SeatedPlayer } from "./players.ts";

const PADDING = 24;
const HEADER = 150;
const WORDS_HEIGHT = 170;
const FRAME_TICKS = 100;
const FALL_TICKS = 40;
const skipHints = byObject((phrases: Phrases) => [hint(towerPhrases(phrases).guide.skip, "hard")]);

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
};

interface GuidePage {
  readonly title: string;
  words(figures: TowerFigures): string;
  readonly hints: readonly Hint[];
  /** Towers shown one after another, each with one more thing landed. With none, the cards in play are shown. */
  readonly film: readonly Tower[];
}

export const guidePages = byObject((phrases: Phrases): readonly GuidePage[] => {
  const { guide } = towerPhrases(phrases);
  const { guideAiming, guideMinos } = hintLists(phrases);
  return [
    { title: guide.rowsTitle, words: ({ rowPoints }) => guide.rows(rowPoints), hints: guideAiming, film: FILMS.rows },
    {
      title: guide.iconsTitle,
      words: ({ bonusPoints }) => guide.icons(bonusPoints),
      hints: guideAiming,
      film: FILMS.icons,
    },
    { title: guide.minosTitle, words: () => guide.minos, hints: guideMinos, film: FILMS.minos },
    { title: guide.tokensTitle, words: () => guide.tokens, hints: [], film: [] },
  ];
});

/** A page of the first-time guide, with the controls as this cabinet has them. */
export function drawGuide(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[]): void {
  const { figures } = match.game;

  const index = Math.min(GUIDE_PAGES - 1, Math.floor(ticksIn(match) / TOWER_TICKS.guidePage));
  const ticks = ticksIn(match) - index * TOWER_TICKS.guidePage;
  const { title, words, hints: controls, film } = guidePages(p.phrases)[index]!;
  const seat = personInTurn(match, players);
  const legend = players[seat]?.legend ?? null;
  const hints = legend === null ? controls : hintsOf(p, players[seat]!, controls);

  narrowSpace(p, 1240, 1300);
  const middle = p.width >> 1;
  const room = p.width - 2 * PADDING;
  card(p, 0, 0, p.width, p.height);
  drawPageBars(p, index, ticks);
  heading(p, title, middle, 92, Size.large + 8, p.theme.gold, room);
  const skipTop = p.height - HINT_PITCH - 14;
  const hintsTop = skipTop - 20 - (legend === null ? 0 : HINT_PITCH * hintRows(p, legend, hints, room));
  const wordsTop = hintsTop - WORDS_HEIGHT - (p.width < 880 ? 60 : 0);
  setBox(box, PADDING, HEADER, room, wordsTop - HEADER);
  if (film.length > 0) drawFilm(p, box, film, ticks);
  else drawCards(p, match, players);
  centred(p, words(figures), PADDING, wordsTop, room, hintsTop - wordsTop, Size.body, p.theme.white);
  if (legend === null) return;
  drawHints(p, legend, hints, middle, hintsTop, room);
  panel(p, PADDING, skipTop - 8, room, 2, p.theme.line);
  if (!match.chairs[seat]!.ready) drawHints(p, legend, skipHints(p.phrases), middle, skipTop + 4, room);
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
function drawPageBars(p: Painter, index: number, ticks: number): void {
  const pitch = Math.floor((p.width - 2 * PADDING + GAP) / GUIDE_PAGES);
  for (let page = 0; page < GUIDE_PAGES; page++) {
    const width = pitch - GAP;
    const filled = page < index ? width : Math.round((width * ticks) / TOWER_TICKS.guidePage);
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
