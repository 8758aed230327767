import type { Painter } from "../../src/scene/kit/painter.ts";
import { arrow, block, burst, card, disc, ghost, glow, highlight, tetrimino } from "../../src/scene/kit/shapes.ts";
import { heading, text } from "../../src/scene/kit/text.ts";
import { fade, Ink } from "../../src/scene/kit/theme.ts";

export const SHEETS = {
  sampler(p: Painter): void {
    heading(p, "STACKADE", 320, 50, 50, Ink.accent);
    for (let kind = 1; kind <= 8; kind++) {
      block(p, kind, 40 * kind - 20, 100, 40);
      block(p, kind, 40 * kind - 20, 140, 40, 0.3);
      block(p, kind, 40 * kind - 20, 180, 40, kind / 4.5 - 1);
      ghost(p, kind, 40 * kind - 20, 220, 40);
      if (kind < 8) tetrimino(p, kind - 1, kind * 75 - 20, 290, 18);
    }
    card(p, 360, 100, 260, 160);
    highlight(p, 375, 115, 230, 44, Ink.gold);
    text(p, "Marathon 1,107", 390, 137, 18, Ink.white);
    text(p, "Příliš żółć €5 ×2", 380, 185, 13, Ink.dim);
    for (let way = 0; way < 4; way++) arrow(p, 400 + way * 40, 230, 28, way, Ink.good);
    glow(p, 560, 210, 40, 40, fade(Ink.danger, 0.8), 20);
    disc(p, 580, 230, 16, Ink.white, Ink.danger);
    text(p, "HAPPY ハッピーアワー مرحبا! 🍺", 20, 350, 22, Ink.gold);
    text(p, "HAPPY 0123456789", 20, 400, 22, Ink.text);
    if (p.now === 0) burst(p, 380, 400, 200, 20, Ink.violet, 120, 260, 7, 50);
  },
};

export type Sheet = keyof typeof SHEETS;
