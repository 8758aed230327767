import { phrasesIn } from "../../cabinet/language.ts";
import type { ServiceMenu } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { KEYBOARD_INDEX } from "../../controls/panel.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../ui/phrases/languages.ts";
import { highlight } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { drawLogo } from "../parts/logo.ts";

const LOGO_HEIGHT = 96;
const PITCH = 56;
const WIDEST_LIST = 900;
const NAME_WIDTH = 230;
const PROMPT = 96;
const PLAN = 140;
const MARGIN = 10;

/** Each language says in its own words how to choose it. */
function drawLanguages(p: Painter, { speech, config }: Cabinet, x: number, top: number, width: number): void {
  LANGUAGES.forEach((language, index) => {
    const y = top + index * PITCH + PITCH / 2;
    const isChosen = language === config.cabinet.language;
    if (isChosen) highlight(p, x, y - PITCH / 2 + 2, width, PITCH - 4, p.theme.gold);
    text(p, LANGUAGE_NAMES[language], x + 22, y, Size.small, isChosen ? p.theme.white : p.theme.text);
    const { holdToChoose } = phrasesIn(speech, config, language).service.firstBoot;
    if (!isChosen)
      text(p, holdToChoose, x + width - 22, y, Size.small, p.theme.dim, Align.right, width - NAME_WIDTH - 22);
  });
}

/** The first thing that a new cabinet shows, which asks for its language. */
export function drawWelcome(p: Painter, body: Box, cabinet: Cabinet, { devices }: ServiceMenu): string {
  const words = cabinet.phrases.service.firstBoot;
  const [x, width] = [body.x + MARGIN, body.width - 2 * MARGIN];
  const list = LANGUAGES.length * PITCH;
  const gap = Math.min(40, (body.height - LOGO_HEIGHT - list - PROMPT - PLAN) >> 2);
  const top = body.y + ((body.height - LOGO_HEIGHT - list - PROMPT - PLAN - 2 * gap) >> 1);
  const listWidth = Math.min(width, WIDEST_LIST);
  const promptTop = top + LOGO_HEIGHT + list + 2 * gap;
  drawLogo(p, cabinet, x, top, width, LOGO_HEIGHT, 0);
  drawLanguages(p, cabinet, (p.width - listWidth) >> 1, top + LOGO_HEIGHT + gap, listWidth);
  heading(p, words.pressAny, p.width >> 1, promptTop + PROMPT / 2, Size.large, p.theme.gold, width);
  centred(p, words.plan, x, promptTop + PROMPT, width, PLAN, Size.small, p.theme.text);
  return words.encoders(devices.filter(({ index }) => index !== KEYBOARD_INDEX).length);
}
