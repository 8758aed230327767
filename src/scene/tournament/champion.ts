import type { Cabinet } from "../../cabinet/state.ts";
import { PHOTO_TICKS, PUT_AWAY_TICKS } from "../../cabinet/tournament/tournament.ts";
import type { Place } from "../../protocol/bracket.ts";
import { byObject } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { burst, card, glow, panel } from "../../ui/primitives.ts";
import { Align, heading, text } from "../../ui/text.ts";
import { fade, Size, type Theme } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { blockWord, drawBlockWord, type Lettering } from "../parts/block-letters.ts";
import { trimmed } from "../parts/players.ts";
import { drawRain } from "../parts/rain.ts";
import { drawCrown, drawMedal } from "../parts/trophies.ts";
import { drawFooter, enterScreen, FOOTER, MARGIN } from "./frame.ts";

const letteringOf = byObject(({ gold, palettes }: Theme): Lettering => {
  const intoOrange = [gold, palettes.colour[7]!] as const;
  return { first: intoOrange, second: intoOrange, split: 0, lively: true };
});
const WIDTH = 880;
const HEIGHT = 850;
const RUNNER_WIDTH = 280;
const ROCKET_TICKS = 34;
const PODIUM = 3;

const stage = createBox();
/** A burst must be in one frame only. */
let lastRocket = -1;

/** For as long as the champion stands, to each side in turn. */
function drawRockets(p: Painter): void {
  const rocket = Math.floor(p.now / ROCKET_TICKS);
  if (rocket === lastRocket) return;
  lastRocket = rocket;
  const reach = 260 + ((rocket * 137) % Math.max(1, (p.width >> 1) - 320));
  const x = (p.width >> 1) + (rocket % 2 === 0 ? reach : -reach);
  burst(p, x, stage.y + 40 + ((rocket * 89) % 260), 8, 8, p.palette[1 + (rocket % 7)]!, 110, 460, 10, 70);
}

/** Second and third. In single elimination two share third place. */
function drawRunnersUp(p: Painter, places: readonly Place[], y: number): void {
  let count = 0;
  while (count + 1 < places.length && places[count + 1]!.place <= PODIUM) count++;
  for (let index = 0; index < count; index++) {
    const { player, place } = places[index + 1]!;
    const x = ((p.width - count * (RUNNER_WIDTH + 16) + 16) >> 1) + index * (RUNNER_WIDTH + 16);
    const ink = p.theme.medals[place - 1]!;
    card(p, x, y, RUNNER_WIDTH, 88, ink);
    drawMedal(p, place, x + 44, y + 44);
    text(p, trimmed(player), x + 172, y + 44, Size.large, ink, Align.centre, RUNNER_WIDTH - 100);
  }
}

export function drawChampion(p: Painter, box: Box, cabinet: Cabinet): void {
  const { since, current, bracket, desks } = cabinet.tournaments;
  const { tournament } = p.phrases;
  const name = trimmed(bracket!.champion!);
  enterScreen(p, box);
  const middle = p.width >> 1;
  const { x, y } = setBox(stage, middle - WIDTH / 2, (p.height - FOOTER - HEIGHT) >> 1, WIDTH, HEIGHT);
  drawRain(p, 80, stage);
  glow(p, x + 60, y + 180, WIDTH - 120, HEIGHT - 220, fade(p.theme.night, 0.75), 110);
  glow(p, middle - 70, y + 50, 140, 60, fade(p.theme.gold, 0.45), 90);
  p.opacity = arrival(p, since + 40, 30);
  drawCrown(p, middle, y + 78, 42);
  p.opacity = 1;
  heading(p, tournament.champion, middle, y + 208, 84, p.theme.white, WIDTH);
  const blocks = blockWord(name);
  if (blocks === null) heading(p, name, middle, y + 440, 260, p.theme.gold, WIDTH);
  else {
    p.text[p.textCount++] = name;
    drawBlockWord(p, blocks, letteringOf(p.theme), x, y + 290, WIDTH, 300, since);
  }
  drawRunnersUp(p, bracket!.places, y + 640);
  const terms = tournament.terms(current!.draw.length, tournament.formats[current!.format]);
  text(p, terms, middle, y + 780, Size.small, p.theme.text, Align.centre, WIDTH);
  drawRockets(p);

  drawFooter(p, cabinet, cabinet.tick - since < PHOTO_TICKS ? "" : tournament.putAway, Size.small, p.theme.dim);
  let held = 0;
  for (let index = 0; index < desks.length; index++) held = Math.max(held, desks[index]!.startHeld);
  const filled = Math.ceil(((p.width - 2 * MARGIN) * held) / PUT_AWAY_TICKS);
  if (held > 0) panel(p, MARGIN, p.height - 10, filled, 6, p.theme.gold, 3);
}
