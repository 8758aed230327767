import type { Cabinet } from "../../cabinet/state.ts";
import { drawHints, HINT_PITCH, hintRows } from "../../ui/hints.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { card, panel } from "../../ui/primitives.ts";
import { Align, heading, paragraph, paragraphHeight, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { setBox } from "../../ui/viewports.ts";
import { happyWords, lastOrdersWords } from "../parts/hours.ts";
import { legendAt } from "../parts/legend.ts";
import { balanceWords, canStart, priceWords } from "../parts/money.ts";
import { fullNotice } from "../parts/notices.ts";
import { entryHints } from "../parts/play-controls.ts";
import { drawPrompt, moneyInk } from "../parts/status.ts";

const MARGIN = 10;
const PROMPT_ROW = 76;
const RIBBON_ROW = 60;
const TURN_TICKS = 150;
const MONEY_ROW = 46;
const TALLEST_NOTICE = 230;
/** From this width, the credits and the price stand either side of the prompt. */
const ONE_ROW_WIDTH = 1500;
const WIDEST = 1800;

/**
 * The strip that is on every page while nobody plays: the prompt, price and credits, keys for someone with no stick,
 * and anything that is wrong. It changes edges on each loop, so as not to burn in. Sets `rest` to what it leaves.
 */
export function drawPriceBar(p: Painter, area: Box, cabinet: Cabinet, rest: Box): void {
  enterSpace(p, area, 880, 950);
  const width = Math.min(WIDEST, p.width) - 2 * MARGIN;
  const left = (p.width - width) >> 1;
  const legend = legendAt(cabinet, cabinet.party.stations[0]!);
  const keys = entryHints(p, cabinet, legend);
  const notice = fullNotice(p, cabinet);
  const oneRow = p.width >= ONE_ROW_WIDTH;
  const walletRows = hasOwnWallets(cabinet) ? Math.ceil(cabinet.party.stations.length / (oneRow ? 4 : 2)) : 0;
  const moneyHeight = MONEY_ROW * (walletRows + (oneRow ? 0 : 1));
  const keysHeight = HINT_PITCH * hintRows(p, legend, keys, width - 40);
  const ribbon = lastOrdersWords(p, cabinet) || (happyWords(p, cabinet)?.line ?? "");
  // A narrow screen's page has no height to spare, so there the ribbon takes turns with the prompt.
  const ribbonHeight = ribbon === "" || !oneRow ? 0 : RIBBON_ROW;
  const hidesPrompt = ribbon !== "" && !oneRow && Math.floor(cabinet.tick / TURN_TICKS) % 2 === 0;
  const height = ribbonHeight + PROMPT_ROW + moneyHeight + keysHeight + (moneyHeight + keysHeight > 0 ? 10 : 0);
  const noticeHeight =
    notice === null ? 0 : paragraphHeight(p, notice.words, width - 40, TALLEST_NOTICE, Size.small) + 16;
  const whole = height + (notice === null ? 0 : noticeHeight + 8) + 2 * MARGIN;
  const onTop = (cabinet.attract.showing?.loops ?? 0) % 2 === 1;
  const top = onTop ? MARGIN : p.height - MARGIN - height;
  const taken = Math.ceil(whole * p.scale);
  setBox(rest, area.x, area.y + (onTop ? taken : 0), area.width, area.height - taken);
  const rows = top + ribbonHeight;

  card(p, left, top, width, height, ribbon === "" ? p.theme.accent : p.theme.gold);
  if (ribbonHeight > 0 || hidesPrompt) drawRibbon(p, ribbon, left, top, width, ribbonHeight || PROMPT_ROW);
  drawMoney(p, cabinet, left + 28, rows, width - 56, oneRow, hidesPrompt);
  if (walletRows > 0)
    drawWallets(p, cabinet, left + 20, rows + PROMPT_ROW + (oneRow ? 0 : MONEY_ROW), width - 40, walletRows);
  drawHints(p, legend, keys, p.width >> 1, rows + PROMPT_ROW + moneyHeight, width - 40);
  if (notice === null) return;
  const noticeTop = onTop ? top + height + 8 : top - 8 - noticeHeight;
  card(p, left, noticeTop, width, noticeHeight, notice.colour);
  paragraph(
    p,
    notice.words,
    left + 20,
    noticeTop + 7,
    width - 40,
    TALLEST_NOTICE,
    Size.small,
    notice.colour,
    Align.centre,
  );
}

/** Along the top of the bar: the happy hour, or last orders. */
function drawRibbon(p: Painter, words: string, x: number, top: number, width: number, height: number): void {
  const { gold, night } = p.theme;
  panel(p, x + 2, top + 2, width - 4, height - 2, fade(gold, 0.34), 12, fade(night, 0));
  heading(p, words, x + (width >> 1), top + height / 2 + 3, 38, gold, width - 40);
}

function hasOwnWallets(cabinet: Cabinet): boolean {
  return (
    cabinet.config.coins.credits === "per-station" && cabinet.party.stations.length > 1 && !cabinet.till.isFreePlay
  );
}

function drawMoney(
  p: Painter,
  cabinet: Cabinet,
  x: number,
  top: number,
  width: number,
  oneRow: boolean,
  hidesPrompt: boolean,
): void {
  const { stations } = cabinet.party;
  let ready = false;
  let refused = 0;
  for (let index = 0; index < stations.length; index++) {
    ready ||= canStart(cabinet, stations[index]!);
    if (stations[index]!.refusedAt > stations[refused]!.refusedAt) refused = index;
  }
  const ink = moneyInk(p, stations[refused]!.refusedAt);
  const prompt =
    cabinet.noticeTicks > 0 ? p.phrases.prompts.wait : ready ? p.phrases.prompts.start : p.phrases.prompts.coin;
  if (!hidesPrompt) drawPrompt(p, prompt, p.width >> 1, top + PROMPT_ROW / 2 + 1, 46, ink, 460);

  const y = oneRow ? top + PROMPT_ROW / 2 + 1 : top + PROMPT_ROW + MONEY_ROW / 2;
  const room = (width - (oneRow ? 500 : 30)) >> 1;
  const balance = hasOwnWallets(cabinet) ? "" : balanceWords(p, cabinet, stations[0]!);
  const price = priceWords(p, cabinet);
  if (!oneRow && (price === "" || balance === "")) {
    text(p, price === "" ? balance : price, p.width >> 1, y, Size.small, p.theme.text, Align.centre, width);
    return;
  }
  text(p, price, x, y, Size.small, p.theme.text, Align.left, room);
  text(p, balance, x + width, y, Size.body, ink, Align.right, room);
}

function drawWallets(p: Painter, cabinet: Cabinet, x: number, top: number, width: number, rows: number): void {
  const count = cabinet.party.stations.length;
  const columns = Math.ceil(count / rows);
  const room = Math.floor(width / columns);
  for (let station = 0; station < count; station++) {
    const middle = x + (station % columns) * room + (room >> 1);
    const y = top + Math.floor(station / columns) * MONEY_ROW + MONEY_ROW / 2;
    const start = middle - Math.min(room >> 1, 190);
    text(p, p.phrases.players.shortName(station), start + 56, y, Size.small, p.theme.stations[station]!, Align.right);
    text(
      p,
      balanceWords(p, cabinet, cabinet.party.stations[station]!),
      start + 68,
      y,
      Size.small,
      p.theme.gold,
      Align.left,
      (room >> 1) + middle - start - 76,
    );
  }
}
