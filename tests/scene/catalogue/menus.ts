import { MODE_IDS } from "../../../src/games/index.ts";
import { LONG_ALERT, PRICEY, rows, withTable } from "./attract.ts";
import { type Boot, type Catalogue, gameOf, type Rig, setBoard, TETRIS_READY } from "./staging.ts";

const paid = (boot: Boot, options = {}): Rig => boot({}, options).coin(4);

/** To the list of modes, with one of them in view. */
function viewing(rig: Rig, mode: string): Rig {
  rig.press(0, "start");
  while (rig.view().mode !== mode) rig.press(0, "down");
  return rig;
}

function everyone(rig: Rig): Rig {
  for (const { index } of rig.cabinet.party.stations) rig.press(index, "start");
  return rig;
}

function challenged(boot: Boot): Rig {
  const rig = boot({ coins: { playTime: "normal" } })
    .coin(2)
    .play();
  setBoard(gameOf(rig), TETRIS_READY, "T");
  return rig.press(1, "start");
}

const HELP: Catalogue = Object.fromEntries(
  MODE_IDS.map((mode) => [
    `help-${mode}`,
    { reach: (boot: Boot) => viewing(paid(boot), mode).press(0, "hold").step(30) },
  ]),
);

export const MENUS: Catalogue = {
  select: { reach: (boot) => boot().coin().press(0, "start").step(400) },
  "select-laptop": { reach: (boot) => viewing(paid(boot, { keyboard: true }), "versus").step(30) },
  "select-prices": {
    reach: (boot) =>
      boot({ coins: { ...PRICEY, prices: { marathon: 2, master: 3, versus: 9 } } })
        .coin(19)
        .press(0, "start")
        .step(1000),
  },
  "select-toast": {
    reach: (boot) =>
      paid(boot, { keyboard: true }).press(0, "start").step(30).signal({ type: "stick", station: 0, connected: true }),
  },
  "select-alert": {
    reach: (boot) =>
      paid(boot, { welcome: { alerts: [{ ...LONG_ALERT, code: "storage" }] } })
        .press(0, "start")
        .step(30),
  },
  ...HELP,
  "help-laptop": {
    reach: (boot) =>
      viewing(paid(boot, { keyboard: true }), "master")
        .press(0, "hold")
        .step(30),
  },
  options: {
    reach: (boot) =>
      withTable(paid(boot), "marathon", { allTime: rows(1, 1_284_350) })
        .pick(0, "marathon")
        .press(0, "right right right right")
        .step(30),
  },
  "options-versus": {
    reach: (boot) => paid(boot, { keyboard: true }).pick(0, "versus").press(0, "down right").step(30),
  },
  "options-tower": { reach: (boot) => paid(boot).pick(0, "tower").step(30) },
  expert: { reach: (boot) => paid(boot).pick(0, "sprint").press(0, "right right start down").step(30) },
  "select-party": { stations: 2, reach: (boot) => everyone(paid(boot)).step(400) },
  "select-party-short": {
    stations: 2,
    reach: (boot) =>
      boot({ coins: { prices: { tower: 3 } } })
        .coin(4)
        .gather("tower"),
  },
  "select-apart": { stations: 2, reach: (boot) => everyone(paid(boot)).moveTo(0, null).step(30) },
  "selects-apart": {
    stations: 2,
    reach: (boot) => everyone(paid(boot)).moveTo(0, null).confirm(0).press(1, "down").step(30),
  },
  "options-party": {
    stations: 2,
    reach: (boot) => everyone(paid(boot)).confirm(0).press(1, "down right").confirm(0).step(30),
  },
  "options-party-laptop": {
    stations: 2,
    reach: (boot) =>
      everyone(paid(boot, { keyboard: true }))
        .moveTo(0, "tower")
        .confirm(0)
        .step(30),
  },
  challenge: { stations: 2, reach: (boot) => challenged(boot).step(60) },
  "challenge-answer": { stations: 2, reach: (boot) => challenged(boot).step(60).press(0, "start").step(40) },
  "challenge-declined": {
    stations: 2,
    reach: (boot) => challenged(boot).press(0, "start").settle().press(0, "b").step(240),
  },
};
