import type { WizardPage } from "../../cabinet/service/menu.ts";
import { nameSwitch } from "../../controls/switches.ts";
import type { Ask, Wizard } from "../../controls/wizard.ts";
import { secondsLeft } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { disc, outline } from "../../ui/primitives.ts";
import { heading } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { drawTimer } from "../parts/menu.ts";

const DOT_PITCH = 52;

const ASKS: Record<Ask, readonly [what: string, meaning: string]> = {
  up: ["PUSH THE STICK UP", "Hard Drop"],
  down: ["PUSH THE STICK DOWN", "Soft Drop"],
  left: ["PUSH THE STICK LEFT", "Move left"],
  right: ["PUSH THE STICK RIGHT", "Move right"],
  ccw: ["PRESS BUTTON A", "Rotate counter-clockwise, and select"],
  cw: ["PRESS BUTTON B", "Rotate clockwise, and go back"],
  hold: ["PRESS BUTTON X", "Hold"],
  start: ["PRESS START", "Start and pause"],
  coin: ["DROP A COIN", "This player's coin slot"],
  "service-credit": ["PRESS THE SERVICE SWITCH", "A free credit, inside the coin door"],
  "test-switch": ["PRESS THE TEST SWITCH", "Opens this menu, inside the coin door"],
};

function noteFor({ refused, steps, at }: Wizard): string {
  if (refused !== null)
    return `That is ${refused.name}, which is in use. ${refused.canTake ? "Press it again to use it here." : "Try another."}`;
  return steps[at]!.optional ? "If there is none, wait." : "To leave everything as it was, wait.";
}

export function drawWizard(p: Painter, body: Box, { wizard }: WizardPage): string {
  const { steps, at, phase, ticksLeft } = wizard;
  const { ask, found } = steps[at]!;
  const [x, y] = [p.width >> 1, body.y + (body.height >> 1)];
  steps.forEach((step, index) => {
    const middle = x + (index - (steps.length - 1) / 2) * DOT_PITCH;
    if (step.found !== null) disc(p, middle, y - 210, 16, p.theme.good);
    else outline(p, middle - 16, y - 226, 32, 32, index === at ? p.theme.gold : p.theme.line, 16, 4);
  });
  heading(p, phase === "letting-go" ? "LET GO" : ASKS[ask][0], x, y - 70, Size.title, p.theme.gold, body.width);
  heading(
    p,
    found === null ? ASKS[ask][1] : nameSwitch(found),
    x,
    y + 30,
    Size.body,
    found === null ? p.theme.text : p.theme.good,
    body.width,
  );
  drawTimer(p, x, y + 180, secondsLeft(ticksLeft), p.theme.gold);
  return noteFor(wizard);
}
