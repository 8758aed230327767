import { expect, test } from "vitest";
import { snapshotOf } from "../../kiosk/books/snapshot.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { createLedger } from "../cabinet/books.ts";
import { createRig, SWITCH_NAMES } from "../cabinet/rig.ts";
import { choose, openMenu } from "../cabinet/service.ts";
import { facts, underWay } from "./rig.ts";

test.each([0, 1, 2, 3, 4, 5])(
  "a crowd, a careless operator and power cuts leave the page and the books agreed (%i)",
  (seed) => {
    const random = createRandom(seed);
    const below = (bound: number): number => nextBelow(random, bound);
    const stations = 2 + (seed % 3);
    const tournament = { price: seed % 3, format: seed % 2 === 0 ? "double" : "single" };
    const coins = { credits: seed % 4 === 1 ? "per-station" : "shared" };
    let rig = underWay(4 + below(3), { cabinet: { stations }, coins, tournament }, { seed });
    const ledger = createLedger();
    ledger.welcome("run");

    const acts = [
      () => rig.coin(1, below(2)),
      () => rig.step(below(400)),
      () => rig.hold(below(stations), "start", 125),
      () => rig.signal({ type: "stick", station: below(stations), connected: below(4) > 0 }),
      () => {
        for (let station = 0; station < stations; station++) rig.press(station, "start");
        rig.step(200).press(below(stations), "up ".repeat(40).trim());
      },
      () => {
        for (let taps = 0; taps < 40; taps++)
          rig.press(below(stations), SWITCH_NAMES[below(SWITCH_NAMES.length)]).step(8);
      },
      () => {
        choose(openMenu(rig), "TOURNAMENT");
        for (let depth = 0; depth < 3 && rig.cabinet.service !== null; depth++)
          rig.press(0, `${"down ".repeat(below(4))}a`);
        if (rig.cabinet.service !== null) rig.signal({ type: "test-switch" });
      },
      (turn: number) => {
        const run = `run${turn}`;
        rig = createRig({}, { run, seed: turn, welcome: { config: rig.cabinet.config, books: ledger.welcome(run) } });
      },
    ];
    for (let turn = 0; turn < 120; turn++) {
      acts[below(acts.length)](turn);
      const entries = rig.step().entries.splice(0);
      ledger.enter(entries);
      const { tournaments, till, sessions } = rig.cabinet;
      const books = snapshotOf(ledger.store);
      expect(entries.filter(({ type, code }) => type === "fault" && code !== "stick-unplugged")).toEqual([]);
      expect([{ ...books.tournament, day: null }, books.wallets]).toEqual([
        { ...tournaments.record, day: null },
        till.wallets,
      ]);
      const open = books.savedGames
        .filter(({ opened }) => opened.tournament)
        .map(({ opened }) => opened.tournament.match);
      const isPlaying = tournaments.session !== null && tournaments.session.phase !== "ending";
      expect(open).toEqual(isPlaying ? [facts(rig).up.match] : []);
      if (tournaments.session !== null) expect(sessions.running).toEqual([tournaments.session]);
    }
  },
);
