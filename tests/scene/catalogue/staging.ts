import type { Cabinet } from "../../../src/cabinet/state.ts";
import { appear } from "../../../src/engine/falling.ts";
import { parseMatrix } from "../../../src/engine/matrix.ts";
import type { Game } from "../../../src/engine/state.ts";
import { LETTERS } from "../../../src/engine/tetrimino.ts";
import { noteTick, type Scene } from "../../../src/scene/scene.ts";
import { createRig } from "../../cabinet/rig.ts";
import { TRANSLATIONS } from "../../languages/translations.ts";

export type Rig = ReturnType<typeof createRig>;
type Settings = Record<string, Record<string, unknown>>;

/** Starts a cabinet, as `createRig` does. Every station has a stick unless `options.keyboard` is set. */
export type Boot = (settings?: Settings, options?: Record<string, unknown>) => Rig;

export interface State {
  /** The fewest stations that it makes sense with. */
  readonly stations?: number;
  /** The least type size, as a part of the screen, where the usual one cannot be met. Say why. */
  readonly leastSize?: number;
  reach(boot: Boot): Rig;
}

export type Catalogue = Record<string, State>;

/** Takes a new cabinet to a state, with `scene` watching. `overrides` win over the state's own settings. */
export function stage(state: State, scene: Scene, overrides: Settings = {}, onTick?: (cabinet: Cabinet) => void): Rig {
  return state.reach((settings = {}, options = {}) => {
    const merged = { ...settings };
    for (const [section, values] of Object.entries(overrides)) merged[section] = { ...settings[section], ...values };
    const rig = createRig(merged, {
      translations: TRANSLATIONS,
      ...options,
      onTick(cabinet: Cabinet) {
        noteTick(scene, cabinet);
        onTick?.(cabinet);
      },
    });
    for (const station of rig.cabinet.party.stations) station.hasStick = !options.keyboard;
    return rig;
  });
}

export function gameOf({ cabinet }: Rig, station = 0): Game {
  const { screen } = cabinet.party.stations[station]!;
  if (screen.name !== "game") throw new Error(`station ${station + 1} is at ${screen.name}, not in a game`);
  return screen.session.match.gameAt(screen.seat)!;
}

/** Puts a stack, drawn as text, into a game, and brings in the Tetrimino with this letter. */
export function setBoard(game: Game, rows: readonly string[], falling: string): Game {
  const { rows: masks, squares } = parseMatrix(rows);
  game.matrix.rows.set(masks);
  game.matrix.squares.set(squares);
  appear(game, LETTERS.indexOf(falling), 0);
  return game;
}

/** Ready for a Tetris down the right-hand side. */
export const TETRIS_READY = [
  "L.........",
  "L....SS...",
  "LLOOSSJ...",
  "ZZOOTZJJJ.",
  "IZZTTTLOO.",
  "IJJJLLLOO.",
  "ISSJZZTTT.",
  "IJSSLZZTS.",
];

/** With a slot for a T-Spin Double, over garbage. */
export const UNDER_ATTACK = [
  "........JJ",
  "OO......JI",
  "OOZ...SSJI",
  "LZZ..SSOOI",
  "LZ...TLOOI",
  "LLS.TTLLLJ",
  "XXX.XXXXXX",
  "XXX.XXXXXX",
  "XXXXXXX.XX",
  "XXXXXXX.XX",
  "XXXXXXX.XX",
];

export const NEAR_THE_TOP = [
  "JJ......OO",
  "JZZ....LOO",
  "JSZZ.LLLIS",
  "ISSTTT.ZIS",
  "ILSJT.ZZIT",
  "IL.JJJZ.IT",
  "ILL.OOSSTT",
  ...UNDER_ATTACK.slice(2),
];

/** Stands an I-Tetrimino against the right wall and drops it. */
export function dropIntoWell(rig: Rig, station = 0): Rig {
  return rig.press(station, "b right right right right up");
}
