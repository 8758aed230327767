import { TITLE_CARD_TICKS } from "../../../src/cabinet/attract/demos.ts";
import { currentTables } from "../../../src/cabinet/scores.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules.ts";
import { createCpuPlayers } from "../../../src/games/cpu-players.ts";
import type { ScoreRow, ScoreTable } from "../../../src/protocol/books.ts";
import { type Boot, type Catalogue, type Rig, setBoard, TETRIS_READY, UNDER_ATTACK } from "./staging.ts";

/** Served by the pictures script, and given a shape by the tests' metrics. */
export const POSTER = "poster.png";

/** An operator's or a licensee's own text is all shown, however small that makes it. */
const SHRUNK_TO_FIT = 0;
/** A board and a second panel share the page, which is tight on a 3:4 screen. */
const BESIDE_A_DEMO = 0.02;

const INITIALS = ["ACE", "JUN", "MAX", "KAI", "ZOE", "B.J", "LEO", "SAM", "IVY", "R2D"];
const CABINETS = ["Front door", "Upstairs", "バーの奥", "Beside the pool table, second floor, by the fire escape door"];

export const PRICEY = { currency: "EUR", perCredit: 150, slots: [{ value: 20 }], bonus: [{ value: 1000, credits: 2 }] };
export const LONG_ALERT = {
  code: "config",
  text: 'cabinet-config.json, line 12: "perCredits" is not a setting of coins. Did you mean "perCredit"? Running on the last good settings.',
};

export function rows(count: number, best: number, cabinets?: readonly string[]): ScoreRow[] {
  return INITIALS.slice(0, count).map((initials, rank) => ({
    id: `score${rank}`,
    initials,
    merit: Math.round(best * 0.87 ** rank),
    value: Math.round(best * 0.87 ** rank),
    ...(cabinets && { cabinet: cabinets[rank % cabinets.length] }),
  }));
}

/** Gives a mode's table its rows, before the loop comes to it. */
export function withTable(rig: Rig, mode: string, lists: Partial<ScoreTable>, venue?: ScoreRow[]): Rig {
  const table = {
    ...currentTables(rig.cabinet.scores).find((each) => each.mode === mode),
    month: lists.allTime,
    ...lists,
  };
  rig.signal({ type: "table", table });
  return venue ? rig.signal({ type: "venue-table", key: table.key, rows: venue }) : rig;
}

/** A cabinet whose loop is the title and then `page`. */
export function looping(boot: Boot, page: string, settings = {}, options = {}): Rig {
  return boot(
    { ...settings, attract: { ...settings.attract, order: ["title", page], seconds: { title: 2 } } },
    options,
  );
}

function turnTo(rig: Rig, page: string): Rig {
  return rig.until(() => rig.cabinet.attract.showing.page === page).step(TITLE_CARD_TICKS + 10);
}

function showing(boot: Boot, page: string, settings = {}, options = {}): Rig {
  return turnTo(looping(boot, page, settings, options), page);
}

function withBoards(rig: Rig): Rig {
  const { match } = rig.cabinet.attract.showing.demo;
  for (const seat of match.setup.seats.keys()) setBoard(match.gameAt(seat), [TETRIS_READY, UNDER_ATTACK][seat], "T");
  return rig.step(50);
}

function howTo(boot: Boot, keyboard: boolean): Rig {
  const cpu = createCpuPlayers();
  const rig = showing(boot, "howto", {}, { keyboard, cpu: cpu.buttons });
  return withBoards(rig).until(() => rig.cabinet.attract.showing.demo.buttons[0] !== 0);
}

const CHAMPION = { format: 1, mode: "marathon", seed: 7, rules: DEFAULT_RULES, players: [{ inputs: [[900, ""]] }] };
const slide = (message: string) => (boot: Boot) => showing(boot, "slides", { attract: { messages: [message] } });

export const ATTRACT: Catalogue = {
  notice: { reach: (boot) => boot({}, { notice: true }).step(90) },
  "notice-licensee": {
    reach: (boot) =>
      boot(
        { branding: { logo: POSTER, notice: ["© {year} The Licensee. All rights reserved.", "Used under licence."] } },
        { notice: true },
      ).step(90),
  },
  "notice-longest": {
    leastSize: SHRUNK_TO_FIT,
    reach: (boot) =>
      boot({ branding: { notice: Array(12).fill("Rights reserved. ".repeat(17)) } }, { notice: true }).step(90),
  },
  title: { reach: (boot) => boot().step(100) },
  "title-streak": {
    reach: (boot) => {
      const rig = boot();
      rig.cabinet.party.bestStreak = { wins: 12, initials: "KAI" };
      return rig.step(100);
    },
  },
  "title-laptop": { reach: (boot) => boot({}, { keyboard: true }).coin().step(100) },
  "title-free-play": { reach: (boot) => boot({ coins: { freePlay: true } }).step(100) },
  "title-second-loop": { reach: (boot) => boot({ attract: { order: ["title"], seconds: { title: 2 } } }).step(200) },
  "title-own-wallets": {
    reach: (boot) =>
      boot({ coins: { ...PRICEY, credits: "per-station" } })
        .coin(99)
        .step(100),
  },
  "title-alert": {
    // The alert and the keys take a third of a 4:3 screen from the title.
    leastSize: 0.022,
    reach: (boot) =>
      boot({ coins: PRICEY }, { keyboard: true, welcome: { alerts: [LONG_ALERT] } })
        .coin(9)
        .step(100),
  },
  "title-jam": { reach: (boot) => boot().signal({ type: "coin-jam", slot: 0, jammed: true }).step(300) },
  "title-link-down": { reach: (boot) => boot().signal({ type: "link", up: false }).step(400) },
  demo: { leastSize: BESIDE_A_DEMO, reach: (boot) => withBoards(showing(boot, "demo")) },
  "demo-laptop": {
    leastSize: BESIDE_A_DEMO,
    reach: (boot) => withBoards(showing(boot, "demo", {}, { keyboard: true })),
  },
  "demo-title-card": { reach: (boot) => looping(boot, "versus").step(210) },
  "demo-versus": { leastSize: BESIDE_A_DEMO, reach: (boot) => withBoards(showing(boot, "versus")) },
  howto: { leastSize: BESIDE_A_DEMO, reach: (boot) => howTo(boot, false) },
  "howto-laptop": { leastSize: BESIDE_A_DEMO, reach: (boot) => howTo(boot, true) },
  champion: {
    leastSize: BESIDE_A_DEMO,
    reach: (boot) =>
      withBoards(
        turnTo(
          withTable(looping(boot, "champion"), "marathon", { allTime: rows(1, 1_284_350), champion: CHAMPION }),
          "champion",
        ),
      ),
  },
  scores: {
    reach: (boot) =>
      turnTo(
        withTable(looping(boot, "scores"), "marathon", { allTime: rows(10, 1_284_350), today: rows(4, 402_118) }),
        "scores",
      ),
  },
  "scores-venue": {
    reach: (boot) => {
      const lists = { allTime: rows(10, 9_999_999), today: rows(10, 9_999_999) };
      return turnTo(withTable(looping(boot, "scores"), "marathon", lists, rows(10, 9_999_999, CABINETS)), "scores");
    },
  },
  "scores-teams": {
    reach: (boot) => {
      const teams = rows(10, 284_350).map((row) => ({ ...row, initials: `${row.initials}+WOW` }));
      const venue = teams.map((row) => ({ ...row, cabinet: CABINETS[0] }));
      return turnTo(withTable(looping(boot, "scores"), "marathon", { allTime: teams }, venue), "scores");
    },
  },
  "scores-master": {
    reach: (boot) => turnTo(withTable(looping(boot, "scores"), "master", { allTime: rows(6, 9) }), "scores"),
  },
  "scores-event-night": {
    reach: (boot) => {
      const rig = looping(boot, "scores");
      rig.cabinet.till.eventNight.start();
      return turnTo(withTable(rig, "sprint", { allTime: rows(7, 5400).toReversed() }), "scores");
    },
  },
  "slide-message": { reach: slide("Happy hour 5 to 7") },
  "slide-scripts": { reach: slide("毎週金曜日はトーナメント！ بطولة كل يوم جمعة\nТурнир каждую пятницу 🏆") },
  "slide-longest": {
    leastSize: SHRUNK_TO_FIT,
    reach: slide(`${"W".repeat(120)} ${"Tournament every Friday. ".repeat(15)}`),
  },
  "slide-image": { reach: (boot) => showing(boot, "slides", { attract: { slides: [POSTER] } }) },
  superseded: { reach: (boot) => boot().signal({ type: "superseded" }) },
};
