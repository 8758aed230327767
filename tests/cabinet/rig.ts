import { createCabinet, stepCabinet } from "../../src/cabinet/cabinet.ts";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { GUARD_TICKS } from "../../src/cabinet/party/station.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Panel } from "../../src/controls/panel.ts";
import { entrySchema } from "../../src/protocol/entries.ts";

export const NOON = Date.UTC(2026, 5, 5, 12);
export const NO_BOOKS = { wallets: [], savedGames: [], eventNight: null };

/** What each switch of a stick sets. */
const SWITCHES = {
  left: Panel.left,
  right: Panel.right,
  up: Panel.up | Panel.hard,
  down: Panel.down | Panel.soft,
  a: Panel.ccw | Panel.confirm,
  b: Panel.cw | Panel.back,
  hold: Panel.hold,
  start: Panel.start,
  pause: Panel.pause,
};
export const SWITCH_NAMES = Object.keys(SWITCHES);

/**
 * A cabinet in Node, past its notice unless `notice` is set. `options.welcome` overrides parts of the welcome,
 * `options.cpu(cpuSeats)` gives the CPU's buttons, which are otherwise none, and `options.onTick(cabinet)` follows each tick.
 */
export function createRig(settings = {}, options = {}) {
  const welcome = {
    type: "welcome",
    config: makeConfig(settings),
    host: "desktop",
    takesMoney: true,
    seed: null,
    books: NO_BOOKS,
    alerts: [],
    ...options.welcome,
  };
  const cabinet = createCabinet(
    welcome,
    options.run ?? "run",
    options.seed ?? 1,
    { now: NOON, hour: 12 },
    options.translations,
  );
  const held = [0, 0, 0, 0];
  let signals = [];

  const rig = {
    cabinet,
    held,
    /** Everything given out so far. Each entry has passed the host's schema. */
    entries: [],
    requests: [],
    chimes: [],
    step(ticks = 1) {
      for (let left = ticks; left > 0; left--) {
        const input = { stations: held, cpu: options.cpu?.(cabinet.cpuSeats) ?? [], signals };
        signals = [];
        stepCabinet(cabinet, input);
        for (const entry of cabinet.entries) rig.entries.push(entrySchema.parse(entry));
        rig.requests.push(...cabinet.requests);
        for (const event of cabinet.events) if (event.type === "chime") rig.chimes.push(event.chime);
        options.onTick?.(cabinet);
      }
      return rig;
    },
    signal(...sent) {
      signals.push(...sent);
      return rig.step();
    },
    coin(count = 1, slot = 0) {
      return rig.signal(...Array.from({ length: count }, () => ({ type: "coin", slot, widthMs: 50 })));
    },
    /** Holds switches, such as "left+a", for some ticks, and lets go for one. */
    hold(station, switches, ticks) {
      held[station] = switches.split("+").reduce((mask, name) => mask | SWITCHES[name], 0);
      rig.step(ticks);
      held[station] = 0;
      return rig.step();
    },
    /** Taps each in turn, as in `press(0, "start down start")`. */
    press(station, taps) {
      for (const tap of taps.split(" ")) rig.hold(station, tap, 1);
      return rig;
    },
    view: (station = 0) => inspectCabinet(cabinet).stations[station],
    /** As `view` gives it, without the cost of the rest. */
    screen(station = 0) {
      const { screen, menu } = cabinet.party.stations[station];
      if (menu?.page === "challenge" || cabinet.service !== null || cabinet.noticeTicks > 0)
        return rig.view(station).screen;
      return screen.name !== "game" ? screen.name : screen.session.phase.replace("ending", "play");
    },
    credits: () => inspectCabinet(cabinet).credits,
    entriesOf: (type) => rig.entries.filter((entry) => entry.type === type),
    until(condition, mostTicks = 100_000) {
      for (let left = mostTicks; !condition(); left--) {
        if (left === 0) throw new Error(`still waiting after ${mostTicks} ticks for ${condition}`);
        rig.step();
      }
      return rig;
    },
    untilScreen: (screen, station = 0) => rig.until(() => rig.screen(station) === screen),
    /** Waits out the time in which a new page ignores Start. */
    settle: () => rig.step(GUARD_TICKS),
    /** Presses Start so many times, as one who looks at each page first. */
    confirm(station = 0, times = 1) {
      for (let left = times; left > 0; left--) rig.settle().press(station, "start");
      return rig;
    },
    /** Moves a menu's cursor to a mode, or with null to PLAY APART. */
    moveTo(station, mode) {
      for (let tries = 0; tries < 20 && rig.view(station).mode !== mode; tries++) rig.press(station, "down");
      return rig;
    },
    /** From attract to a mode's options, challenging nobody. */
    pick(station, mode) {
      if (rig.press(station, "start").screen(station) === "challenge") rig.press(station, "b").settle();
      return rig.moveTo(station, mode).press(station, "start");
    },
    /** From attract into play, with every option at its default. The CPU takes any empty seat. */
    play: (mode = "marathon", station = 0) =>
      rig.pick(station, mode).press(station, "start").untilScreen("play", station),
    /** Stations from attract to the options of one mode, as one party. */
    gather(mode, stations = [0, 1]) {
      for (const station of stations) rig.press(station, "start");
      return rig.moveTo(stations[0], mode).confirm(stations[0]).settle();
    },
    playTogether(mode, stations = [0, 1]) {
      rig.gather(mode, stations);
      for (const station of stations) rig.press(station, "start");
      return rig.untilScreen("play", stations[0]);
    },
    /** Stations 1 and 2 into a match of Versus. */
    playVersus: () => rig.playTogether("versus"),
    /** Hard-drops until the game is over and the result shows. */
    topOut(station = 0) {
      for (let drops = 0; rig.screen(station) === "play"; drops++) {
        if (drops > 5000) throw new Error("the game did not end");
        rig.press(station, "up");
      }
      return rig;
    },
  };
  return options.notice ? rig : rig.step(cabinet.noticeTicks);
}
