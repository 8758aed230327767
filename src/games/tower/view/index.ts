import { byObject } from "../../../ui/format.ts";
import { hint } from "../../../ui/hints.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import type { GameView } from "../../game-view.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import { scoreOf } from "../rules/game.ts";
import { enterTabletop } from "./layout.ts";
import { namePlayers } from "./players.ts";
import { drawStandings } from "./standings.ts";
import { drawTabletop } from "./tabletop.ts";

const hints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "left", "right"),
  hint(phrases.hints.rotate, "ccw", "cw"),
  hint(towerPhrases(phrases).hints.drop, "hard"),
  hint(towerPhrases(phrases).hints.useMino, "soft"),
  hint(towerPhrases(phrases).hints.hold, "hold"),
  hint(phrases.hints.pause, "pause"),
]);

export const view: GameView<TowerMatch> = {
  layout: {
    type: "shared",
    enter: enterTabletop,
    draw: (p, match, players) => drawTabletop(p, match, namePlayers(p, players)),
  },
  hints,
  summary: (phrases, { game }, seat) => ({
    headline: [towerPhrases(phrases).result.points, phrases.format.number(scoreOf(game, game.seats[seat]!).score)],
    lines: [],
  }),
  drawResult: (p, box, match, seat, players) => drawStandings(p, box, match, seat, namePlayers(p, players)),
};
