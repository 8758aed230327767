import type { WizardPage } from "../../cabinet/service/menu.ts";
import { nameSwitch } from "../../controls/switches.ts";
import type { Wizard } from "../../controls/wizard.ts";
import { secondsLeft } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { ServicePhrases } from "../../ui/phrases/index.ts";
import { disc, outline } from "../../ui/primitives.ts";
import { heading } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { drawTimer } from "../parts/menu.ts";

const DOT_PITCH = 52;

function noteFor(words: ServicePhrases["wizard"], { refused, steps, at }: Wizard): string {
  if (refused !== null) return (refused.canTake ? words.inUseCanTake : words.inUse)(refused.name);
  return steps[at]!.optional ? words.waitToSkip : words.waitToLeave;
}

export function drawWizard(p: Painter, body: Box, words: ServicePhrases["wizard"], { wizard }: WizardPage): string {
  const { steps, at, phase, ticksLeft } = wizard;
  const { ask, found } = steps[at]!;
  const [x, y] = [p.width >> 1, body.y + (body.height >> 1)];
  steps.forEach((step, index) => {
    const middle = x + (index - (steps.length - 1) / 2) * DOT_PITCH;
    if (step.found !== null) disc(p, middle, y - 210, 16, p.theme.good);
    else outline(p, middle - 16, y - 226, 32, 32, index === at ? p.theme.gold : p.theme.line, 16, 4);
  });
  heading(
    p,
    phase === "letting-go" ? words.letGo : words.asks[ask].label,
    x,
    y - 70,
    Size.title,
    p.theme.gold,
    body.width,
  );
  heading(
    p,
    found === null ? words.asks[ask].hint : nameSwitch(found),
    x,
    y + 30,
    Size.body,
    found === null ? p.theme.text : p.theme.good,
    body.width,
  );
  drawTimer(p, x, y + 180, secondsLeft(ticksLeft), p.theme.gold);
  return noteFor(words, wizard);
}
