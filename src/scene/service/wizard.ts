import type { WizardPage } from "../../cabinet/service/menu.ts";
import { CONTROLS } from "../../config/sections/controls.ts";
import type { Role } from "../../controls/bindings.ts";
import type { Switch } from "../../controls/switches.ts";
import { DIRECTIONS } from "../../controls/switches.ts";
import { CANCEL_TICKS, type Wizard, type WizardRefusal, type WizardStep } from "../../controls/wizard.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { secondsLeft } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { ServicePhrases } from "../../ui/phrases/index.ts";
import { arrow, card, disc, glow, outline, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawTimer } from "../parts/menu.ts";

type Words = ServicePhrases["wizard"];

/** The drawing: the player's panel, and the coin door beside it. */
const PANEL_WIDTH = 570;
const DOOR_WIDTH = 236;
const GAP = 20;
const HEIGHT = 270;
const STICK_REACH = 84;
const BUTTONS = ["ccw", "cw", "hold"] as const;
/** An ordinary press is over before this, and shows nothing of cancelling. */
const SHOW_CANCEL_TICKS = 45;

function colourOf(p: Painter, { steps, at }: Wizard, step: WizardStep): Colour {
  if (step.found !== null) return p.theme.good;
  return step === steps[at] ? p.theme.gold : step.skipped ? fade(p.theme.dim, 0.4) : p.theme.dim;
}

/** A button about x and y: lit while it is asked for, and filled once it has answered. */
function drawButton(
  p: Painter,
  wizard: Wizard,
  step: WizardStep,
  mark: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const colour = colourOf(p, wizard, step);
  const [left, top] = [x - width / 2, y - height / 2];
  const isAsked = step === wizard.steps[wizard.at];
  const isFilled = isAsked || step.found !== null;
  if (isAsked) glow(p, left, top, width, height, fade(colour, 0.6), 30);
  if (isFilled) panel(p, left, top, width, height, colour, height / 2);
  else outline(p, left, top, width, height, colour, height / 2, 3);
  const size = width === height ? Size.body : Size.small;
  text(p, mark, x, y, size, isFilled ? p.theme.night : colour, Align.centre, width - 24);
}

function drawStick(p: Painter, wizard: Wizard, x: number, y: number): void {
  outline(p, x - 50, y - 50, 100, 100, p.theme.line, 50, 3);
  let [ballX, ballY] = [x, y];
  for (const direction of DIRECTIONS) {
    const step = wizard.steps[CONTROLS.indexOf(direction)]!;
    const across = Number(direction === "right") - Number(direction === "left");
    const down = Number(direction === "down") - Number(direction === "up");
    const [tipX, tipY] = [x + across * STICK_REACH, y + down * STICK_REACH];
    const colour = colourOf(p, wizard, step);
    const isAsked = step === wizard.steps[wizard.at];
    if (isAsked) {
      glow(p, tipX - 16, tipY - 16, 32, 32, fade(colour, 0.6), 34);
      [ballX, ballY] = [x + across * 22, y + down * 22];
    }
    arrow(p, tipX, tipY, isAsked ? 56 : 42, Towards[direction], colour);
  }
  disc(p, ballX, ballY, 36, p.theme.white, p.theme.dim);
}

function drawPanel(p: Painter, words: Words, wizard: Wizard, top: number): void {
  const left = (p.width - PANEL_WIDTH - GAP - DOOR_WIDTH) >> 1;
  const doorLeft = left + PANEL_WIDTH + GAP;
  const middle = top + HEIGHT / 2;
  const stepFor = (control: (typeof CONTROLS)[number]): WizardStep => wizard.steps[CONTROLS.indexOf(control)]!;
  card(p, left, top, PANEL_WIDTH, HEIGHT, p.theme.stations[wizard.station]!);
  drawStick(p, wizard, left + 140, middle);
  BUTTONS.forEach((button, at) => {
    drawButton(
      p,
      wizard,
      stepFor(button),
      words.marks[button],
      left + 318 + at * 96,
      middle - 36 - (at > 0 ? 14 : 0),
      84,
      84,
    );
  });
  drawButton(p, wizard, stepFor("start"), words.marks.start, left + 414, middle + 72, 180, 58);
  card(p, doorLeft, top, DOOR_WIDTH, HEIGHT);
  const door = wizard.steps.slice(CONTROLS.length);
  door.forEach((step, at) => {
    const mark = words.marks[step.ask as keyof Words["marks"]];
    drawButton(
      p,
      wizard,
      step,
      mark,
      doorLeft + DOOR_WIDTH / 2,
      middle + (at - (door.length - 1) / 2) * 80,
      DOOR_WIDTH - 36,
      58,
    );
  });
}

function useInWords({ uses, controls }: Words, role: Role): string {
  if (role.kind === "control") return uses.control(role.station + 1, controls[role.control]);
  if (role.kind === "panel") return uses.key(role.station + 1);
  return role.kind === "coin" ? uses.coin(role.slot + 1) : uses[role.kind];
}

function switchInWords({ switches }: Words, it: Switch): string {
  return it.kind === "key" ? switches.key(it.code) : switches[it.kind]((it.pad ?? 0) + 1, it.index);
}

function refusalInWords(words: Words, { usedFor, canTake }: WizardRefusal): string {
  if (usedFor === null) return words.tooShort;
  const toTake = usedFor.kind === "coin" ? words.canTakeCoin : words.canTake;
  return `${useInWords(words, usedFor)}\n${canTake ? toTake : words.tryAnother}`;
}

export function drawWizard(p: Painter, body: Box, words: Words, { wizard }: WizardPage): string {
  const { steps, at, phase, ticksLeft, refused, cancelTicks } = wizard;
  const { ask, found, optional, skipped } = steps[at]!;
  const x = p.width >> 1;
  const top = body.y + Math.max(12, (body.height - 640) >> 1);
  const y = top + HEIGHT + 80;
  drawPanel(p, words, wizard, top);
  if (cancelTicks !== null && cancelTicks > SHOW_CANCEL_TICKS) {
    heading(p, words.keepHolding, x, y, Size.title, p.theme.danger, body.width - 60);
    panel(p, x - 300, y + 90, 600, 24, p.theme.line, 12);
    panel(p, x - 300, y + 90, (600 * cancelTicks) / CANCEL_TICKS, 24, p.theme.danger, 12);
    return words.toCancel;
  }
  const isAnswered = phase === "letting-go" && refused === null;
  const title = !isAnswered ? words.asks[ask].label : skipped ? words.skipped : words.letGo;
  heading(p, title, x, y, Size.title, isAnswered ? p.theme.good : p.theme.gold, body.width - 60);
  const detail = refused ? refusalInWords(words, refused) : found ? switchInWords(words, found) : words.asks[ask].hint;
  centred(p, detail, body.x, y + 56, body.width, 116, Size.body, refused ? p.theme.danger : p.theme.text);
  drawTimer(p, x, y + 226, secondsLeft(ticksLeft), p.theme.gold);
  return optional ? `${words.toSkip}\n${words.toCancel}` : words.toCancel;
}
