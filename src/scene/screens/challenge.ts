import type { Menu, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { WELL_MIDDLE, WELL_WIDTH } from "../../games/common/view/layout.ts";
import { listingOf } from "../../games/index.ts";
import { byObject, capitals, secondsLeft } from "../../ui/format.ts";
import { drawHintGrid, hint } from "../../ui/hints.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card, glow } from "../../ui/primitives.ts";
import { centred, heading } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { legendAt } from "../parts/legend.ts";
import { drawTimer } from "../parts/menu.ts";
import { drawMembers, drawPartyMenu } from "./select.ts";

const challengeHints = byObject(({ challenge }: Phrases) => ({
  waiting: [hint(challenge.withdraw, "back")],
  answer: [hint(challenge.accept, "start"), hint(challenge.decline, "back")],
}));
const BANNER = 330;
const WORDS = 170;

/** The challenger's own pane, which is also what the room sees. */
export function drawChallenge(p: Painter, box: Box, cabinet: Cabinet, station: Station, menu: Menu): void {
  const { challenge, players } = p.phrases;
  const title = capitals(listingOf(menu.mode, p.phrases).name);
  const body = drawPartyMenu(p, box, cabinet, station, menu, title, challengeHints(p.phrases).waiting);
  drawMembers(p, body, cabinet, menu);
  const { x, y, width, height } = body;
  const rival = menu.rival!.index;
  const ink = p.theme.stations[station.index]!;
  const middle = x + (width >> 1);
  const top = y + ((height - BANNER - WORDS) >> 1);
  const entered = arrival(p, menu.since, 20);
  glow(p, x, top, width, BANNER, fade(ink, 0.25 + 0.3 * pulse(p, 60)), 24);
  card(p, x, top, width, BANNER, ink);
  heading(p, challenge.title, middle, top + 74, Math.round(40 + 20 * entered), p.theme.gold, width - 30);
  const reach = Math.round(Math.min(230, width / 3) * entered);
  const [left, right] = [Math.min(rival, station.index), Math.max(rival, station.index)];
  heading(p, challenge.against, middle, top + 216, Size.large, p.theme.white, 100);
  if (entered === 1 || reach > 140) {
    heading(p, players.shortName(left), middle - reach, top + 216, 88, p.theme.stations[left]!, 170);
    heading(p, players.shortName(right), middle + reach, top + 216, 88, p.theme.stations[right]!, 170);
  }
  centred(p, challenge.waiting(rival), x, top + BANNER + 10, width, WORDS - 10, 32, p.theme.text);
}

/** In the empty well of the player who has stopped to answer. */
export function drawAnswer(p: Painter, cabinet: Cabinet, station: Station, { members, ticksLeft }: Menu): void {
  const { challenge } = p.phrases;
  const { index } = members[0]!;
  const ink = p.theme.stations[index]!;
  centred(p, challenge.from(index), 16, 40, WELL_WIDTH - 32, 170, 44, ink);
  drawTimer(p, WELL_MIDDLE, 284, secondsLeft(ticksLeft), ink);
  centred(
    p,
    cabinet.till.isFreePlay ? challenge.terms : challenge.termsPaid,
    22,
    350,
    WELL_WIDTH - 44,
    240,
    Size.small,
    p.theme.text,
  );
  drawHintGrid(p, legendAt(cabinet, station), challengeHints(p.phrases).answer, 0, 630, WELL_WIDTH, 1);
}
