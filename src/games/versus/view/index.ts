import type { Lock } from "../../../engine/state.ts";
import { type Box, enterSpace, type Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { fallingHints } from "../../common/view/summary.ts";
import { type Placement, settleWell, wellBoxOf } from "../../common/view/well-boxes.ts";
import type { GameView, Player } from "../../game-view.ts";
import { rungOf } from "../ladder.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { isTimed, tableOf, ticksOf } from "../tables.ts";
import { drawFlights } from "./flights.ts";
import { drawCorner, drawFeature, hasMatchPoint } from "./panels.ts";
import { drawLadder, drawRivalsBeside, summary } from "./result.ts";
import { drawEntrance, rivalName } from "./rivals.ts";
import { drawAimedAt, drawThreat } from "./threat.ts";
import { drawCredit, drawStakes, drawVerdict, roundTitle } from "./verdicts.ts";

function drawInWell(p: Painter, match: VersusMatch, seat: number, player: Player): void {
  const { round } = match;
  const well = wellBoxOf(match.gameAt(seat));
  if (round.tick === 0) {
    if (player.strength > 0) drawEntrance(p, match, seat, !hasMatchPoint(match, seat));
    drawStakes(p, match, seat, player);
    return;
  }
  drawAimedAt(p, round, seat);
  if (well.shown) drawFlights(p, round, well, well);
  drawThreat(p, round, seat);
  drawCredit(p, match, seat);
}

const picture: Placement = { x: 0, y: 0, scale: 1, angle: 0 };

function drawOver(p: Painter, area: Box, { round }: VersusMatch): void {
  let stopped = false;
  for (let seat = 0; seat < round.games.length; seat++) {
    settleWell(p, round.games[seat]!);
    stopped ||= wellBoxOf(round.games[seat]!).stopped;
  }
  if (stopped) return;
  enterSpace(p, area, area.width, area.height);
  picture.x = area.x;
  picture.y = area.y;
  drawFlights(p, round, null, picture);
}

/** What a lock did to the match, in place of points that decide nothing. */
function lockWorth(phrases: Phrases, { round }: VersusMatch, seat: number, lock: Lock): string {
  const { board } = versusPhrases(phrases);
  for (let index = round.attacks.length - 1; index >= 0; index--) {
    const { from, tick, cancelled } = round.attacks[index]!;
    if (from !== seat || tick !== lock.tick) continue;
    return cancelled === lock.attack ? board.blocked(cancelled) : board.attack(lock.attack);
  }
  return "";
}

export const view: GameView<VersusMatch> = {
  layout: {
    type: "boards",
    garbage: true,
    labels: (phrases) => versusPhrases(phrases).readouts,
    nameAt: (phrases, match, seat, { strength }) => (strength > 0 ? rivalName(phrases, match, seat) : null),
    addReadouts({ phrases }, { setup }, seat, { strength, streak }, add) {
      const { board } = versusPhrases(phrases);
      const { handicap } = setup.seats[seat]!;
      if (strength > 0 && rungOf(setup) > 0) add(phrases.players.cpuName(strength), board.rung(strength));
      if (streak > 0) add(board.streak, phrases.format.number(streak));
      if (handicap > 0) add(board.handicap, phrases.format.number(handicap));
    },
    drawFeature,
    drawCorner,
    drawInWell,
    lockWorth,
    hasVerdict: (match, seat) => match.phase !== "play" || match.isOut(seat),
    drawVerdict,
    drawOver,
  },
  hints: fallingHints,
  summary,
  drawNext: drawLadder,
  drawBesideNext: drawRivalsBeside,
  countdownTitle: roundTitle,
  scoreLabel: (phrases, _, key) => versusPhrases(phrases).tables[tableOf(key)].label,
  scoreNote: ({ format }, key, row) => (isTimed(tableOf(key)) ? format.figure("time", ticksOf(row)) : ""),
};
