import { wayIn } from "../../cabinet/party/party.ts";
import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { controlWidth, drawControl } from "../../ui/control-icons.ts";
import { byNumber, byObject } from "../../ui/format.ts";
import { fading } from "../../ui/motion.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { countOf } from "../panes.ts";
import { legendAt } from "../parts/legend.ts";
import { drawPrompt, moneyInk, REFUSAL_TICKS } from "../parts/status.ts";

/** Any deeper, and the matrix beside it would have under 80% of a wide screen. */
export const STRIP_DEPTH = 42;
const MIDDLE = STRIP_DEPTH / 2;
/** The units in the screen's shorter side. */
const SCREEN = 950;
const TURN_TICKS = 3 * TICKS_PER_SECOND;
const CHIP = 74;
const GAP = 14;
/** The words wander this far, slowly: a station may stand idle beside a busy one all night. */
const WANDER = 24;
const WANDER_TICKS = 1800;

const callsIn = byObject(({ invitations, money }: Phrases) => {
  const priced = (words: string): ((price: number) => string) =>
    byNumber((price) => (price === 0 ? words : invitations.priced(words, money.credits(price))));
  return { join: priced(invitations.join), challenge: priced(invitations.challenge), play: priced(invitations.play) };
});

/** In pixels. */
export function invitationDepth({ width, height }: Box): number {
  return Math.floor((STRIP_DEPTH * Math.min(width, height)) / SCREEN);
}

/** Idle stations take turns, but one that has just been refused is answered at once. */
function stationToCall(p: Painter, { party, tick }: Cabinet, idle: number): Station {
  let turn = Math.floor(tick / TURN_TICKS) % countOf(idle);
  let called = party.stations[0]!;
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    if ((idle & (1 << index)) === 0) continue;
    if (fading(p, station.refusedAt, REFUSAL_TICKS) > 0) return station;
    if (turn-- === 0) called = station;
  }
  return called;
}

/** One line for the idle stations of a mask: what Start would do there, and its price. */
export function drawInvitation(p: Painter, box: Box, cabinet: Cabinet, idle: number): void {
  enterSpace(p, box, 0, STRIP_DEPTH);
  const station = stationToCall(p, cabinet, idle);
  const { way, price, canAfford } = wayIn(cabinet.party, station);
  const { invitations, players } = p.phrases;
  const legend = legendAt(cabinet, station);
  const chips = countOf(idle) * CHIP + GAP;
  const isBarred = way === "closed" || way === "wait";
  const control = isBarred ? null : canAfford ? legend.start : legend.coin;
  const icon = control === null || legend.device !== "keyboard" ? 0 : controlWidth(p, control) + GAP;
  const room = p.width - chips - icon - 2 * WANDER;
  const { noNewGames, closed } = hoursPhrases(p.phrases);
  const { prompts } = p.phrases;
  const full = isBarred ? noNewGames[way] : canAfford ? callsIn(p.phrases)[way](price) : invitations.coin[way];
  const brief = way === "closed" ? closed : way === "wait" ? prompts.wait : canAfford ? prompts.start : prompts.coin;
  const words = textWidth(p, full, Size.small) <= room ? full : brief;
  const width = Math.min(room, Math.ceil(textWidth(p, words, Size.small)) + 2);
  const wander = p.reducedMotion ? 0 : Math.round(WANDER * Math.sin((2 * Math.PI * p.now) / WANDER_TICKS));
  let x = ((p.width - chips - icon - width) >> 1) + wander;
  panel(p, x - 24, 0, chips + icon + width + 48, STRIP_DEPTH, fade(p.theme.night, 0.7), MIDDLE);
  for (let index = 0; index < cabinet.party.stations.length; index++) {
    if ((idle & (1 << index)) === 0) continue;
    const ink = p.theme.stations[index]!;
    text(
      p,
      players.shortName(index),
      x + CHIP / 2,
      MIDDLE,
      Size.small,
      index === station.index ? ink : fade(ink, 0.6),
      Align.centre,
    );
    x += CHIP;
  }
  if (icon > 0) drawControl(p, legend, control!, x + GAP, MIDDLE, false);
  drawPrompt(p, words, x + GAP + icon + (width >> 1), MIDDLE, Size.small, moneyInk(p, station.refusedAt), width);
}
