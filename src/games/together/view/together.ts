import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { type Box, moveSpace, type Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { mix, Size } from "../../../ui/theme.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { drawHold, drawNext, drawNextInRow } from "../../common/view/hold-and-next.ts";
import { fallingHints, total } from "../../common/view/summary.ts";
import type { GameView, Player, Summary } from "../../game-view.ts";
import type { TeamMatch } from "../match.ts";
import { togetherPhrases } from "../phrases/index.ts";
import { START_TICKS } from "../rules/modes.ts";
import { type Team, ticksLeft } from "../rules/team.ts";
import { clockInk, clockWords } from "./clock.ts";
import { currentLayout, enterTogether, type Side, statusBox } from "./layout.ts";
import { drawBadge, type Partner } from "./marks.ts";
import { drawSharedWell } from "./shared-well.ts";

const READOUT_HEIGHT = 108;

const partners: readonly Partner[] = [
  { name: "", shortName: "", mark: "", ink: 0 },
  { name: "", shortName: "", mark: "", ink: 0 },
];

function namePartners({ phrases, theme }: Painter, players: readonly Player[]): void {
  const isDemo = players[0]!.station === null && players[1]!.station === null;
  for (let seat = 0; seat < partners.length; seat++) {
    const partner = partners[seat]!;
    const { station, strength } = players[seat]!;
    const isCpu = station === null && strength > 0;
    partner.name = isCpu ? phrases.players.cpuName(strength) : phrases.players.name(station ?? seat);
    partner.shortName = isCpu ? phrases.players.cpu : phrases.players.shortName(station ?? seat);
    partner.mark = isCpu && !isDemo ? togetherPhrases(phrases).cpuMark : phrases.format.number((station ?? seat) + 1);
    partner.ink = station === null && !isDemo ? theme.cpus[0]! : theme.stations[station ?? seat]!;
  }
}

function drawSide(p: Painter, side: Side, { games }: Team, seat: number): void {
  const { name, shortName, mark, ink } = partners[seat]!;
  const { x, y, width, height } = side.tag;
  const { night } = p.theme;
  const game = games[seat]!;
  panel(p, x, y, width, height, ink, 12, mix(ink, night, 0.22));
  if (height > 2 * Size.large) {
    drawBadge(p, mark, x + (width >> 1), y + 36, 25, night, ink);
    text(p, shortName, x + (width >> 1), y + height - 32, Size.small, night, Align.centre, width - 8);
  } else {
    drawBadge(p, mark, x + 28, y + (height >> 1), 21, night, ink);
    text(p, name, x + 23 + (width >> 1), y + (height >> 1), Size.small, night, Align.centre, width - 62);
  }
  drawHold(p, side, game, effectsOf(game), false, ink);
  if (side.next.width > side.next.height) drawNextInRow(p, side, game, ink);
  else drawNext(p, side, game, false, ink);
}

function drawReadout(p: Painter, { x, y, width }: Box, place: number, label: string, value: string, ink: Colour): void {
  const top = y + place * READOUT_HEIGHT;
  if (place > 0) panel(p, x + 14, top - 1, width - 28, 2, p.theme.line);
  text(p, label, x + (width >> 1), top + 29, Size.small, p.theme.dim, Align.centre, width - 18);
  text(p, value, x + (width >> 1), top + 76, 40, ink, Align.centre, width - 18);
}

/** A strip has room for one figure, and a clock or a score needs no label. */
function drawStrip(p: Painter, { x, y, width, height }: Box, value: string, ink: Colour): void {
  text(p, value, x + (width >> 1), y + (height >> 1), 44, ink, Align.centre, width - 18);
}

function drawClock(p: Painter, box: Box, team: Team): void {
  const { x, y, width, height } = box;
  const ink = clockInk(p, team);
  card(p, x, y, width, height, ink === p.theme.white ? p.theme.line : ink);
  if (height < READOUT_HEIGHT) {
    drawStrip(p, box, clockWords(p, team), ink);
    return;
  }
  const words = togetherPhrases(p.phrases);
  text(p, words.readouts.TIME, x + (width >> 1), y + 29, Size.small, p.theme.dim, Align.centre, width - 18);
  text(p, clockWords(p, team), x + (width >> 1), y + 106, 72, ink, Align.centre, width - 18, 50);
  const left = Math.ceil((width - 36) * Math.min(1, ticksLeft(team) / START_TICKS));
  panel(p, x + 18, y + 172, width - 36, 18, p.theme.line, 9);
  if (left > 0) panel(p, x + 18, y + 172, left, 18, ink, 9);
  const atLimit = team.timeWon === team.mode.mostTimeWon;
  const won = words.clock(team.timeWon / TICKS_PER_SECOND);
  drawReadout(p, box, 2, atLimit ? words.allTimeWon : words.result.timeWon, won, atLimit ? p.theme.gold : p.theme.good);
}

function drawScore(p: Painter, box: Box, { score, lines, games }: Team): void {
  const { readouts } = togetherPhrases(p.phrases);
  const { number } = p.phrases.format;
  card(p, box.x, box.y, box.width, box.height);
  if (box.height < READOUT_HEIGHT) {
    drawStrip(p, box, number(score), p.theme.gold);
    return;
  }
  drawReadout(p, box, 0, readouts.SCORE, number(score), p.theme.gold);
  drawReadout(p, box, 1, readouts.LINES, number(lines), p.theme.white);
  drawReadout(p, box, 2, readouts.LEVEL, number(games[0]!.level), p.theme.white);
}

function draw(p: Painter, { team }: TeamMatch, players: readonly Player[]): void {
  const { sides, clock, score, well } = currentLayout();
  namePartners(p, players);
  for (let seat = 0; seat < sides.length; seat++) drawSide(p, sides[seat]!, team, seat);
  drawClock(p, clock, team);
  drawScore(p, score, team);
  moveSpace(p, well.x, well.y);
  drawSharedWell(p, team, partners);
  moveSpace(p, -well.x, -well.y);
}

function summary(phrases: Phrases, { team }: TeamMatch): Summary {
  const { result, readouts, clock } = togetherPhrases(phrases);
  const { number } = phrases.format;
  return {
    verdict: team.sharedLines > 0 ? result.team : phrases.verdicts.timeUp,
    headline: [readouts.SCORE, number(team.score)],
    lines: [
      [result.sharedLines, number(team.sharedLines)],
      [readouts.LINES, number(team.lines)],
      [phrases.result.tetrises, number(total(team.games, ({ stats }) => stats.tetrises))],
      [result.timeWon, clock(team.timeWon / TICKS_PER_SECOND)],
      [result.topOuts, number(team.topOuts)],
    ],
  };
}

export const view: GameView<TeamMatch> = {
  layout: { type: "shared", enter: enterTogether, statusBox, draw },
  hints: fallingHints,
  summary,
};
