import type { Showing } from "../../cabinet/attract/attract.ts";
import { type Demo, TITLE_CARD_TICKS } from "../../cabinet/attract/demos.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { drawBoard } from "../../games/common/view/board.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { createBoardState } from "../../games/common/view/layout.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import type { ScoreTable } from "../../protocol/books.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card, glow } from "../../ui/primitives.ts";
import { Align, centred, heading, paragraph, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox, viewport } from "../../ui/viewports.ts";
import { drawLogo } from "../parts/logo.ts";
import { boardsLayoutOf, isShared } from "../parts/modes.ts";
import { playersOf } from "../parts/players.ts";
import { figureWords } from "../parts/table-figures.ts";
import { drawTitleCard } from "./title-card.ts";

const STRIP_HEIGHT = 72;
const STRIP_SIZE = 58;
const STRIP_GAP = 30;

const board = createBoardState();
const boardBox = createBox();
const mainBox = createBox();
const asideBox = createBox();
const championFigure = byObject((phrases: Phrases) =>
  byObject(({ mode, key, allTime }: ScoreTable) =>
    figureWords(phrases, { mode, table: key, value: allTime[0]!.value }),
  ),
);

/** The boards of a demo side by side, each marked with `mark` so that nobody takes it for a game in progress. */
export function drawDemoBoards(p: Painter, box: Box, cabinet: Cabinet, { match }: Demo, mark: string): void {
  const { seats, mode } = match.setup;
  for (let seat = 0; seat < seats.length; seat++) {
    const player = playersOf(cabinet, match, null)[seat]!;
    const { name, cpuName } = p.phrases.players;
    if (seats.length === 1) board.name = capitals(listingOf(mode, p.phrases).name);
    else board.name = player.strength > 0 ? cpuName(player.strength) : name(seat);
    board.ink = p.theme.stations[seat]!;
    const { status } = drawBoard(
      p,
      viewport(box, seat, seats.length, boardBox),
      match,
      seat,
      player,
      board,
      boardsLayoutOf(mode),
    );
    centred(p, mark, status.x, status.y, status.width, status.height, Size.small, p.theme.dim);
  }
}

/** Shares a page between a board and what is said of it: beside it if the page is wide, else above. */
export function shareWithBoard(box: Box, board: Box, aside: Box, asideRows: number): void {
  if (box.width >= box.height) {
    const width = Math.min(box.width, Math.floor(box.height * 2.05));
    const left = box.x + ((box.width - width) >> 1);
    const boardWidth = Math.min(Math.floor(width * 0.51), Math.ceil(box.height * 0.94));
    setBox(aside, left, box.y, width - boardWidth - 8, box.height);
    setBox(board, left + width - boardWidth, box.y, boardWidth, box.height);
    return;
  }
  const height = Math.min(Math.floor(box.height * 0.42), Math.floor((box.width * asideRows) / 880));
  setBox(aside, box.x, box.y, box.width, height);
  setBox(board, box.x, box.y + height, box.width, box.height - height);
}

function drawMatch(p: Painter, box: Box, cabinet: Cabinet, demo: Demo, mark: string): void {
  const { layout } = viewOfMode(demo.match.setup.mode);
  if (layout.type === "boards") {
    drawDemoBoards(p, box, cabinet, demo, mark);
    layout.drawOver?.(p, box, demo.match);
  } else {
    layout.enter(p, box, cabinet.config.display.overscan);
    layout.draw(p, demo.match, playersOf(cabinet, demo.match, null));
  }
}

/** The game's name and line across the top of a page. Sets `rest` to what it leaves. */
function drawNameStrip(p: Painter, box: Box, { match }: Demo, rest: Box): void {
  enterSpace(p, box, 880, 860);
  const { name, blurb } = listingOf(match.setup.mode, p.phrases);
  const nameWidth = Math.min(textWidth(p, capitals(name), STRIP_SIZE), p.width >> 1);
  const blurbWidth = textWidth(p, blurb, Size.body);
  const hasBlurb = nameWidth + STRIP_GAP + blurbWidth < p.width - 40;
  const width = hasBlurb ? nameWidth + STRIP_GAP + blurbWidth : nameWidth;
  const left = (p.width - width) >> 1;
  glow(p, left, 10, width, STRIP_HEIGHT - 20, fade(p.theme.night, 0.8), 40);
  text(p, capitals(name), left, STRIP_HEIGHT >> 1, STRIP_SIZE, p.theme.gold, Align.left, nameWidth);
  if (hasBlurb) text(p, blurb, left + width, STRIP_HEIGHT >> 1, Size.body, p.theme.white, Align.right);
  const taken = Math.round(STRIP_HEIGHT * p.scale);
  setBox(rest, box.x, box.y + taken, box.width, box.height - taken);
}

/** The CPU at play, or the champion's game played back. */
export function drawDemo(p: Painter, box: Box, cabinet: Cabinet, { demo, table, page, since }: Showing): void {
  if (demo === null) return;
  const champion = page === "champion" ? table?.allTime[0] : undefined;
  const mark = champion === undefined ? p.phrases.attract.demo : p.phrases.attract.replay;
  const cardEnds = since + Math.min(TITLE_CARD_TICKS, (cabinet.config.attract.seconds[page] * TICKS_PER_SECOND) >> 1);
  if (cabinet.tick < cardEnds) {
    drawTitleCard(
      p,
      box,
      demo.match.setup.mode,
      champion === undefined ? mark : p.phrases.attract.champion,
      since,
      cardEnds,
    );
    return;
  }
  if (champion === undefined && (demo.match.setup.seats.length > 1 || isShared(demo.match))) {
    drawNameStrip(p, box, demo, mainBox);
    drawMatch(p, mainBox, cabinet, demo, mark);
    return;
  }
  shareWithBoard(box, mainBox, asideBox, 400);
  drawMatch(p, mainBox, cabinet, demo, mark);

  const { name, blurb } = listingOf(demo.match.setup.mode, p.phrases);
  const roomy = asideBox.height * 1.5 > asideBox.width;
  enterSpace(p, asideBox, roomy ? 560 : 880, roomy ? 620 : 400);
  narrowSpace(p, 880, roomy ? 620 : 400);
  const middle = p.width >> 1;
  const top = roomy ? 240 : 150;
  drawLogo(p, cabinet, 20, 10, p.width - 40, top - 30, LONG_AGO);
  if (champion === undefined || table === null) {
    heading(p, capitals(name), middle, top + 50, Size.title, p.theme.white);
    paragraph(p, blurb, 20, top + 110, p.width - 40, p.height - top - 114, Size.body, p.theme.text, Align.centre);
    return;
  }
  const pitch = (p.height - top - 10) >> 3;
  card(p, 30, top, p.width - 60, 8 * pitch, p.theme.gold);
  text(
    p,
    p.phrases.attract.champion,
    middle,
    top + Math.round(1.3 * pitch),
    Size.small,
    p.theme.gold,
    Align.centre,
    p.width - 90,
  );
  heading(p, champion.initials, middle, top + Math.round(3.7 * pitch), 2 * pitch + 8, p.theme.white);
  const figure = championFigure(p.phrases)(table);
  heading(p, figure, middle, top + Math.round(6.5 * pitch), Size.large, p.theme.gold, p.width - 90);
}
