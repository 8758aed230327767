import type { Painter } from "../../../ui/painter.ts";
import type { TowerMatch } from "../match.ts";
import { drawCard } from "./cards.ts";
import { drawDeck } from "./deck.ts";
import { drawFooter, footerHeight } from "./footer.ts";
import { drawGuide } from "./guide.ts";
import { drawKey, KEY_HEIGHT } from "./key.ts";
import { layOutTable } from "./layout.ts";
import type { Sitter } from "./players.ts";
import { drawSeat } from "./seat.ts";

/** A whole Tower match, on a stage of any shape from `enterTable`. */
export function drawTable(p: Painter, match: TowerMatch, sitters: readonly Sitter[]): void {
  if (match.phase === "guide") {
    drawGuide(p, match, sitters);
    return;
  }
  const { deck, cards, spare, seats, footer } = layOutTable(p, match, footerHeight(p, match, sitters));
  drawDeck(p, deck, match);
  for (let card = 0; card < match.game.cards.length; card++) drawCard(p, cards[card]!, match, card, sitters);
  if (spare.height >= KEY_HEIGHT) drawKey(p, spare, match.game.figures);
  for (let seat = 0; seat < match.chairs.length; seat++) drawSeat(p, seats[seat]!, match, seat, sitters[seat]!);
  drawFooter(p, footer, match, sitters);
}
