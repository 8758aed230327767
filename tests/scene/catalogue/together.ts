import { appear } from "../../../src/engine/falling.ts";
import { parseMatrix } from "../../../src/engine/matrix.ts";
import { Tetrimino } from "../../../src/engine/tetrimino.ts";
import type { TeamMatch } from "../../../src/games/together/match.ts";
import { type Catalogue, type Rig, type State, setBoard, TETRIS_READY } from "./staging.ts";

type Go = (match: TeamMatch, rig: Rig) => unknown;

/** The right-hand player's I clears four lines. */
const SHARED_STACK = [
  "........ZZ....",
  "OO......JZZ...",
  "OOT....LJJJSS.",
  "LTTTSSLLLOSSJ.",
  "LZZSSIIIIOOOJ.",
  "LLZZJJJTTTOJJ.",
  "IIIIOOJSTLLLZ.",
];

function at(stations: number, enter: (rig: Rig) => Rig, go: Go): State {
  return {
    stations,
    reach(boot) {
      const rig = enter(boot().coin(4));
      go(rig.cabinet.sessions.running.find(({ match }) => "team" in match).match, rig);
      return rig;
    },
  };
}

const couple = (go: Go): State => at(2, (rig) => rig.playTogether("together"), go);
const child = (go: Go): State => at(1, (rig) => rig.play("easy"), go);

/** A minute in. It is set by hand, since the CPU would take too long to play that far. */
function midGame({ team }: TeamMatch): void {
  const { rows, squares } = parseMatrix(SHARED_STACK, 14);
  team.matrix.rows.set(rows);
  team.matrix.squares.set(squares);
  team.builders.set([3, 3, 3, 3, 3, 3, 2]);
  Object.assign(team, { tick: 3600, deadline: 8160, timeWon: 960, score: 128_450, lines: 13, sharedLines: 12 });
  team.games.forEach((game, seat) => {
    Object.assign(game, { tick: team.tick, level: 2, held: seat === 0 ? Tetrimino.I : Tetrimino.S });
    appear(game, seat === 0 ? Tetrimino.T : Tetrimino.I, 0);
  });
}

function inPlay(match: TeamMatch, rig: Rig): Rig {
  midGame(match);
  return rig.step(150);
}

function topOut(match: TeamMatch, rig: Rig): void {
  while (match.team.topOuts === 0) rig.press(0, "up");
  rig.step(8);
}

function withTicksLeft({ team }: TeamMatch, rig: Rig, ticks: number): Rig {
  team.deadline = team.tick + ticks;
  return rig.step(30);
}

function goodGame({ team }: TeamMatch): void {
  setBoard(team.games[0]!, TETRIS_READY, "S").stats.pieces = 41;
  team.games[0]!.lines = 9;
  Object.assign(team, { score: 9450, lines: 9, timeWon: 480 });
}

function easyOver(match: TeamMatch, rig: Rig): Rig {
  goodGame(match);
  return withTicksLeft(match, rig, 1);
}

export const TOGETHER: Catalogue = {
  "together-start": couple((_, rig) => rig.step(70)),
  together: couple(inPlay),
  "together-crossing": couple((match, rig) => inPlay(match, rig).press(0, "b right right right").press(1, "left")),
  "together-clear": couple((match, rig) => inPlay(match, rig).press(1, "b right right right right up").step(12)),
  "together-top-out": couple(topOut),
  "together-last-seconds": couple((match, rig) => withTicksLeft(match, inPlay(match, rig), 260)),
  "together-time-up": couple((match, rig) => withTicksLeft(match, inPlay(match, rig), 1)),
  "together-result": couple((match, rig) => withTicksLeft(match, inPlay(match, rig), 1).untilScreen("result").step(60)),
  "together-cpu": at(1, (rig) => rig.play("together"), inPlay),
  "together-beside-marathon": at(2, (rig) => rig.play("together").play("marathon", 1), inPlay),
  "together-demo": {
    reach(boot) {
      const rig = boot({ modes: { offered: ["together"] }, attract: { order: ["demo"] } }).step(2);
      return inPlay(rig.cabinet.attract.showing.demo.match, rig);
    },
  },
  "easy-hint": child((match, rig) => {
    goodGame(match);
    rig.step(240);
  }),
  "easy-fresh-start": child(topOut),
  "easy-time-up": child(easyOver),
  "easy-result": child((match, rig) => easyOver(match, rig).untilScreen("result").step(60)),
  "easy-result-no-lines": child((match, rig) => {
    topOut(match, rig);
    withTicksLeft(match, rig, 1).untilScreen("result").step(60);
  }),
};
