import type { Placing, ResultScreen } from "../../cabinet/state.ts";
import type { Readout } from "../../engine/mode.ts";
import { GOAL } from "../../engine/modes/guideline.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Game } from "../../engine/state.ts";
import { CPU_STRENGTHS } from "../../games/setup.ts";
import { TowerMatch } from "../../games/tower/match.ts";
import { towerPhrases } from "../../games/tower/phrases/index.ts";
import { scoreOf } from "../../games/tower/rules/game.ts";
import { VersusMatch } from "../../games/versus/match.ts";
import { versusPhrases } from "../../games/versus/phrases/index.ts";
import { byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { readoutLabels } from "../parts/modes.ts";

export type Line = readonly [label: string, value: string];

/** A finished game, in words. */
export interface Summary {
  readonly verdict: string;
  readonly won: boolean;
  readonly figure: Line;
  /** Its places in the score tables, or "". */
  readonly placing: string;
  /** The first has a long label, and takes a whole row. */
  readonly lines: readonly Line[];
}

const summariesIn = byObject((_: Phrases) => new WeakMap<ResultScreen, Summary>());

export function summaryOf(p: Painter, screen: ResultScreen): Summary {
  const summaries = summariesIn(p.phrases);
  if (!summaries.has(screen)) summaries.set(screen, summarise(p, screen));
  return summaries.get(screen)!;
}

function summarise(p: Painter, screen: ResultScreen): Summary {
  const { play, seat } = screen;
  const { match } = play;
  const won = play.winners.includes(seat);
  const common = {
    won,
    verdict: verdictOf(p, screen, won),
    placing: placingWords(p, screen.placing, play.event !== null),
  };
  if (match instanceof TowerMatch) {
    const { score } = scoreOf(match.game, match.game.seats[seat]!);
    return { ...common, figure: [towerPhrases(p.phrases).result.points, p.phrases.format.number(score)], lines: [] };
  }
  if (match instanceof VersusMatch) {
    const games = match.rounds.map((round) => round.games[seat]!);
    const figure: Line = [
      versusPhrases(p.phrases).result.rounds,
      versusPhrases(p.phrases).result.roundsScore(match.wins[seat]!, match.wins[1 - seat]!),
    ];
    const attack: Line = [
      versusPhrases(p.phrases).readouts.ATTACK,
      p.phrases.format.number(total(games, ({ stats }) => stats.attack)),
    ];
    return {
      ...common,
      figure,
      lines: [
        ...statsOf(p, games),
        attack,
        [versusPhrases(p.phrases).readouts.LINES, p.phrases.format.number(total(games, ({ lines }) => lines))],
      ],
    };
  }
  const game = match.gameAt(seat)!;
  const { readouts, details, ranking } = game.mode;
  const lineOf = ({ label, format, value }: Readout): Line => [
    readoutLabels(p, match.setup.mode)[label] ?? label,
    p.phrases.format.figure(format, value(game)),
  ];
  // The lines to the next level are of no interest once the game is over.
  const own = [...readouts, ...details].filter(
    (readout) => readout !== ranking.readout && readout !== GOAL && readout.value(game) >= 0,
  );
  return { ...common, figure: lineOf(ranking.readout), lines: [...statsOf(p, [game]), ...own.map(lineOf)] };
}

function total(games: readonly Game[], figure: (game: Game) => number): number {
  return games.reduce((sum, game) => sum + figure(game), 0);
}

function statsOf(p: Painter, games: readonly Game[]): Line[] {
  const seconds =
    Math.max(
      1,
      total(games, ({ tick }) => tick),
    ) / TICKS_PER_SECOND;
  return [
    [p.phrases.result.speed, p.phrases.format.rate(total(games, ({ stats }) => stats.pieces) / seconds)],
    [p.phrases.result.tetrises, p.phrases.format.number(total(games, ({ stats }) => stats.tetrises))],
    [p.phrases.result.tSpins, p.phrases.format.number(total(games, ({ stats }) => stats.tSpins))],
    [p.phrases.result.bestCombo, p.phrases.format.number(Math.max(...games.map(({ stats }) => stats.bestCombo)))],
  ];
}

function verdictOf(p: Painter, { play, seat }: ResultScreen, won: boolean): string {
  if (play.gaveUp) return p.phrases.verdicts.gameOver;
  const { mode, seats } = play.match.setup;
  if (won && mode === "versus" && seats[1 - seat]!.cpu === CPU_STRENGTHS)
    return versusPhrases(p.phrases).result.ladderComplete;
  if (play.seats.length > 1)
    return won
      ? p.phrases.verdicts.winner
      : play.winners.length === 0
        ? p.phrases.verdicts.draw
        : p.phrases.verdicts.defeated;
  if (play.match.gameAt(seat)?.over === "time") return p.phrases.verdicts.timeUp;
  return won ? p.phrases.verdicts.complete : p.phrases.verdicts.gameOver;
}

function placingWords(p: Painter, placing: Placing | null, eventNight: boolean): string {
  if (placing === null) return "";
  const { today, allTime } = placing;
  const { result } = p.phrases;
  if (eventNight) return result.placedTonight(allTime ?? today!);
  if (today === null) return allTime === null ? "" : result.placedAllTime(allTime);
  return allTime === null ? result.placedToday(today) : result.placedInBoth(today, allTime);
}
