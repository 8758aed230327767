import { cycle } from "../../cabinet/panel-state.ts";
import { INITIALS_ALPHABET, typistIn } from "../../cabinet/party/initials.ts";
import type { InitialsScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { kindOf } from "../../games/index.ts";
import { byObject } from "../../ui/format.ts";
import { hint } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, card, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawMenu } from "../parts/menu.ts";
import { placingWords, resultWords } from "./summary.ts";

const initialsHints = byObject((phrases: Phrases) => [
  hint(phrases.initials.letter, "up", "down"),
  hint(phrases.initials.next, "confirm"),
  hint(phrases.hints.back, "back"),
  hint(phrases.initials.done, "start"),
]);
const typingHints = byObject((phrases: Phrases) => [hint(phrases.initials.type), hint(phrases.initials.done, "start")]);
const SLOT = 150;
const PITCH = 172;
const HEIGHT = 540;

const scoreWords = byObject((phrases: Phrases) =>
  byObject(({ placing, result }: InitialsScreen) => ({
    score:
      result === null
        ? phrases.format.figure(kindOf(placing.mode).scoreFormat(placing.mode), placing.value)
        : resultWords(phrases)(result).headline[1],
    placing: placingWords(phrases, placing),
  })),
);

/** Three wheels of letters. The one being turned shows its neighbours. */
export function drawInitials(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: InitialsScreen): void {
  const { y, width, height } = drawMenu(
    p,
    box,
    cabinet,
    station,
    p.phrases.initials.title,
    screen.ticksLeft,
    (typistIn(cabinet.party) === station ? typingHints : initialsHints)(p.phrases),
  );
  const { score, placing } = scoreWords(p.phrases)(screen);
  const ink = screen.refused ? p.theme.danger : p.theme.stations[station.index]!;
  const top = y + ((height - HEIGHT) >> 1);
  const centre = p.width >> 1;
  heading(p, score, centre, top + 36, 56, p.theme.white, width);
  if (screen.refused) heading(p, p.phrases.initials.refused, centre, top + 104, Size.body, p.theme.danger, width);
  else heading(p, placing, centre, top + 104, Size.body, p.theme.gold, width);

  const middle = top + 340;
  for (let place = 0; place < screen.letters.length; place++) {
    const letter = screen.letters[place]!;
    const x = centre + (place - 1) * PITCH;
    const chosen = place === screen.place;
    if (chosen) highlight(p, x - SLOT / 2, middle - 85, SLOT, 170, ink);
    else card(p, x - SLOT / 2, middle - 85, SLOT, 170);
    text(p, letter, x, middle - 6, 96, p.theme.white, Align.centre, SLOT - 16, chosen ? 60 : 0);
    panel(p, x - 48, middle + 60, 96, 7, chosen ? fade(p.theme.white, 0.4 + 0.6 * pulse(p, 50)) : p.theme.line, 3);
    if (!chosen) continue;
    const at = INITIALS_ALPHABET.indexOf(letter);
    text(
      p,
      INITIALS_ALPHABET[cycle(at, -1, INITIALS_ALPHABET.length)]!,
      x,
      middle - 122,
      40,
      p.theme.dim,
      Align.centre,
    );
    text(p, INITIALS_ALPHABET[cycle(at, 1, INITIALS_ALPHABET.length)]!, x, middle + 122, 40, p.theme.dim, Align.centre);
    arrow(p, x, middle - 172, 36, Towards.up, ink);
    arrow(p, x, middle + 172, 36, Towards.down, ink);
  }
}
