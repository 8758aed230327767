import type { Placing, ResultScreen } from "../../cabinet/state.ts";
import type { Readout } from "../../engine/mode.ts";
import { GOAL } from "../../engine/modes/guideline.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Game } from "../../engine/state.ts";
import { CPU_STRENGTHS } from "../../games/setup.ts";
import { TowerMatch } from "../../games/tower/match.ts";
import { scoreOf } from "../../games/tower/rules/game.ts";
import { VersusMatch } from "../../games/versus/match.ts";
import { formatFigure, formatNumber, formatRank } from "../../ui/format.ts";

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

const summaries = new WeakMap<ResultScreen, Summary>();

export function summaryOf(screen: ResultScreen): Summary {
  if (!summaries.has(screen)) summaries.set(screen, summarise(screen));
  return summaries.get(screen)!;
}

function summarise(screen: ResultScreen): Summary {
  const { play, seat } = screen;
  const { match } = play;
  const won = play.winners.includes(seat);
  const common = { won, verdict: verdictOf(screen, won), placing: placingWords(screen.placing, play.event !== null) };
  if (match instanceof TowerMatch) {
    const { score } = scoreOf(match.game, match.game.seats[seat]!);
    return { ...common, figure: ["POINTS", formatNumber(score)], lines: [] };
  }
  if (match instanceof VersusMatch) {
    const games = match.rounds.map((round) => round.games[seat]!);
    const figure: Line = ["ROUNDS", `${match.wins[seat]} - ${match.wins[1 - seat]}`];
    const attack: Line = ["ATTACK", formatNumber(total(games, ({ stats }) => stats.attack))];
    return {
      ...common,
      figure,
      lines: [...statsOf(games), attack, ["LINES", formatNumber(total(games, ({ lines }) => lines))]],
    };
  }
  const game = match.gameAt(seat)!;
  const { readouts, details, ranking } = game.mode;
  const lineOf = ({ label, format, value }: Readout): Line => [label, formatFigure(format, value(game))];
  // The lines to the next level are of no interest once the game is over.
  const own = [...readouts, ...details].filter(
    (readout) => readout !== ranking.readout && readout !== GOAL && readout.value(game) >= 0,
  );
  return { ...common, figure: lineOf(ranking.readout), lines: [...statsOf([game]), ...own.map(lineOf)] };
}

function total(games: readonly Game[], figure: (game: Game) => number): number {
  return games.reduce((sum, game) => sum + figure(game), 0);
}

function statsOf(games: readonly Game[]): Line[] {
  const seconds =
    Math.max(
      1,
      total(games, ({ tick }) => tick),
    ) / TICKS_PER_SECOND;
  return [
    ["TETRIMINOS / SEC", (total(games, ({ stats }) => stats.pieces) / seconds).toFixed(2)],
    ["TETRISES", formatNumber(total(games, ({ stats }) => stats.tetrises))],
    ["T-SPINS", formatNumber(total(games, ({ stats }) => stats.tSpins))],
    ["BEST COMBO", formatNumber(Math.max(...games.map(({ stats }) => stats.bestCombo)))],
  ];
}

function verdictOf({ play, seat }: ResultScreen, won: boolean): string {
  if (play.gaveUp) return "GAME OVER";
  const { mode, seats } = play.match.setup;
  if (won && mode === "versus" && seats[1 - seat]!.cpu === CPU_STRENGTHS) return "LADDER COMPLETE";
  if (play.seats.length > 1) return won ? "WINNER" : play.winners.length === 0 ? "DRAW" : "DEFEATED";
  if (play.match.gameAt(seat)?.over === "time") return "TIME UP";
  return won ? "COMPLETE" : "GAME OVER";
}

function placingWords(placing: Placing | null, eventNight: boolean): string {
  if (placing === null) return "";
  const { today, allTime } = placing;
  if (eventNight) return `${formatRank(allTime ?? today!)} TONIGHT`;
  const places = [today && `${formatRank(today)} TODAY`, allTime && `${formatRank(allTime)} ALL TIME`];
  return places.filter(Boolean).join(", ");
}
