import { secondsLeft } from "../../../ui/format.ts";
import { pulse } from "../../../ui/motion.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { outline, panel, tetrimino } from "../../../ui/primitives.ts";
import { Align, heading, text, textWidth } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import { HURRY_SECONDS, type TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { Landed } from "../rules/tower.ts";
import { drawAimed, drawGhost } from "./aim.ts";
import { drawContents, drawShaft, enterGrid, leaveGrid } from "./grid.ts";
import { drawMino } from "./icons.ts";
import { drawCount, drawFireworks, drawLanding } from "./landing.ts";
import { PLATE_HEIGHT, type SeatBox, SKY_ROWS, STOCK_HEIGHT } from "./layout.ts";
import { isAiming, isCounting, ticksIn } from "./moments.ts";
import { drawGain, drawHoldQuestion, drawNotice, drawPill, drawReport } from "./notices.ts";
import type { SeatedPlayer } from "./players.ts";
import { forecastOf, isWinner, tallyOf } from "./tally.ts";

const STOCK_MINO = 26;
const TAG_CLEARANCE = 28;
/** A seat this wide has room to name its Minos. */
const WORDY_STOCK = 340;

/** One seat: its name and score, its tower with whatever is being aimed, and its Minos and hold. */
export function drawSeat(p: Painter, box: SeatBox, match: TowerMatch, seat: number, player: SeatedPlayer): void {
  if (box.miniature) {
    drawMiniature(p, box, match, seat, player);
    return;
  }
  const { square } = box;
  const { tower } = match.game.seats[seat]!;
  const top = box.y + PLATE_HEIGHT + 6 + Math.round((SKY_ROWS * square) / p.scale);
  drawPlate(p, box, match, seat, player);
  drawStock(p, box, match, seat, top + Math.round((tower.height * square) / p.scale) + STOCK_HEIGHT / 2 + 4);
  enterGrid(p, tower, box.x + (box.width >> 1), top, square);
  drawTower(p, match, seat, player, true);
  leaveGrid(p);
  drawGains(p, box, match, seat, top);
  drawStatus(p, box, match, seat, player, (box.y + PLATE_HEIGHT + top) >> 1);
}

function drawMiniature(p: Painter, box: SeatBox, match: TowerMatch, seat: number, player: SeatedPlayer): void {
  const { tower, out } = match.game.seats[seat]!;
  drawPlate(p, box, match, seat, player);
  enterGrid(p, tower, box.x + (box.width >> 1), box.y + PLATE_HEIGHT + 8, box.square);
  drawTower(p, match, seat, player, false);
  leaveGrid(p);
  if (out && !isCounting(match))
    drawPill(p, box, box.y + (box.height >> 1), towerPhrases(p.phrases).seat.out, p.theme.dim);
}

function drawTower(p: Painter, match: TowerMatch, seat: number, { ink }: SeatedPlayer, hasSky: boolean): void {
  const { phase } = match;
  const { hand, ready, report } = match.chairs[seat]!;
  const { tower, out } = match.game.seats[seat]!;
  const won = isWinner(match, seat);
  const late = !ready && secondsLeft(match.ticksLeft) <= HURRY_SECONDS;
  const dark = out && !isCounting(match);
  const rim = won ? p.theme.gold : late ? p.theme.danger : dark ? p.theme.line : ink;
  drawShaft(p, tower, rim, won || !ready ? 30 + Math.round(25 * pulse(p, late ? 40 : 90)) : 0);
  drawContents(p, isAiming(hand) ? hand.tower : tower, dark ? -50 : 0);
  if (isAiming(hand) && hasSky) {
    const gone = phase === "drop" ? (ticksIn(match) + 1) / match.phaseTicks : 0;
    drawGhost(p, match, hand);
    if (phase === "turn" && ready) p.opacity = 0.45;
    drawAimed(p, match, hand, p.reducedMotion ? 100 * Math.ceil(gone) : Math.round(100 * gone * gone));
    p.opacity = 1;
  }
  if (report?.move === "play") drawLanding(p, match, seat);
  if (phase === "count") drawCount(p, match, seat);
  if (won && phase === "won") drawFireworks(p, match, seat);
}

/** While the game waits for this seat, its plate is lit and drains with the timer. */
function drawPlate(p: Painter, box: SeatBox, match: TowerMatch, seat: number, player: SeatedPlayer): void {
  const { x, y, width, miniature } = box;
  const { ready, counted } = match.chairs[seat]!;
  const middle = y + PLATE_HEIGHT / 2;
  panel(p, x, y, width, PLATE_HEIGHT, p.theme.cardTop, 10, p.theme.cardBottom);
  if (!ready) {
    const left = Math.max(12, Math.round((width * match.ticksLeft) / match.phaseTicks));
    panel(p, x, y, left, PLATE_HEIGHT, fade(player.ink, 0.3), 10);
  }
  outline(p, x, y, width, PLATE_HEIGHT, ready ? p.theme.line : player.ink, 10, 2);
  const points = isCounting(match) ? counted : tallyOf(match.game, match.game.seats[seat]!).score;
  // A full seat shows the final count in its sky.
  const score = isCounting(match) && !miniature ? "" : p.phrases.format.number(points);
  const shortName = miniature ? towerPhrases(p.phrases).seat.letter(seat) : player.shortName;
  const fits = textWidth(p, player.name, Size.small) <= width - 80;
  text(p, fits ? player.name : shortName, x + 10, middle, Size.small, player.ink);
  text(p, score, x + width - 10, middle, Size.small, p.theme.white, Align.right, 80);
}

function drawStock(p: Painter, { x, width }: Box, match: TowerMatch, seat: number, y: number): void {
  const { minos, held } = match.game.seats[seat]!;
  const { hand } = match.chairs[seat]!;
  const inHand = minos - (isAiming(hand) ? hand.minos.length : 0);
  const right = x + width - 4;
  if (inHand > 0) drawMino(p, x + 4, y - STOCK_MINO / 2, STOCK_MINO);
  else outline(p, x + 4, y - STOCK_MINO / 2, STOCK_MINO, STOCK_MINO, p.theme.line, 3, 2);
  const count = width >= WORDY_STOCK ? towerPhrases(p.phrases).seat.minos(inHand) : p.phrases.format.number(inHand);
  const taken = text(
    p,
    count,
    x + STOCK_MINO + 12,
    y,
    Size.small,
    inHand > 0 ? p.theme.white : p.theme.dim,
    Align.left,
    width >> 1,
  );
  const room = width - STOCK_MINO - 18 - taken;
  const aside = hand?.turn === "hold" ? hand.type : held;
  if (inHand < minos && hand?.turn === null)
    text(p, towerPhrases(p.phrases).hints.undo, right, y, Size.small, p.theme.text, Align.right, room);
  else if (aside === null)
    text(p, towerPhrases(p.phrases).hints.hold, right, y, Size.small, p.theme.dim, Align.right, room);
  else {
    outline(p, right - 84, y - 20, 84, 40, p.theme.line, 8, 2);
    tetrimino(p, aside, right - 42, y, 15);
  }
}

/** What the ghost would earn, or what the round has earned, beside the Tetrimino. */
function drawGains(p: Painter, box: SeatBox, match: TowerMatch, seat: number, top: number): void {
  const { game } = match;
  const { hand, report } = match.chairs[seat]!;
  const { tower } = game.seats[seat]!;
  let landed: Landed;
  let points: number;
  let minos: number;
  if (isAiming(hand) && !hand.askingHold) {
    landed = hand.ghost;
    ({ points, minos } = forecastOf(game, hand));
  } else if (report?.move === "play" && report.claims.length === 0) {
    landed = tower.landed[tower.landed.length - 1]!;
    points = report.rows * game.figures.rowPoints + report.bonus * game.figures.bonusPoints;
    minos = report.minos;
  } else return;
  const highest = landed.cells[landed.cells.length - 1]!;
  const cell = box.square / p.scale;
  const x = box.x + (box.width >> 1) + Math.round((highest[0] + 0.5 - tower.width / 2) * cell);
  const lowest = landed.cells[0]![1];
  // Under the Tetrimino it hides no open icon, but near the floor there is no room.
  const under = lowest * cell >= TAG_CLEARANCE * 2;
  const edge = top + Math.round((tower.height - (under ? lowest : highest[1] + 1)) * cell);
  drawGain(
    p,
    box,
    points,
    minos,
    x,
    under ? edge + TAG_CLEARANCE : Math.max(top + TAG_CLEARANCE, edge - TAG_CLEARANCE),
  );
}

/** The word in the sky at height y, or a notice over the tower. */
function drawStatus(p: Painter, box: Box, match: TowerMatch, seat: number, player: SeatedPlayer, y: number): void {
  const { hand, ready, report, counted } = match.chairs[seat]!;
  const { out } = match.game.seats[seat]!;
  if (isCounting(match)) {
    const won = isWinner(match, seat);
    heading(
      p,
      p.phrases.format.number(counted),
      box.x + (box.width >> 1),
      y,
      42,
      won ? p.theme.gold : p.theme.white,
      box.width,
    );
    if (won) drawNotice(p, box, p.phrases.verdicts.winner, "", p.theme.gold);
  } else if (report !== null && report.move !== "none") drawReport(p, box, match, seat, report);
  else if (out) drawPill(p, box, y, towerPhrases(p.phrases).seat.out, p.theme.dim);
  else if (hand?.askingHold) drawHoldQuestion(p, box, player);
  else if (hand?.turn === "hold") drawPill(p, box, y, towerPhrases(p.phrases).seat.holds, p.theme.good);
  else if (match.phase === "turn" && hand === null)
    drawPill(p, box, y, towerPhrases(p.phrases).seat.noRoom, p.theme.danger);
  else if (match.waiting && ready) drawPill(p, box, y, p.phrases.players.ready, p.theme.good);
  else if (hand !== null && !forecastOf(match.game, hand).legal)
    drawPill(p, box, box.y + (box.height >> 1), towerPhrases(p.phrases).seat.tooHigh, p.theme.danger);
}
