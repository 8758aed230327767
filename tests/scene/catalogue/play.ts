import { receiveGarbage } from "../../../src/engine/garbage.ts";
import { SOLO_MODE_IDS } from "../../../src/engine/modes/index.ts";
import { NO_BOOKS } from "../../cabinet/rig.ts";
import { PRICEY, rows, withTable } from "./attract.ts";
import {
  type Boot,
  type Catalogue,
  dropIntoWell,
  gameOf,
  NEAR_THE_TOP,
  type Rig,
  setBoard,
  TETRIS_READY,
  UNDER_ATTACK,
} from "./staging.ts";

/** Well into a game of a one-player mode. */
export function playing(boot: Boot, mode = "marathon", board = TETRIS_READY, falling = "T"): Rig {
  const paid = boot().coin(2);
  if (mode === "marathon") withTable(paid, mode, { allTime: rows(2, 1_284_350) });
  const rig = paid.play(mode).press(0, "hold").step(60);
  const game = setBoard(gameOf(rig), board, falling);
  Object.assign(game, { score: 48_250, lines: 36, holdUsed: false, tick: 5000 });
  Object.assign(game.stats, { pieces: 112, tetrises: 5, tSpins: 2, bestCombo: 4 });
  if (mode === "sprint") game.tallies.splice(0, 3, 1312, 2710, 4105);
  else if (mode !== "ultra") game.level = mode === "master" ? 486 : 4;
  return rig;
}

function midMatch(rig: Rig): Rig {
  const { match } = rig.cabinet.sessions.running[0];
  rig.step(60);
  match.wins[0] = 1;
  Object.assign(setBoard(match.gameAt(0), TETRIS_READY, "I"), {
    held: 2,
    lines: 21,
    backToBack: true,
  }).stats.attack = 17;
  for (const seat of [0, 1]) Object.assign(match.gameAt(seat), { tick: 2500, level: 3 }).stats.pieces = 58;
  Object.assign(setBoard(match.gameAt(1), UNDER_ATTACK, "T"), { held: 6, lines: 16 }).stats.attack = 9;
  receiveGarbage(match.gameAt(1), 2);
  return rig;
}

export const versus = (boot: Boot, settings = {}): Rig => midMatch(boot(settings).coin(4).playVersus());
export const ladder = (boot: Boot): Rig => midMatch(boot().coin().play("versus"));

const MODES: Catalogue = Object.fromEntries(
  SOLO_MODE_IDS.map((mode) => [`play-${mode}`, { reach: (boot: Boot) => playing(boot, mode).hold(0, "down", 8) }]),
);

const T_SPIN_DOUBLE = ["LLL.......", "JL...SSOOI", "JJJ.SSZOOI", "XXXXXX.XXX"];
export const CHAIN = ["O.........", "O.........", "XXXXXXXXX.", ".XXXXXXXX.", ".XXXXXXXX.", "XXXXXXXXX."];

/** The books are put together here, since the pictures are staged in a browser, which has no SQLite. */
function restored(boot: Boot, ticks: number): Rig {
  const before = boot().coin(2).play().press(0, "up").step(ticks);
  const inputs = [before.entriesOf("game-inputs").flatMap(({ seats }) => seats[0])];
  const savedGames = [{ opened: before.entriesOf("game-opened")[0], inputs, resumedAt: null }];
  return boot({}, { welcome: { books: { ...NO_BOOKS, wallets: before.cabinet.till.wallets, savedGames } } }).step(30);
}

export const PLAY: Catalogue = {
  countdown: { reach: (boot) => boot().coin().pick(0, "marathon").press(0, "start").step(80) },
  "countdown-laptop": {
    reach: (boot) => boot({}, { keyboard: true }).coin().pick(0, "ultra").press(0, "start").step(20),
  },
  go: { reach: (boot) => boot().coin().play().step(10) },
  ...MODES,
  "play-largest-figures": {
    reach: (boot) => {
      const rig = boot({ coins: PRICEY }).coin(999).play().step(60);
      Object.assign(gameOf(rig), { score: 9_999_999, lines: 999, level: 15 });
      return rig.step(300);
    },
  },
  "play-locking": {
    reach: (boot) => playing(boot).hold(0, "down", 36).press(0, "left right left right left").step(12),
  },
  "play-hard-drop": { reach: (boot) => playing(boot).press(0, "right up").step(1) },
  "play-tetris": { reach: (boot) => dropIntoWell(playing(boot, "marathon", TETRIS_READY, "I")).step(5) },
  "play-every-word": {
    reach: (boot) => {
      const rig = playing(boot, "marathon", Array(4).fill("LLJJSSZZO."), "I");
      Object.assign(gameOf(rig), { backToBack: true, combo: 11, progress: 9 });
      return dropIntoWell(rig).step(26);
    },
  },
  "play-t-spin": {
    reach: (boot) =>
      playing(boot, "marathon", T_SPIN_DOUBLE).press(0, "b left").hold(0, "down", 26).press(0, "b up").step(9),
  },
  "play-chain": { reach: (boot) => dropIntoWell(playing(boot, "cascade", CHAIN, "I")).step(22) },
  "play-danger": { reach: (boot) => playing(boot, "marathon", NEAR_THE_TOP).step(8) },
  "play-jam": { reach: (boot) => playing(boot).signal({ type: "coin-jam", slot: 0, jammed: true }) },
  "play-side-by-side": { stations: 2, reach: (boot) => playing(boot).play("master", 1).step(60) },
  "game-over": { reach: (boot) => gameEnds(playing(boot, "marathon", NEAR_THE_TOP)).step(25) },
  pause: { reach: (boot) => playing(boot).press(0, "start").step(30) },
  "pause-giving-up": {
    reach: (boot) => {
      const rig = playing(boot).hold(0, "start", 1).step(5);
      rig.cabinet.party.stations[0].screen.startHeld = 80;
      return rig;
    },
  },
  "pause-unplugged": { reach: (boot) => playing(boot).signal({ type: "stick", station: 0, connected: false }) },
  "pause-unplugged-early": {
    reach: (boot) => boot().coin().play().signal({ type: "stick", station: 0, connected: false }),
  },
  "pause-restored": { reach: (boot) => restored(boot, 120) },
  "pause-restored-late": { reach: (boot) => restored(boot, 2000) },
  "pause-resuming": { reach: (boot) => playing(boot).press(0, "start start").step(70) },
  versus: {
    stations: 2,
    reach: (boot) => dropIntoWell(versus(boot).hold(1, "down", 12)).step(7),
  },
  "versus-best-of-nine": {
    stations: 2,
    reach: (boot) => {
      const rig = boot({ modes: { versus: { bestOf: 9 } } })
        .coin(2)
        .gather("versus")
        .press(0, "down right start");
      rig.press(1, "start").untilScreen("play").cabinet.party.stations[0].streak = 12;
      return midMatch(rig).press(1, "start");
    },
  },
  "versus-countdown": { stations: 2, reach: (boot) => gameEnds(versus(boot), 0).step(200) },
  "versus-round-over": { stations: 2, reach: (boot) => gameEnds(versus(boot), 0).step(60) },
  "versus-winner": { stations: 2, reach: (boot) => gameEnds(versus(boot), 1).step(60) },
  "versus-pause": { stations: 2, reach: (boot) => versus(boot).press(0, "start").press(1, "start start").step(20) },
  "versus-cpu": { reach: (boot) => ladder(boot).step(30) },
  "versus-cpu-crowded": { stations: 2, reach: (boot) => ladder(boot).coin().press(1, "start").step(30) },
};

/** Hard-drops at a station until its game, or its round, is lost. */
export function gameEnds(rig: Rig, station = 0): Rig {
  const game = gameOf(rig, station);
  while (game.over === null) rig.press(station, "up");
  return rig;
}
