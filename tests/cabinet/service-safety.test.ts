import { describe, expect, test } from "vitest";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { SOUNDS } from "../../src/cabinet/sounds.ts";
import { Panel } from "../../src/controls/panel.ts";
import { createRandom, nextUint32 } from "../../src/engine/random.ts";
import { createRig } from "./rig.ts";
import { askForPin, choose, enter, goTo, openMenu, REPORT, shown } from "./service.ts";

const saved = (rig) => rig.requests.filter(({ type }) => type === "save-settings").flatMap(({ changes }) => changes);
const rowsOf = ({ cabinet }) => itemsOf(cabinet, cabinet.service, cabinet.service.pages.at(-1));
const NIGHT = { id: "night", seed: 5, startedAt: 0, endsAt: 4e12 };
const withNight = { welcome: { books: { wallets: [], savedGames: [], eventNight: NIGHT } } };

describe("whatever loses something asks first", () => {
  test.each(["left", "right", "a", "a a"])("%s does not end an event night", (taps) => {
    const rig = goTo(openMenu(createRig({}, withNight)), "EVENT NIGHT").press(0, taps);
    expect(rig.entriesOf("event-night")).toEqual([]);
  });

  test("an event night starts and ends on Yes", () => {
    const rig = goTo(openMenu(createRig()), "EVENT NIGHT").press(0, "a");
    expect(rig.entriesOf("event-night")).toEqual([]);
    choose(rig, "YES, START THE EVENT NIGHT");
    choose(rig, "EVENT NIGHT", "YES, END THE EVENT NIGHT");
    expect(rig.entriesOf("event-night").map(({ night }) => night !== null)).toEqual([true, false]);
  });

  test("a station is taken from under a paused game only on Yes, which gives its credit back", () => {
    const rig = goTo(openMenu(createRig().coin().play("marathon", 1)), "CABINET", "STATIONS").press(0, "left");
    expect([rig.cabinet.party.stations.length, rig.entriesOf("game-refunded")]).toEqual([2, []]);
    expect(rig.cabinet.service.pages.at(-1).intro).toContain("Player 2 has a game");
    rig.press(0, "down a");
    expect([rig.cabinet.party.stations.length, rig.credits()]).toEqual([1, 1]);
  });

  test("credits that players hold apart are pooled only on Yes", () => {
    const rig = createRig({ coins: { credits: "per-station" } }).coin(2, 1);
    goTo(openMenu(rig), "PRICES", "CREDITS").press(0, "left");
    expect(rig.entriesOf("credits-moved")).toEqual([]);
    expect(rig.press(0, "down a").entriesOf("credits-moved")).toHaveLength(1);
  });

  test("a page turned off and on again is back in its place, and a loop of the operator's own asks first", () => {
    const rig = choose(openMenu(createRig()), "ATTRACT", "PAGES", "HIGH SCORES").press(0, "a");
    expect(rig.cabinet.config.attract.order).toEqual(createRig().cabinet.config.attract.order);
    const order = ["slides", "title", "slides"];
    const own = choose(openMenu(createRig({ attract: { order } })), "ATTRACT", "PAGES", "YOUR SLIDES");
    expect(own.cabinet.config.attract.order).toEqual(order);
    expect(own.press(0, "down a").cabinet.config.attract.order).toEqual(["title"]);
  });
});

describe("the keyboard", () => {
  const tryPhone = () => choose(openMenu(createRig()), "CONTROLS", "KEYBOARD", "PHONE KEYPAD").press(0, "down a");

  test.each(["left", "right", "a", "a a a"])("is not changed by %s", (taps) => {
    const rig = goTo(openMenu(createRig()), "CONTROLS", "KEYBOARD").press(0, taps);
    expect(rig.cabinet.config.controls.keyboard).toBe("guideline");
  });

  test("is saved only once the new keys have said Yes", () => {
    const rig = tryPhone().step(60);
    expect([rig.cabinet.config.controls.keyboard, saved(rig)]).toEqual(["phone", []]);
    expect(saved(rig.press(0, "down a").step(30))).toEqual([{ path: ["controls", "keyboard"], value: "phone" }]);
  });

  test.each([
    ["nobody can answer", (rig) => rig.step(20 * 60)],
    ["the answer is No", (rig) => rig.press(0, "a")],
    ["the menu is shut", (rig) => rig.signal({ type: "test-switch" })],
  ])("goes back if %s", (_, leave) => {
    const rig = leave(tryPhone()).step(30);
    expect([rig.cabinet.config.controls.keyboard, saved(rig)]).toEqual(["guideline", []]);
  });
});

test("a held switch that swapping sides hands to the other station does not swap them back", () => {
  const rig = goTo(openMenu(createRig()), "CONTROLS", "SWAP SIDES");
  rig.held[0] = 2;
  for (let tick = 0; tick < 5; tick++) {
    rig.step().held.splice(0, 2, ...(rig.cabinet.config.controls.swapSides ? [0, 2] : [2, 0]));
    expect(rig.cabinet.config.controls.swapSides).toBe(true);
  }
});

/** Calls `look` with the cursor on each line of each list, but opens no question. */
function visitEveryLine(rig, look) {
  const { pages } = rig.cabinet.service;
  const [page, stack] = [pages.at(-1), [...pages]];
  rowsOf(rig).forEach((item, row) => {
    page.row = row;
    look(item);
    pages.splice(0, Infinity, ...stack);
    if (
      !item.choose ||
      item.adjust ||
      /^(BACK|ADD A BONUS|SET UP|FRANÇAIS|ESPAÑOL|DEUTSCH|日本語|ALL THAT)/.test(item.label)
    )
      return;
    const opened = rig.press(0, "a").cabinet.service.pages[stack.length];
    if (opened?.kind === "list" && !opened.title.endsWith("?")) visitEveryLine(rig, look);
    pages.splice(0, Infinity, ...stack);
  });
}

const FULL = {
  attract: { messages: ["Hi", "Quiz on Monday", "Bye"] },
  coins: { currency: "$", perCredit: 50, slots: [{ value: 25 }], bonus: [{ value: 200, credits: 1 }] },
  service: { pin: "0420" },
};

test("Select, even twice, never changes a number", () => {
  const rig = openMenu(createRig(FULL));
  const numbers = () => JSON.stringify(rig.cabinet.config).match(/\d+/g);
  const before = numbers();
  let tried = 0;
  visitEveryLine(rig, ({ label, adjust }) => {
    if (!adjust) return;
    tried++;
    rig.press(0, "a a");
    expect(numbers(), label).toEqual(before);
  });
  expect(tried).toBeGreaterThan(100);
});

test.each([
  ["MUSIC", "korobeiniki", false],
  ["EFFECTS", "credit", false],
  ["ATTRACT MODE", "credit", true],
  ["TUNE", "afterglow", false],
])("%s is heard as it changes", (label, sound, inAttract) => {
  const heard = [];
  const rig = createRig(
    {},
    { onTick: ({ events }) => heard.push(...events.filter(({ type }) => type === "sound-test")) },
  );
  goTo(openMenu(rig), "SOUND", label).press(0, "right");
  expect(heard.map((event) => [SOUNDS[event.sound], event.inAttract === true])).toEqual([[sound, inAttract]]);
});

describe("a clumsy hand", () => {
  const atQuestion = () => choose(openMenu(createRig().coin(2)), "RESETS", "CLEAR CREDITS");

  test("A takes the line that was showing, whatever another stick does on that tick", () => {
    const rig = atQuestion();
    rig.held[1] = Panel.down;
    expect([shown(rig.press(0, "a")).page, rig.credits()]).toEqual(["RESETS", 2]);
  });

  test("a stick that is still held does not carry the cursor from No to Yes", () => {
    const rig = atQuestion();
    rig.held[1] = Panel.down;
    rig.step().press(0, "up");
    const rows = Array.from({ length: 60 }, () => shown(rig.step()).row);
    expect(new Set(rows)).toEqual(new Set(["NO, GO BACK"]));
  });

  test("A twice on any line of the first page changes no setting", () => {
    const { cabinet } = openMenu(createRig());
    for (const { label } of itemsOf(cabinet, cabinet.service, cabinet.service.pages[0])) {
      const rig = goTo(openMenu(createRig()), label).press(0, "a a");
      expect(rig.cabinet.config, label).toEqual(cabinet.config);
    }
  });

  test("the test switch asks before it throws writing away, and closes the menu if pressed again", () => {
    const rig = choose(openMenu(createRig()), "ATTRACT", "MESSAGES", "ADD A MESSAGE").press(0, "a a");
    expect(shown(rig.signal({ type: "test-switch" })).page).toBe("THROW IT AWAY?");
    expect(shown(enter(rig.press(0, "a"), "")).message).toBe("The message is saved.");
    choose(rig, "ADD A MESSAGE").press(0, "a").signal({ type: "test-switch" });
    expect(rig.signal({ type: "test-switch" }).screen()).toBe("attract");
  });
});

describe("the operator is no programmer", () => {
  const JARGON = /\b(ticks?|das|arr|seed|crt|renderer|randomizer|overscan|min gap|min pulse|webgpu|canvas|host)\b/i;
  const CODES = /\b[a-z]+(\[\d+\])?\.[a-z]{2}|[a-z][A-Z][a-z]+[A-Z]|\bE(NOENT|IO|ACCES)\b|SQLITE|Error\b|\/\w+\//;
  const isPlain = (text) => !JARGON.test(text) && !CODES.test(text);

  test("of several mistakes in the settings file, the menu gives the first and a count", () => {
    const text = ["sound.music must be a number", "sound.musik is not a known key.", "rules.dasTicks must be a number"]
      .map((problem, line) => `/etc/stackade/cabinet-config.json, line ${line + 1}: ${problem}`)
      .join("\n");
    const { cabinet } = openMenu(createRig({}, { welcome: { alerts: [{ code: "config", text }] } }));
    expect(itemsOf(cabinet, cabinet.service, cabinet.service.pages[0])[0].hint).toBe(
      'The settings file, line 1: "MUSIC" must be a number\nThere are 2 more mistakes.',
    );
  });

  test("no line has a programmer's word, and every setting has a hint", () => {
    const faults = [
      ["page-error", "TypeError: Cannot read properties of undefined (reading 'x')"],
      ["backup", "The backup failed: EIO: i/o error, write."],
      ["config", "/etc/stackade/cabinet-config.json, line 4: coins.slots[0].value must be a whole number (it is 0.5)"],
      ["renderer-fallback", "Drawing with Canvas 2D, because the browser offers no WebGPU adapter."],
      ["gpu-lost", "The WebGPU device was lost: destroyed"],
      ["host-died", "The host ended without warning, and has been started again."],
      ["from-a-later-release", "SQLITE_IOERR: disk I/O error"],
    ].map(([code, detail]) => ({ at: "2026-02-27 23:41", code, detail }));
    const alerts = [{ code: "config", text: faults[2].detail }];
    const rig = openMenu(createRig(FULL, { welcome: { alerts } }));
    const found = [];
    visitEveryLine(rig.signal({ type: "report", report: { ...REPORT, faults } }), ({ label, hint, value, adjust }) => {
      found.push(...[label, hint, value].filter((text) => typeof text === "string" && !isPlain(text)));
      if (adjust && !hint) found.push(`${label} has no hint`);
    });
    expect(found).toEqual([]);
  });

  test.each([
    [
      {
        type: "exported",
        outcome: "failed",
        detail: "ENOENT: no such file or directory, mkdir '/media/a/b'",
      },
      "The export failed: the file, the folder or the USB stick is not there.",
    ],
    [
      { type: "config", refused: "/etc/stackade/cabinet-config.json cannot be written: the disk is full" },
      "Not saved: the settings file cannot be written: the disk is full",
    ],
    [
      { type: "config", refused: "C:\\Cab\\my.json, line 4: coins.perCredit must be a whole number (it is 0.5)" },
      'Not saved: the settings file, line 4: "ONE CREDIT COSTS" must be a whole number (it is 0.5)',
    ],
    [
      {
        type: "config",
        refused: '/a/c.json, line 2: coins.prise is not a known key. The nearest is "prices". Allowed here: a',
      },
      "Not saved: the settings file, line 2: the name of a setting is misspelt.",
    ],
    [
      { type: "exported", outcome: "saved", detail: "ENTRANCE-2026-02-27-2341" },
      "Saved in ENTRANCE-2026-02-27-2341. The stick can be taken out.",
    ],
  ])("the host's %j is put plainly", (signal, message) => {
    const rig = openMenu(createRig());
    expect(shown(rig.signal({ config: rig.cabinet.config, ...signal })).message).toBe(message);
  });

  test("the last mode cannot be turned off, and the menu says why", () => {
    const rig = choose(openMenu(createRig({ modes: { offered: ["ultra"] } })), "GAMES", "MODES OFFERED", "ULTRA");
    expect(shown(rig)).toMatchObject({ value: "ON", message: "At least one mode must stay on." });
  });
});

test("random presses that never answer Yes reach the whole menu, lose nothing, and leave a way back in", () => {
  const TAPS = "down down down up up hold a a a start left right b".split(" ");
  const visited = new Set();
  const lines = rowsOf(openMenu(createRig())).map(({ label }) => label);
  const deep = [
    "CABINET,PIN",
    "CABINET,STATIONS",
    "CONTROLS,KEYBOARD",
    "PRICES,SET UP PRICES",
    "ATTRACT,MESSAGES",
    "BOOKS,COLLECT",
  ];
  // The deep ones first, so that a new line in the menu does not change their seeds.
  for (const [seed, start] of [...deep, ...lines].entries()) {
    const random = createRandom(seed);
    const pick = (list) => list[nextUint32(random) % list.length];
    const rig = createRig({ ...FULL, coins: { ...FULL.coins, credits: "per-station" } }, withNight)
      .coin(4, 0)
      .coin(60, 1);
    const scores = [{ id: "best", initials: "ANN", merit: 9, value: 9 }];
    const table = {
      key: "marathon",
      mode: "marathon",
      event: null,
      allTime: scores,
      month: [],
      today: [],
      champion: null,
    };
    rig.signal({ type: "table", table }).play("marathon", 1);
    openMenu(rig);
    const before = { credits: rig.credits(), entries: rig.entries.length };
    for (let presses = 0; presses < 750; presses++) {
      // Each walk keeps starting afresh from one line of the menu, or few would get deep.
      if (presses % 30 === 0 && rig.cabinet.service !== null) rig.signal({ type: "test-switch" });
      if (rig.cabinet.service === null) choose(openMenu(rig), ...start.split(","));
      if (rig.cabinet.service === null) break;
      const { page, row } = shown(rig);
      visited.add(page);
      const tap = pick(TAPS);
      if (!(row?.startsWith("YES") && ["a", "start"].includes(tap)))
        rig.hold(pick([0, 1]), tap, presses % 10 === 0 ? 30 : 1);
      // These two do not leave at a tap.
      const opened = rig.cabinet.service?.pages.at(-1);
      if (opened?.kind === "input-test") rig.hold(0, "b", 120);
      else if (opened?.kind === "wizard") rig.until(() => rig.cabinet.service.pages.at(-1) !== opened);
    }
    const { config } = rig.cabinet;
    expect([config.service.pin, config.controls.keyboard, config.coins.credits]).toEqual([
      "0420",
      "guideline",
      "per-station",
    ]);
    expect(config.attract.messages.length).toBeGreaterThanOrEqual(3);
    expect(config.coins.bonus.length).toBeGreaterThanOrEqual(1);
    // No score deleted, game refunded, event night ended, credit cleared or fault logged.
    expect(rig.entries.slice(before.entries).filter(({ type }) => type !== "game-inputs")).toEqual([]);
    expect([rig.credits(), rig.requests.filter(({ type }) => type === "quit")]).toEqual([before.credits, []]);

    // Unsaved writing takes a second press.
    for (let presses = 0; presses < 2 && rig.cabinet.service !== null; presses++) rig.signal({ type: "test-switch" });
    expect(rig.screen(1)).toBe("paused");
    expect(shown(openMenu(rig)).page).toBe("SERVICE MENU");
    expect(shown(enter(askForPin(createRig({}, { welcome: { config } })), "0420")).page).toBe("SERVICE MENU");
  }
  const pages = lines.filter((label) => !/EVENT|QUIT|BACK/.test(label));
  const questions = ["END THE EVENT NIGHT?", "DELETE ANN?", "CLEAR CREDITS?", "COLLECT?", "REMOVE THE PIN?", "QUIT?"];
  const deeper = [
    "TAKE AWAY STATION 2?",
    "CHANGE THE KEYBOARD?",
    "DELETE THIS MESSAGE?",
    "NEW PIN",
    "USE THESE PRICES?",
  ];
  expect([...pages, ...questions, ...deeper].filter((title) => !visited.has(title))).toEqual([]);
}, 60_000);
