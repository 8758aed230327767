import { choose, goTo, openMenu } from "../../cabinet/service.ts";
import { at, DOLLAR, EVENINGS, TEATIME } from "../../hours/rig.ts";
import { LONG_ALERT, looping, PRICEY, rows, withTable } from "./attract.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

const HALF_PRICE = { coins: DOLLAR, hours: { specials: [{ ...TEATIME, perCredit: 50 }] } };
const CHEAP_VERSUS = {
  coins: { ...PRICEY, prices: { versus: 2, marathon: 3 } },
  hours: { specials: [{ days: ["fri", "sat"], from: "12:00", until: "12:00", prices: { versus: 1 } }] },
};
const WEEK = {
  coins: DOLLAR,
  hours: {
    open: [
      { days: ["mon", "tue", "wed", "thu", "sun"], from: "16:00", until: "24:00" },
      { days: ["fri", "sat"], from: "12:00", until: "02:30" },
    ],
    specials: [
      { days: ["mon", "tue", "wed", "thu", "fri"], ...TEATIME, perCredit: 50 },
      { from: "23:00", until: "06:00", volume: 50 },
    ],
  },
};

const SHORT_WEEKEND = { hours: { open: [...EVENINGS.open, { days: ["sat", "sun"], from: "17:00", until: "22:00" }] } };

const menuOn = (boot: Boot, when = "fri 18:00"): Rig => openMenu(at(boot(WEEK), when));

/** A paid game that is still going at closing time. */
function pastClosing(boot: Boot): Rig {
  const rig = at(boot({ hours: EVENINGS }), "sat 0:50")
    .coin(3)
    .play();
  // As if the coins had gone in long before.
  rig.cabinet.till.prices.followAtOnce();
  return at(rig, "sat 1:00");
}

export const HOURS: Catalogue = {
  "happy-hour": { reach: (boot) => at(boot(HALF_PRICE), "fri 18:00").step(100) },
  "happy-hour-weekend": { reach: (boot) => boot(CHEAP_VERSUS, { keyboard: true }).step(100) },
  "happy-hour-scores": {
    reach: (boot) =>
      withTable(at(looping(boot, "scores", HALF_PRICE), "fri 18:00"), "marathon", { allTime: rows(10, 812_400) }).step(
        240,
      ),
  },
  "happy-hour-challenge": {
    stations: 2,
    // The call beside the board of whoever is challenged is tight on an upright screen.
    leastSize: 0.023,
    reach: (boot) => boot(CHEAP_VERSUS).coin(40).play().press(1, "start").step(40),
  },
  "happy-hour-result": {
    reach: (boot) => boot(CHEAP_VERSUS).coin(50).play().step(5).hold(0, "start", 130).untilScreen("result").step(90),
  },
  "last-orders": { reach: (boot) => at(boot({ hours: EVENINGS }), "sat 0:50").step(100) },
  "closing-now": { reach: (boot) => at(at(boot({ hours: EVENINGS }), "sat 0:59").coin(), "sat 1:00").step(100) },
  "closing-play": { reach: (boot) => pastClosing(boot).step(60) },
  "closing-result": { reach: (boot) => pastClosing(boot).hold(0, "start", 130).untilScreen("result").step(90) },
  closed: { reach: (boot) => boot({ hours: EVENINGS }).step(100) },
  "closed-change": { reach: (boot) => boot({ coins: DOLLAR, hours: EVENINGS }).coin(9).step(100) },
  "closed-alert": {
    reach: (boot) =>
      boot({ hours: { open: [{ days: ["wed"], from: "11:30" }] } }, { welcome: { alerts: [LONG_ALERT] } })
        .coin(12)
        .step(100),
  },
  "service-stay-open": { reach: (boot) => menuOn(boot, "fri 9:00").press(0, "right") },
  "service-hours": { reach: (boot) => choose(menuOn(boot), "HOURS") },
  "service-opening-hours": { reach: (boot) => choose(menuOn(boot), "HOURS", "OPENING HOURS") },
  "service-also-open": {
    reach: (boot) => choose(openMenu(boot(SHORT_WEEKEND)), "HOURS", "OPENING HOURS").press(0, "down a down down down"),
  },
  "service-prices-happy": { reach: (boot) => goTo(menuOn(boot), "PRICES", "HAPPY AND QUIET HOURS") },
  "service-specials": { reach: (boot) => choose(menuOn(boot), "HOURS", "HAPPY AND QUIET HOURS") },
  "service-happy-hour": {
    reach: (boot) => goTo(menuOn(boot), "HOURS", "HAPPY AND QUIET HOURS", "HAPPY HOUR", "ONE CREDIT COSTS"),
  },
};
