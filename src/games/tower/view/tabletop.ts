import { NONE } from "../../../engine/tetrimino.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { TowerFigures } from "../rules/figures.ts";
import { MINO_ICON } from "../rules/tower.ts";
import { drawCard } from "./cards.ts";
import { drawDeck } from "./deck.ts";
import { drawFooter, footerHeight } from "./footer.ts";
import { drawGuide } from "./guide.ts";
import { drawIcon } from "./icons.ts";
import { layOutTabletop, SIDE_WIDTH } from "./layout.ts";
import type { SeatedPlayer } from "./players.ts";
import { drawSeat } from "./seat.ts";

const KEY_PITCH = 62;

const KEY_HEIGHT = 3 * KEY_PITCH + 20;

/** A whole Tower match, on a space of any size from `enterTabletop`. */
export function drawTabletop(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[]): void {
  if (match.phase === "guide") {
    drawGuide(p, match, players);
    return;
  }
  const wideFooter = footerHeight(p, match, players, p.width);
  const sideFooter = footerHeight(p, match, players, SIDE_WIDTH);
  const { deck, cards, spare, seats, footer } = layOutTabletop(p, match, wideFooter, sideFooter);
  drawDeck(p, deck, match);
  for (let card = 0; card < match.game.cards.length; card++) drawCard(p, cards[card]!, match, card, players);
  if (spare.height >= KEY_HEIGHT) drawKey(p, spare, match.game.figures);
  for (let seat = 0; seat < match.chairs.length; seat++) drawSeat(p, seats[seat]!, match, seat, players[seat]!);
  drawFooter(p, footer, match, players);
}

/** What the marks on a tower are worth, where the cards leave room to say. */
function drawKey(p: Painter, { x, y, width }: Box, { rowPoints, bonusPoints }: TowerFigures): void {
  const first = y + 10 + KEY_PITCH / 2;
  card(p, x, y, width, KEY_HEIGHT);
  panel(p, x + 18, first - 7, 44, 14, p.theme.gold, 4);
  drawIcon(p, "T", NONE, x + 40, first + KEY_PITCH);
  drawIcon(p, MINO_ICON, NONE, x + 40, first + 2 * KEY_PITCH);
  drawKeyLine(p, towerPhrases(p.phrases).key.fullRow, towerPhrases(p.phrases).format.plus(rowPoints), x, first, width);
  drawKeyLine(
    p,
    towerPhrases(p.phrases).key.bonusIcon,
    towerPhrases(p.phrases).format.plus(bonusPoints),
    x,
    first + KEY_PITCH,
    width,
  );
  drawKeyLine(
    p,
    towerPhrases(p.phrases).key.minoIcon,
    towerPhrases(p.phrases).key.gainMino,
    x,
    first + 2 * KEY_PITCH,
    width,
  );
}

function drawKeyLine(p: Painter, words: string, worth: string, x: number, y: number, width: number): void {
  text(p, words, x + 78, y, Size.small, p.theme.text);
  text(p, worth, x + width - 16, y, Size.small, p.theme.gold, Align.right);
}
