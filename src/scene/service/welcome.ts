import type { ServiceMenu } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { KEYBOARD_INDEX } from "../../controls/panel.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { centred, heading } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { drawLogo } from "../parts/logo.ts";

const LOGO_HEIGHT = 170;
const MARGIN = 50;

/** The first thing that a new cabinet shows. */
export function drawWelcome(p: Painter, body: Box, cabinet: Cabinet, { devices }: ServiceMenu): string {
  const words = cabinet.phrases.service.firstBoot;
  const [x, width, middle] = [body.x + MARGIN, body.width - 2 * MARGIN, body.y + (body.height >> 1)];
  drawLogo(p, cabinet, x, middle - 90 - LOGO_HEIGHT, width, LOGO_HEIGHT, 0);
  heading(p, words.pressAny, p.width >> 1, middle + 20, Size.title, p.theme.gold, width);
  centred(p, words.plan, x, middle + 110, width, 180, Size.body, p.theme.text);
  return words.encoders(devices.filter(({ index }) => index !== KEYBOARD_INDEX).length);
}
