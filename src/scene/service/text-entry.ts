import type { TextPage } from "../../cabinet/service/menu.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { arrow, card, highlight, Towards } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";

const PITCH = 84;
const HEIGHT = 110;

export function drawTextEntry(p: Painter, body: Box, { letters, place, longest, secret, hint }: TextPage): string {
  const count = Math.min(longest, Math.floor(body.width / PITCH));
  const first = Math.max(0, place - count + 1);
  const left = body.x + ((body.width - count * PITCH) >> 1);
  const y = body.y + (body.height >> 1);
  for (let index = first; index < first + count; index++) {
    const x = left + (index - first) * PITCH;
    const letter = letters[index]?.trim() ?? "";
    if (index === place) {
      highlight(p, x + 4, y - HEIGHT / 2, PITCH - 8, HEIGHT, p.theme.gold);
      arrow(p, x + PITCH / 2, y - HEIGHT / 2 - 30, 32, Towards.up, p.theme.gold);
      arrow(p, x + PITCH / 2, y + HEIGHT / 2 + 30, 32, Towards.down, p.theme.gold);
    } else card(p, x + 4, y - HEIGHT / 2, PITCH - 8, HEIGHT);
    const shown = secret && index !== place && letter !== "" ? "*" : letter;
    text(p, shown, x + PITCH / 2, y, Size.large, p.theme.white, Align.centre, PITCH - 16);
  }
  return hint;
}
