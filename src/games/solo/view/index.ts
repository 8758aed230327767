import { GOAL } from "../../../engine/modes/guideline.ts";
import { type SoloModeId, soloMode } from "../../../engine/modes/index.ts";
import type { Readout } from "../../../engine/state.ts";
import { drawFireworks } from "../../../ui/fireworks.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { Phrases, ReadoutLabels } from "../../../ui/phrases/index.ts";
import { drawRibbon } from "../../common/view/banners.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { WELL_WIDTH } from "../../common/view/layout.ts";
import { fallingHints, statLines } from "../../common/view/summary.ts";
import type { GameView, Line, Summary } from "../../game-view.ts";
import type { SoloMatch } from "../match.ts";
import { soloPhrases } from "../phrases/index.ts";

function drawVerdict(p: Painter, { game }: SoloMatch): void {
  const { verdicts } = p.phrases;
  const { overAt } = effectsOf(game);
  if (game.over === "goal") {
    drawRibbon(p, verdicts.complete, p.theme.gold, overAt);
    drawFireworks(p, game, overAt, 60, 180, WELL_WIDTH - 120);
  } else if (game.over === "time") drawRibbon(p, verdicts.timeUp, p.theme.gold, overAt);
  else drawRibbon(p, verdicts.gameOver, p.theme.danger, overAt);
}

function summary(phrases: Phrases, { game }: SoloMatch): Summary {
  const { readouts, details, ranking } = game.mode;
  const labels: ReadoutLabels = soloPhrases(phrases).readouts;
  const lineOf = ({ label, format, value }: Readout): Line => [
    labels[label] ?? label,
    phrases.format.figure(format, value(game)),
  ];
  // The lines to the next level are of no interest once the game is over.
  const own = [...readouts, ...details].filter(
    (readout) => readout !== ranking.readout && readout !== GOAL && readout.value(game) >= 0,
  );
  return {
    verdict: game.over === "time" ? phrases.verdicts.timeUp : undefined,
    headline: lineOf(ranking.readout),
    lines: [...statLines(phrases, [game]), ...own.map(lineOf)],
  };
}

export const view: GameView<SoloMatch> = {
  layout: {
    type: "boards",
    garbage: false,
    labels: (phrases) => soloPhrases(phrases).readouts,
    hasVerdict: ({ game }) => game.over !== null,
    drawVerdict,
  },
  hints: fallingHints,
  summary,
  scoreLabel(phrases, mode) {
    const { label } = soloMode(mode as SoloModeId).ranking.readout;
    const labels: ReadoutLabels = soloPhrases(phrases).readouts;
    return labels[label] ?? label;
  },
};
