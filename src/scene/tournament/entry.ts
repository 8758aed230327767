import { cycle } from "../../cabinet/panel-state.ts";
import { INITIALS_ALPHABET } from "../../cabinet/party/initials.ts";
import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { isFull, LAST_PLACE } from "../../cabinet/tournament/entry.ts";
import type { EntryForm } from "../../cabinet/tournament/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS, type Tournament } from "../../protocol/entries.ts";
import { byObject, secondsLeft } from "../../ui/format.ts";
import { drawHints, HINT_PITCH, type Hint, hint, hintRows } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, card, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { countOf } from "../panes.ts";
import { legendAt } from "../parts/legend.ts";
import { creditWords, offerWords } from "../parts/money.ts";
import { trimmed } from "../parts/players.ts";
import { moneyInk } from "../parts/status.ts";
import { drawSparks } from "../parts/trophies.ts";
import { drawFooter, enterScreen, FOOTER, MARGIN } from "./frame.ts";

// Entries: the list so far, over a desk for each station.

const HEADER = 156;
const DESK_HEIGHT = 340;
const WIDEST_DESK = 640;
const GAP = 10;
const ENTERED_TICKS = 4 * TICKS_PER_SECOND;
const HURRY_SECONDS = 5;

const desk = createBox();

const hintsIn = byObject(({ initials, hints, tournament }: Phrases) => {
  const ending = (words: string): Hint[] => [
    hint(initials.letter, "up", "down"),
    hint(words, "confirm"),
    hint(hints.back, "back"),
  ];
  return { idle: [hint(tournament.confirm, "start")], next: ending(initials.next), last: ending(tournament.confirm) };
});

function drawHeader(p: Painter, { players, format }: Tournament): void {
  const { tournament } = p.phrases;
  const middle = p.width >> 1;
  panel(p, MARGIN, MARGIN, p.width - 2 * MARGIN, HEADER - MARGIN - GAP, fade(p.theme.night, 0.8), 14);
  heading(p, tournament.title, middle, 58, 60, p.theme.gold);
  const terms = tournament.terms(players.length, tournament.formats[format]);
  text(p, terms, middle, 118, Size.small, p.theme.text, Align.centre, p.width - 60);
}

/** A place for everybody who could enter. The first few that are needed are marked. */
function drawList(p: Painter, { players }: Tournament, bottom: number): void {
  const columns = p.height > p.width ? 4 : 8;
  const across = Math.floor((p.width - 2 * MARGIN + GAP) / columns);
  const down = Math.floor(((bottom - HEADER) * columns) / MOST_PLAYERS);
  const size = Math.min(Math.round(down * 0.56), Math.round(across / 4));
  for (let index = 0; index < MOST_PLAYERS; index++) {
    const x = MARGIN + (index % columns) * across;
    const y = HEADER + Math.floor(index / columns) * down;
    const player = players[index];
    if (player === undefined) {
      panel(p, x, y, across - GAP, down - GAP, fade(p.theme.night, index < FEWEST_PLAYERS ? 0.8 : 0.4), 10);
      continue;
    }
    const isNewest = index === players.length - 1;
    card(p, x, y, across - GAP, down - GAP, isNewest ? p.theme.gold : p.theme.line);
    const ink = isNewest ? p.theme.gold : p.theme.white;
    const middle = x + ((across - GAP) >> 1);
    text(p, trimmed(player.initials), middle, y + ((down - GAP) >> 1), size, ink, Align.centre, across - 22);
  }
}

function drawWheels(p: Painter, { letters, place, refusal }: EntryForm, own: number): void {
  const ink = refusal === null ? own : p.theme.danger;
  const pitch = Math.min(132, Math.floor((desk.width - 24) / letters.length));
  const y = desk.y + 170;
  for (let index = 0; index < letters.length; index++) {
    const x = desk.x + (desk.width >> 1) + (index - 1) * pitch;
    const half = (pitch >> 1) - 5;
    if (index === place) highlight(p, x - half, y - 56, 2 * half, 112, ink);
    else card(p, x - half, y - 56, 2 * half, 112);
    text(p, letters[index]!, x, y - 6, 64, p.theme.white, Align.centre, 2 * half - 12);
    panel(p, x - 26, y + 38, 52, 6, index === place ? fade(p.theme.white, 0.4 + 0.6 * pulse(p, 50)) : p.theme.line, 3);
    if (index !== place) continue;
    const at = INITIALS_ALPHABET.indexOf(letters[index]!);
    for (let step = -1; step <= 1; step += 2) {
      const letter = INITIALS_ALPHABET[cycle(at, step, INITIALS_ALPHABET.length)]!;
      arrow(p, x - 18, y + 82 * step, 26, step < 0 ? Towards.up : Towards.down, ink);
      text(p, letter, x + 16, y + 82 * step, 26, p.theme.dim, Align.centre);
    }
  }
}

function drawInvitation(p: Painter, cabinet: Cabinet, station: Station): void {
  const { tournaments, till, tick } = cabinet;
  const { tournament, prompts } = p.phrases;
  const own = tournaments.desks[station.index]!;
  const { x, y, width } = desk;
  const isNew = own.entered !== null && tick - own.since < ENTERED_TICKS;
  const canAfford = till.canAfford(station.index, tournaments.current!.price);
  const call = isFull(tournaments.current!) ? tournament.full : canAfford ? tournament.enter : prompts.coin;
  const isMissed = own.hasLapsed && tick - own.since < ENTERED_TICKS;
  const words = isNew ? tournament.entered(trimmed(own.entered!)) : isMissed ? tournament.notEntered : call;
  const plain = isMissed ? p.theme.danger : mix(moneyInk(p, station.refusedAt), p.theme.white, 0.5 * pulse(p, 80));
  const ink = isNew ? p.theme.good : plain;
  centred(p, words, x + 16, y + 56, width - 32, 148, isNew ? 56 : 44, ink);
  if (!isNew && !isFull(tournaments.current!))
    centred(p, tournament.fee(tournaments.current!.price), x + 10, y + 204, width - 20, 64, 26, p.theme.text);
  if (isNew) drawSparks(p, own, own.since, x + 40, y + 220, width - 80, p.theme.good);
}

function drawDesk(p: Painter, cabinet: Cabinet, station: Station): void {
  const { tournament, format } = p.phrases;
  const { form } = cabinet.tournaments.desks[station.index]!;
  const { price } = cabinet.tournaments.current!;
  const ink = p.theme.stations[station.index]!;
  const { x, y, width, height } = desk;
  card(p, x, y, width, height, ink);
  text(p, tournament.stick(station.index), x + 18, y + 34, Size.small, ink, Align.left, width - 100);
  if (form === null) drawInvitation(p, cabinet, station);
  else {
    const seconds = secondsLeft(form.ticksLeft);
    const timer = seconds <= HURRY_SECONDS ? p.theme.danger : p.theme.dim;
    text(p, format.number(seconds), x + width - 18, y + 34, Size.small, timer, Align.right);
    drawWheels(p, form, ink);
  }
  const refusal = form?.refusal ? tournament.refusals[form.refusal] : "";
  const foot = refusal || (price > 0 ? creditWords(p, cabinet, station) : "");
  centred(p, foot, x + 10, y + height - 72, width - 20, 68, 26, refusal ? p.theme.danger : p.theme.gold);
}

/** What the draw is waiting for, in turn with what the fee costs in money. */
function footerWords(p: Painter, cabinet: Cabinet, { players, price }: Tournament): string {
  const { tournament } = p.phrases;
  if (price > 0 && players.length < MOST_PLAYERS && Math.floor(cabinet.tick / ENTERED_TICKS) % 2 === 0)
    return offerWords(p, cabinet, price);
  return players.length < FEWEST_PLAYERS ? tournament.needed(FEWEST_PLAYERS - players.length) : tournament.beforeDraw;
}

/** `mask` has the stations whose desks it shows. */
export function drawEntries(p: Painter, box: Box, cabinet: Cabinet, mask: number): void {
  const { tournaments } = cabinet;
  const { stations } = cabinet.party;
  enterScreen(p, box);
  const count = countOf(mask);
  const columns = count > 2 && p.height > p.width ? 2 : count;
  const room = p.width - 2 * MARGIN;
  const across = Math.min(WIDEST_DESK, Math.floor((room + GAP) / columns));
  const hints = hintsIn(p.phrases);
  let guided = stations[31 - Math.clz32(mask & -mask)]!;
  const hintsTop = p.height - FOOTER - HINT_PITCH * hintRows(p, legendAt(cabinet, guided), hints.next, room);
  const top = hintsTop - Math.ceil(count / columns) * (DESK_HEIGHT + GAP);
  drawHeader(p, tournaments.current!);
  drawList(p, tournaments.current!, top);
  for (let index = 0, place = 0; index < stations.length; index++) {
    if ((mask & (1 << index)) === 0) continue;
    const x = ((p.width - columns * across + GAP) >> 1) + (place % columns) * across;
    setBox(desk, x, top + Math.floor(place++ / columns) * (DESK_HEIGHT + GAP), across - GAP, DESK_HEIGHT);
    drawDesk(p, cabinet, stations[index]!);
    if (tournaments.desks[guided.index]!.form === null && tournaments.desks[index]!.form !== null)
      guided = stations[index]!;
  }
  const { form } = tournaments.desks[guided.index]!;
  const shown = form === null ? hints.idle : form.place === LAST_PLACE ? hints.last : hints.next;
  if (!isFull(tournaments.current!)) drawHints(p, legendAt(cabinet, guided), shown, p.width >> 1, hintsTop, room);
  drawFooter(p, cabinet, footerWords(p, cabinet, tournaments.current!), 40, p.theme.gold);
}
