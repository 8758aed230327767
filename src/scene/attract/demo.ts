import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Demo } from "../../cabinet/attract/demos.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { drawBoard } from "../../games/common/view/board.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { createBoardState } from "../../games/common/view/layout.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import type { ScoreTable } from "../../protocol/books.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card } from "../../ui/primitives.ts";
import { Align, centred, heading, paragraph, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox, viewport } from "../../ui/viewports.ts";
import { drawLogo } from "../parts/logo.ts";
import { boardsLayoutOf, isShared } from "../parts/modes.ts";
import { playersOf } from "../parts/players.ts";
import { figureWords } from "../screens/summary.ts";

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

/** The CPU at play, or the champion's game played back. */
export function drawDemo(p: Painter, box: Box, cabinet: Cabinet, { demo, table, page }: Showing): void {
  if (demo === null) return;
  const champion = page === "champion" ? table?.allTime[0] : undefined;
  const mark = champion === undefined ? p.phrases.attract.demo : p.phrases.attract.replay;
  if (champion === undefined && (demo.match.setup.seats.length > 1 || isShared(demo.match))) {
    drawMatch(p, box, cabinet, demo, mark);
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
