import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import { panel, tetrimino } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { mix, rgb, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { dayAndTimeWords, opensWords } from "../parts/hours.ts";
import { fullNotice } from "../parts/notices.ts";

const BLACK = rgb(0);
/** Of the usual light: enough to read in a dark bar, and to tell the host that the screen is not blank. */
const DIMNESS = 0.42;
const WIDTH = 760;
const HEIGHT = 440;
const NOTICE_HEIGHT = 230;
/** The sign stands in one place for this long, and fades over the first and last of it. */
const STAY_TICKS = 20 * TICKS_PER_SECOND;
const FADE_TICKS = TICKS_PER_SECOND;
/** It never fades right out, since the host may look at any frame. */
const FAINTEST = 0.35;
/** Steps of these shares of the room never repeat, and cover it evenly. */
const STEP_ACROSS = 0.7548777;
const STEP_DOWN = 0.5698403;
const Z = LETTERS.indexOf("Z");

const whole = createBox();

/** Covers the world, margins and all. */
export function drawDarkness(p: Painter): void {
  const { width, height } = p.list;
  enterSpace(p, setBox(whole, 0, 0, width, height), width, height);
  panel(p, -2, -2, width + 4, height + 4, BLACK);
}

/** How many places the sign has stood in. */
export function signTurn({ tick }: Cabinet): number {
  return Math.floor(tick / STAY_TICKS);
}

/** Part of a credit counts, or a coin would seem to have been swallowed. */
function keptWords({ phrases }: Painter, { till, config }: Cabinet): string {
  const { creditsKept, changeKept } = hoursPhrases(phrases);
  const { balance } = till;
  const change = till.wallets.reduce((sum, wallet) => sum + wallet.change, 0);
  if (change > 0) return changeKept(phrases.money.credits(balance), phrases.format.money(change, config.coins));
  return balance > 0 ? creditsKept(balance) : "";
}

/** A small sign on black, which moves on every so often so that it cannot burn in. */
export function drawClosed(p: Painter, box: Box, cabinet: Cabinet): void {
  enterSpace(p, box, 880, 950);
  const words = hoursPhrases(p.phrases);
  const { timetable } = cabinet.hours;
  const kept = keptWords(p, cabinet);
  const notice = fullNotice(p, cabinet);
  const turn = signTurn(cabinet);
  const age = cabinet.tick % STAY_TICKS;
  const light = DIMNESS * Math.max(FAINTEST, Math.min(1, age / FADE_TICKS, (STAY_TICKS - age) / FADE_TICKS));
  const left = Math.round((p.width - WIDTH) * ((0.5 + turn * STEP_ACROSS) % 1));
  const room = p.height - HEIGHT - (notice === null ? 0 : NOTICE_HEIGHT);
  const top = Math.round(room * ((0.5 + turn * STEP_DOWN) % 1));
  const middle = left + WIDTH / 2;
  // Asleep, as in a cartoon.
  for (let place = 0; place < 3; place++) {
    p.opacity = light * (0.6 + 0.2 * place);
    tetrimino(p, Z, middle - 90 + 82 * place, top + 92 - 30 * place, 14 + 6 * place, 0, 7);
  }
  p.opacity = 1;
  const { text: ink, dim, gold } = p.theme;
  text(p, words.closed, middle, top + 176, 84, mix(BLACK, ink, light), Align.centre, WIDTH);
  centred(p, opensWords(p, timetable), left, top + 230, WIDTH, 104, Size.body, mix(BLACK, gold, light));
  const now = words.itIsNow(dayAndTimeWords(p.phrases, timetable.minute!));
  text(p, now, middle, top + 362, Size.small, mix(BLACK, dim, light), Align.centre, WIDTH);
  if (kept !== "") text(p, kept, middle, top + 416, Size.small, mix(BLACK, ink, light), Align.centre, WIDTH);
  if (notice !== null)
    centred(p, notice.words, left, top + HEIGHT, WIDTH, NOTICE_HEIGHT, Size.small, mix(BLACK, notice.colour, light));
}
