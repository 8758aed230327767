import { askForPin, choose, enter, goTo, openMenu, pressKeys, REPORT } from "../../cabinet/service.ts";
import { LONG_ALERT } from "./attract.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

const DOLLARS = { coins: { currency: "$", perCredit: 50, slots: [{ value: 25 }, { value: 100 }] } };
const DEVICES = [0, 1].map((index) => ({
  id: "DragonRise Generic USB Joystick (Vendor: 0079 Product: 0006)",
  index,
  buttons: [index === 0, false, false, true],
  axes: [-1, 0.004, 0, 0, 0, 0, 0, 0, 0, 3.28571],
}));

/** Opens each label of a trail in turn. */
function at(...trail: string[]): { reach: (boot: Boot) => Rig } {
  return { reach: (boot) => goTo(openMenu(boot(DOLLARS)), ...trail).press(0, "a") };
}

function holdButton(rig: Rig, down: number | null, ticks: number): Rig {
  const buttons = Array.from({ length: 16 }, (_, index) => index === down);
  return rig
    .signal({ type: "raw-devices", devices: [{ ...DEVICES[0]!, standard: true, buttons, axes: [] }] })
    .step(ticks);
}

/** A player's wizard, after these buttons of pad 1. */
function inWizard(player: number, buttons: readonly number[], ticks = 12): { reach: (boot: Boot) => Rig } {
  return {
    reach(boot) {
      const rig = holdButton(
        at("CONTROLS", `BIND PLAYER ${Math.min(player, boot().cabinet.party.stations.length)}`).reach(boot),
        null,
        1,
      );
      for (const button of buttons) holdButton(holdButton(rig, button, ticks), null, 15);
      return rig;
    },
  };
}

const MESSAGES = { attract: { messages: ["Happy hour 5 to 7", "Quiz night on Mondays, from eight until late"] } };
const BONUSES = {
  coins: { ...DOLLARS.coins, bonus: [2, 5, 10].map((dollars) => ({ value: 100 * dollars, credits: dollars - 1 })) },
};

/** Some way into the price set-up of a new cabinet. */
function setUp(...trail: string[]): { reach: (boot: Boot) => Rig } {
  return { reach: (boot) => choose(openMenu(boot()), "PRICES", "SET UP PRICES", ...trail) };
}

export const SERVICE: Catalogue = {
  service: { reach: (boot) => openMenu(boot(DOLLARS)) },
  "service-warnings": {
    reach: (boot) =>
      openMenu(boot({}, { keyboard: true, welcome: { alerts: [LONG_ALERT] } })).signal(
        { type: "report", report: { ...REPORT, deadSwitches: [{ station: 0, button: "start", games: 50 }] } },
        { type: "coin-jam", slot: 0, jammed: true },
      ),
  },
  "service-books": at("BOOKS"),
  "service-lifetime": at("BOOKS", "LIFETIME"),
  "service-days": at("BOOKS", "THIS PERIOD", "CHART BY DAY"),
  "service-weekdays": at("BOOKS", "THIS PERIOD", "CHART BY WEEKDAY"),
  "service-by-hour": at("BOOKS", "LIFETIME", "CHART BY HOUR"),
  "service-collect": at("BOOKS", "COLLECT"),
  "service-prices": { reach: (boot) => at("PRICES").reach(boot).press(0, "down") },
  "service-rules": at("GAMES", "RULES"),
  "service-cabinet": at("CABINET"),
  "service-faults": at("FAULT LOG"),
  "service-resets": at("RESETS", "CLEAR SWITCH WARNINGS"),
  "service-set-up-currency": setUp(),
  "service-set-up-coins": setUp("DOLLARS"),
  "service-set-up-slots": setUp("DOLLARS", "THE SLOTS DIFFER"),
  "service-set-up-price": setUp("DOLLARS", "$0.25"),
  "service-set-up-bonus": { reach: (boot) => setUp("EUROS", "€0.50", "€1.00").reach(boot).press(0, "up") },
  "service-set-up-question": setUp("DOLLARS", "$0.25", "$0.50", "5 CREDITS FOR $2.00"),
  "service-bonuses": { reach: (boot) => choose(openMenu(boot(BONUSES)), "PRICES", "BONUS CREDITS") },
  "service-sum": { reach: (boot) => pressKeys(at("PRICES", "ONE CREDIT COSTS").reach(boot), "75") },
  "service-sound": at("SOUND"),
  "service-screen": at("SCREEN"),
  "service-attract": at("ATTRACT"),
  "service-choices": at("CONTROLS", "KEYBOARD"),
  "service-keyboard-trial": at("CONTROLS", "KEYBOARD", "ARCADE (MAME)", "YES, CHANGE THE KEYBOARD"),
  "service-event-night": at("EVENT NIGHT"),
  "service-messages": { reach: (boot) => choose(openMenu(boot(MESSAGES)), "ATTRACT", "MESSAGES") },
  "service-message": { reach: (boot) => choose(openMenu(boot(MESSAGES)), "ATTRACT", "MESSAGES", "MESSAGE 1") },
  "service-message-delete": {
    reach: (boot) => choose(openMenu(boot(MESSAGES)), "ATTRACT", "MESSAGES", "MESSAGE 1", "DELETE THIS MESSAGE"),
  },
  "service-writing": {
    reach: (boot) => pressKeys(at("ATTRACT", "MESSAGES", "ADD A MESSAGE").reach(boot), "HAPPY HOUR 5 TO 7"),
  },
  "service-accents": {
    reach: (boot) =>
      pressKeys(choose(openMenu(boot(MESSAGES)), "ATTRACT", "MESSAGES", "MESSAGE 2", "EDIT"), ["abc", "àéñ"]),
  },
  "service-signs": { reach: (boot) => pressKeys(at("CABINET", "NAME").reach(boot), ["?&£"]) },
  "service-typing": {
    reach: (boot) => choose(openMenu(boot({}, { keyboard: true })), "ATTRACT", "MESSAGES", "ADD A MESSAGE"),
  },
  "service-pin": { reach: (boot) => pressKeys(at("CABINET", "PIN").reach(boot), "405") },
  "service-wrong-pin": { reach: (boot) => enter(askForPin(boot({ service: { pin: "0420" } })), "1111") },
  "service-name": at("CABINET", "NAME"),
  "service-grid": at("SCREEN", "SCREEN TEST"),
  "service-bars": { reach: (boot) => at("SCREEN", "SCREEN TEST").reach(boot).press(0, "right") },
  "service-performance": {
    reach: (boot) =>
      at("PERFORMANCE")
        .reach(boot)
        .signal({
          type: "performance",
          performance: {
            ...{ renderer: "webgpu", quality: "high", framesPerSecond: 59.9, frameMs: 0.6, worstFrameMs: 2.1 },
            ...{ gpuMs: null, lagMs: 9.4, worstSampleGapMs: 5.2 },
          },
        }),
  },
  "service-inputs": {
    reach(boot) {
      const rig = at("CONTROLS", "INPUT TEST").reach(boot).coin(3);
      rig.held[0] = 1 | 32;
      return rig.signal({ type: "raw-devices", devices: DEVICES }, { type: "coin-noise", slot: 1, widthMs: 4 });
    },
  },
  "service-wizard": at("CONTROLS", "BIND PLAYER 1"),
  "attract-unknown-pad": {
    reach: (boot) =>
      boot({}, { welcome: { host: "desktop" } })
        .signal({ type: "stick", station: 0, connected: true, isGuessed: true })
        .step(300),
  },
  "service-wizard-in-use": inWizard(2, [12]),
  "service-wizard-early-coin": inWizard(1, [8], 3),
  "service-wizard-skippable": inWizard(1, [12, 13, 14, 15, 0, 1]),
  "service-wizard-coin-door": inWizard(1, [12, 13, 14, 15, 0, 1, 15, 9, 8, 1]),
  "service-wizard-cancelling": { reach: (boot) => holdButton(inWizard(1, [12, 13, 14, 15]).reach(boot), 0, 110) },
};
