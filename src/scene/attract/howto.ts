import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Demo } from "../../cabinet/attract/demos.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { BUTTON_NAMES, Button } from "../../engine/buttons.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { buttonInk } from "../../ui/control-icons.ts";
import { drawHintGrid } from "../../ui/hints.ts";
import { fading } from "../../ui/motion.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { arrow, card, disc, glow, outline, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { createBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { playHints } from "../parts/play-controls.ts";
import { drawDemoBoards, shareWithBoard } from "./demo.ts";

/** A tap lasts a tick or two, which nobody would see, so each control stays lit for a while. */
const AFTERGLOW_TICKS = 22;
const WIDTH = 800;
const HEIGHT = 690;
const PANEL_TOP = 232;
const PANEL_HEIGHT = 256;
const PANEL_MIDDLE = PANEL_TOP + PANEL_HEIGHT / 2;
const STICK_X = 190;
const THROW = 34;

const boardBox = createBox();
const asideBox = createBox();
/** The tick on which each of the engine's buttons was last down, by its bit. */
const lastDown = new WeakMap<Demo, Int32Array>();

export function noteDemoButtons(demo: Demo, tick: number): void {
  if (!lastDown.has(demo)) lastDown.set(demo, new Int32Array(BUTTON_NAMES.length).fill(LONG_AGO));
  const ticks = lastDown.get(demo)!;
  for (let bit = 0; bit < ticks.length; bit++) if ((demo.buttons[0]! >> bit) & 1) ticks[bit] = tick;
}

/** How brightly a button shows, 0 to 100. */
function brightness(p: Painter, demo: Demo, button: number): number {
  const since = lastDown.get(demo)?.[31 - Math.clz32(button)] ?? LONG_AGO;
  return Math.min(100, Math.round(200 * fading(p, since, AFTERGLOW_TICKS)));
}

/** A slow demo beside a picture of the panel, whose stick and buttons move as the demo presses them. */
export function drawHowTo(p: Painter, box: Box, cabinet: Cabinet, { demo, caption }: Showing): void {
  if (demo === null) return;
  shareWithBoard(box, boardBox, asideBox, HEIGHT);
  drawDemoBoards(p, boardBox, cabinet, demo, p.phrases.attract.demo);

  enterSpace(p, asideBox, WIDTH, HEIGHT);
  narrowSpace(p, WIDTH, HEIGHT);
  heading(p, p.phrases.attract.howToPlay, WIDTH / 2, 44, 56, p.theme.white);
  centred(p, caption, 20, 92, WIDTH - 40, 126, 38, p.theme.gold);
  panel(p, 20, PANEL_TOP, WIDTH - 40, PANEL_HEIGHT, p.theme.panelTop, 30, p.theme.panelBottom);
  outline(p, 20, PANEL_TOP, WIDTH - 40, PANEL_HEIGHT, p.theme.panelTrim, 30, 4);
  drawStick(p, demo);
  drawButton(p, "A", 420, PANEL_MIDDLE + 26, brightness(p, demo, Button.ccw));
  drawButton(p, "B", 548, PANEL_MIDDLE - 20, brightness(p, demo, Button.cw));
  drawButton(p, "X", 682, PANEL_MIDDLE - 10, brightness(p, demo, Button.hold));

  let lit = 0;
  for (let button = 1; button <= Button.hold; button <<= 1) if (brightness(p, demo, button) > 0) lit |= button;
  card(p, 20, 502, WIDTH - 40, 184);
  drawHintGrid(
    p,
    legendAt(cabinet, cabinet.party.stations[0]!),
    playHints(p, cabinet, null),
    26,
    510,
    WIDTH - 52,
    2,
    lit,
  );
}

function drawStick(p: Painter, demo: Demo): void {
  const up = brightness(p, demo, Button.hard);
  const right = brightness(p, demo, Button.right);
  const down = brightness(p, demo, Button.soft);
  const left = brightness(p, demo, Button.left);
  disc(p, STICK_X, PANEL_MIDDLE, 74, p.theme.night);
  outline(p, STICK_X - 74, PANEL_MIDDLE - 74, 148, 148, p.theme.panelTrim, 74, 5);
  arrow(p, STICK_X, PANEL_MIDDLE - 100, 36, Towards.up, mix(p.theme.panelTrim, p.theme.gold, up / 100));
  arrow(p, STICK_X + 100, PANEL_MIDDLE, 36, Towards.right, mix(p.theme.panelTrim, p.theme.gold, right / 100));
  arrow(p, STICK_X, PANEL_MIDDLE + 100, 36, Towards.down, mix(p.theme.panelTrim, p.theme.gold, down / 100));
  arrow(p, STICK_X - 100, PANEL_MIDDLE, 36, Towards.left, mix(p.theme.panelTrim, p.theme.gold, left / 100));
  const x = STICK_X + Math.round(((right - left) * THROW) / 100);
  const y = PANEL_MIDDLE + Math.round(((down - up) * THROW) / 100);
  disc(p, STICK_X, PANEL_MIDDLE, 22, p.theme.dim, p.theme.panelTrim);
  glow(p, x - 46, y - 46, 92, 92, fade(p.theme.stickBall, 0.2 + Math.max(up, right, down, left) / 200), 46);
  disc(p, x, y, 46, p.theme.stickBall, mix(p.theme.stickBall, p.theme.night, 0.55));
  disc(p, x - 13, y - 17, 15, fade(p.theme.white, 0.65), fade(p.theme.white, 0.05));
}

function drawButton(p: Painter, cap: string, x: number, y: number, lit: number): void {
  const ink = buttonInk(p, cap);
  const colour = mix(mix(ink, p.theme.night, 0.4), mix(ink, p.theme.white, 0.5), lit / 100);
  if (lit > 0) glow(p, x - 56, y - 56, 112, 112, fade(ink, lit / 120), 56);
  disc(p, x, y, 58, p.theme.night);
  outline(p, x - 58, y - 58, 116, 116, mix(ink, p.theme.night, 0.35), 58, 7);
  disc(p, x, y, 47, colour, mix(colour, p.theme.night, 0.3));
  text(p, cap, x, y, Size.large, p.theme.night, Align.centre);
}
