// What moves, for `npm run pictures` to photograph frame by frame.
import { CATALOGUE } from "./catalogue/index.ts";
import { gameEnds, playing } from "./catalogue/play.ts";
import {
  type Boot,
  dropIntoWell,
  gameOf,
  NEAR_THE_TOP,
  type Rig,
  type State,
  setBoard,
  TETRIS_READY,
} from "./catalogue/staging.ts";
import { fighting, seated } from "./catalogue/versus.ts";

export interface Strip extends State {
  /** When each frame is taken, in ticks from where `reach` ends. Some may be before it. */
  readonly ticks: readonly number[];
  /** In place of the stage that the game is set in. */
  readonly stage?: number;
}

const ONE_ROW = ["L....SS...", "LLOOSSJJ..", "IJSSLZZTS."];
const aboutToClear = (boot: Boot, rows = TETRIS_READY): Rig => playing(boot, "marathon", rows, "I");
const tetris = (boot: Boot): Rig => dropIntoWell(aboutToClear(boot));

/** Clears a Tetris for each level, as far as the one that leads to a stage. */
function reachStage(boot: Boot, stage: number): Rig {
  const rig = aboutToClear(boot);
  for (let level = 1; level <= 3 * stage; level++) {
    rig.step(level % 3 === 0 ? 120 : 40);
    Object.assign(setBoard(gameOf(rig), TETRIS_READY, "I"), { level: 1, progress: 9 });
    dropIntoWell(rig.step(10));
  }
  return rig;
}

const CLEAR = [-2, 2, 7, 14, 26, 44];
const CHANGE = [-4, 12, 32, 52, 76, 110];
const every = (step: number, from: number, to: number): number[] =>
  Array.from({ length: (to - from) / step }, (_, index) => from + step * index);

export const STRIPS: Record<string, Strip> = {
  "strip-entrance": { reach: (boot) => CATALOGUE.go!.reach(boot), ticks: [-188, -176, -162, -144, -118, -70] },
  "strip-single": { reach: (boot) => dropIntoWell(aboutToClear(boot, ONE_ROW)), ticks: CLEAR },
  ...Object.fromEntries(
    [0, 1, 2, 3, 4].map((stage) => [`strip-tetris-${stage + 1}`, { reach: tetris, ticks: CLEAR, stage }]),
  ),
  ...Object.fromEntries(
    [1, 2, 3, 4].map((stage) => [
      `strip-stage-${stage + 1}`,
      { reach: (boot: Boot) => reachStage(boot, stage), ticks: CHANGE },
    ]),
  ),
  "strip-danger": { reach: (boot) => playing(boot, "marathon", NEAR_THE_TOP), ticks: [0, 8, 20, 36, 56, 80] },
  "strip-ending": {
    reach: (boot) => gameEnds(playing(boot, "marathon", NEAR_THE_TOP)),
    ticks: [2, 20, 45, 70, 95, 130],
  },
  "strip-rival": { reach: (boot) => seated(boot, [0, 3]), ticks: [1, 14, 32, 60, 110, 170] },
  "strip-attack": { reach: (boot) => dropIntoWell(fighting(boot, [0, 3])), ticks: [-2, 4, 11, 18, 27, 50] },
  "strip-cancel": { ...CATALOGUE["versus-cancel"]!, ticks: [-8, -3, 2, 8, 16, 30] },
  "strip-knock-out": { ...CATALOGUE["versus-knock-out"]!, ticks: [-48, -40, -25, 0, 30, 70] },
  "strip-title": { ...CATALOGUE.title!, ticks: [-50, -35, -15, 0, 120, 300] },
};

/** The README's moving picture, which has a frame for every so many ticks. */
export const REEL_TICKS = 5;
export const REEL: readonly Strip[] = [
  { reach: (boot) => reachStage(boot, 1), ticks: every(REEL_TICKS, -15, 85) },
  { reach: (boot) => dropIntoWell(fighting(boot, [0, 3])), ticks: every(REEL_TICKS, -10, 40) },
  { reach: (boot) => reachStage(boot, 4), ticks: every(REEL_TICKS, -10, 85) },
];
