import { READY_TICKS } from "../../cabinet/session/pause.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { handlingOfPlayer, hasHandling, hasTwoStations } from "../../cabinet/tournament/call.ts";
import { bestOf, playerUp } from "../../cabinet/tournament/match.ts";
import type { Tournaments } from "../../cabinet/tournament/state.ts";
import { Preset } from "../../games/common/options.ts";
import { type Bracket, type BracketMatch, roundOf } from "../../protocol/bracket.ts";
import type { TournamentResult } from "../../protocol/entries.ts";
import { drawControl } from "../../ui/control-icons.ts";
import { drawFireworks } from "../../ui/fireworks.ts";
import { byObject } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { arrow, card, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { trimmed } from "../parts/players.ts";
import { drawPrompt } from "../parts/status.ts";
import { drawCrown } from "../parts/trophies.ts";
import { drawBracket } from "./bracket.ts";
import { drawFooter, enterScreen, FOOTER, MARGIN, nextWords } from "./frame.ts";

// Between matches: who is up, or who has just won, with the bracket beside it or below.

const BESIDE_FROM = 1400;
const COLUMN = 500;
const HEADER = 112;
const BETWEEN = 84;

const banner = createBox();
const rest = createBox();
const seat = createBox();

function shareScreen(p: Painter): void {
  const width = p.width - 2 * MARGIN;
  const height = p.height - MARGIN - FOOTER;
  if (p.width >= BESIDE_FROM) {
    setBox(banner, MARGIN, MARGIN, COLUMN, height);
    setBox(rest, 2 * MARGIN + COLUMN, MARGIN, width - COLUMN - MARGIN, height);
    return;
  }
  const depth = p.height > BESIDE_FROM ? 420 : 330;
  setBox(banner, MARGIN, MARGIN, width, depth);
  setBox(rest, MARGIN, 2 * MARGIN + depth, width, height - depth - MARGIN);
}

/** The round's name over a line about it. */
function drawHeader(p: Painter, { bracket }: Tournaments, match: BracketMatch, line: string): void {
  const { name, round } = roundOf(bracket!, match);
  const middle = banner.x + (banner.width >> 1);
  panel(p, banner.x, banner.y, banner.width, HEADER - 8, fade(p.theme.night, 0.8), 14);
  heading(p, p.phrases.tournament.rounds[name](round), middle, banner.y + 34, 42, p.theme.gold, banner.width - 24);
  text(p, line, middle, banner.y + 80, 26, p.theme.text, Align.centre, banner.width - 24);
}

function drawHandling(p: Painter, preset: number, middle: number, y: number): void {
  const words = p.phrases.options.handling.value(preset);
  const reach = (text(p, words, middle, y, 24, p.theme.dim, Align.centre, seat.width - 110) >> 1) + 26;
  if (preset > Preset.relaxed) arrow(p, middle - reach, y, 22, Towards.left, p.theme.dim);
  if (preset < Preset.fast) arrow(p, middle + reach, y, 22, Towards.right, p.theme.dim);
}

function drawPlayer(p: Painter, cabinet: Cabinet, slot: number): void {
  const { tournaments } = cabinet;
  const { tournament, players, prompts } = p.phrases;
  const station = cabinet.party.stations[tournaments.sticks[slot]!]!;
  const { readyTicks } = tournaments.desks[station.index]!;
  const player = playerUp(tournaments, slot);
  const ink = p.theme.stations[station.index]!;
  const { x, y, width, height } = seat;
  const middle = x + (width >> 1);
  if (readyTicks > 0) highlight(p, x, y, width, height, ink);
  else card(p, x, y, width, height, ink);
  text(p, tournament.stick(station.index), middle, y + 30, Size.small, ink, Align.centre, width - 24);
  p.opacity = arrival(p, tournaments.since + 8 * slot, 20);
  heading(p, trimmed(player), middle, y + ((height - 38) >> 1), Math.min(140, height - 150), p.theme.white, width - 32);
  p.opacity = 1;
  if (hasHandling(tournaments.current!.mode))
    drawHandling(p, handlingOfPlayer(tournaments, player), middle, y + height - 74);
  const foot = y + height - 33;
  const legend = legendAt(cabinet, station);
  if (readyTicks > 0) {
    heading(p, players.ready, middle, foot, Size.body, p.theme.good, width - 24);
    panel(p, x + 14, y + height - 10, Math.ceil(((width - 28) * readyTicks) / READY_TICKS), 4, p.theme.good, 2);
  } else if (legend.device === "keyboard") {
    const words = cabinet.host === "kiosk" ? tournament.noStick : p.phrases.hints.start;
    const cap = drawControl(p, legend, legend.start, x + 14, foot);
    drawPrompt(p, words, middle + (cap >> 1), foot, Size.small, p.theme.gold, width - cap - 44);
  } else drawPrompt(p, prompts.start, middle, foot, Size.small, p.theme.gold, width - 24);
}

/** Side by side as the sticks are, unless the banner is a column. */
function drawPlayers(p: Painter, cabinet: Cabinet): void {
  const { x, width } = banner;
  const top = banner.y + HEADER;
  const depth = banner.height - HEADER;
  const isColumn = depth > width;
  const length = ((isColumn ? depth : width) - BETWEEN) >> 1;
  for (let slot = 0; slot < 2; slot++) {
    if (isColumn) setBox(seat, x, top + slot * (length + BETWEEN), width, length);
    else setBox(seat, x + slot * (length + BETWEEN), top, length, depth);
    drawPlayer(p, cabinet, slot);
  }
  const room = isColumn ? width : BETWEEN - 12;
  heading(p, p.phrases.challenge.against, x + (width >> 1), top + (depth >> 1), Size.large, p.theme.white, room);
}

/** What the grand final means, since no match is known to follow it. */
function stakesOf({ phrases: { tournament } }: Painter, { section, round, slots }: BracketMatch): string {
  return section === "final" && round === 1
    ? tournament.mustWinTwice(trimmed(slots[1].player!))
    : tournament.winnerTakesAll;
}

export function drawCall(p: Painter, box: Box, cabinet: Cabinet): void {
  const { tournaments } = cabinet;
  const { tournament } = p.phrases;
  const { up, next } = tournaments.bracket!;
  enterScreen(p, box);
  shareScreen(p);
  drawBracket(p, rest, tournaments, up!);
  drawHeader(p, tournaments, up!, tournament.bestOf(bestOf(tournaments, up!)));
  if (hasTwoStations(tournaments)) drawPlayers(p, cabinet);
  else {
    const { x, y, width, height } = setBox(seat, banner.x, banner.y + HEADER, banner.width, banner.height - HEADER);
    card(p, x, y, width, height);
    centred(p, tournament.needsTwoStations, x + 20, y, width - 40, height, Size.body, p.theme.danger);
  }
  drawFooter(p, cabinet, next === null ? stakesOf(p, up!) : nextWords(p, next), 44, p.theme.accent);
}

const lastPlayed = byObject(({ matches, places }: Bracket) =>
  byObject((result: TournamentResult) => ({
    match: matches.find(({ id }) => id === result.match)!,
    isOut: places.some(({ player }) => player === result.loser),
  })),
);

export function drawLastResult(p: Painter, box: Box, cabinet: Cabinet): void {
  const { tournaments } = cabinet;
  const { tournament } = p.phrases;
  const result = tournaments.lastResult!;
  const { winner, loser, how, rounds } = result;
  const { match, isOut } = lastPlayed(tournaments.bracket!)(result);
  enterScreen(p, box);
  shareScreen(p);
  drawBracket(p, rest, tournaments, match);
  drawHeader(p, tournaments, match, p.phrases.verdicts.winner);
  const { x, y, width, height } = setBox(seat, banner.x, banner.y + HEADER, banner.width, banner.height - HEADER);
  const middle = x + (width >> 1);
  const score =
    how === "gave-up" ? tournament.gaveUp(trimmed(loser)) : rounds ? tournament.score(rounds[0], rounds[1]) : "";
  const fate = (isOut ? tournament.isOut : tournament.playsOn)(trimmed(loser));
  highlight(p, x, y, width, height, p.theme.gold);
  if (height > width) {
    drawCrown(p, middle, y + 120, 34);
    heading(p, trimmed(winner), middle, y + 300, 150, p.theme.white, width - 40);
    heading(p, score, middle, y + 460, Size.title, p.theme.gold, width - 40);
  } else {
    const level = y + ((height - 60) >> 1);
    heading(p, trimmed(winner), x + (width >> 2) + 40, level, 110, p.theme.white, (width >> 1) - 40);
    heading(p, score, middle + (width >> 2), level, Size.title, p.theme.gold, (width >> 1) - 80);
  }
  const foot = height > width ? 180 : 70;
  centred(p, fate, x + 20, y + height - foot, width - 40, foot - 8, Size.body, p.theme.text);
  drawFireworks(p, result, tournaments.since, x + 40, y + 30, width - 80);
  drawFooter(p, cabinet, nextWords(p, tournaments.bracket!.up), 44, p.theme.accent);
}
