import { describe, expect, test } from "vitest";
import { Panel } from "../../src/controls/panel.ts";
import { Field, Kind } from "../../src/ui/draw-list.ts";
import { DEFAULT_THEME } from "../../src/ui/theme.ts";
import { afterPowerCut } from "../cabinet/books.ts";
import { ATTRACT, POSTER } from "./catalogue/attract.ts";
import { gameOf } from "./catalogue/staging.ts";
import { instancesOf, sameColour, staged, wordsOf } from "./frames.ts";

const said = (name: string, overrides = {}): string => staged(name, overrides).text().join("\n");

test.each([
  ["notice-licensee", ["© 2026 The Licensee. All rights reserved.\nUsed under licence."]],
  ["title", ["STACKADE", "INSERT COIN", "1 COIN = 1 CREDIT", "CREDIT 0"]],
  ["title-free-play", ["PRESS START", "FREE PLAY"]],
  ["title-own-wallets", ["P1", "CREDIT 15 + EUR 0.30", "P2", "CREDIT 0", "EUR 10.00 = 8 CREDITS"]],
  ["title-alert", ["The settings file has a mistake on line 12. Operator: see the service menu."]],
  ["title-jam", ["Coin slot 1 is jammed. Please call the operator."]],
  ["champion", ["THE CHAMPION'S GAME", "ACE", "1,284,350", "REPLAY"]],
  ["scores", ["BEST OF MARATHON", "TODAY", "402,118", "THIS MONTH", "ALL TIME", "1,284,350"]],
  ["scores-teams", ["ACE+WOW", "JUN+WOW"]],
  ["scores-master", ["BEST OF MASTER", "GRADE", "BE THE FIRST"]],
  ["scores-venue", ["TODAY", "ALL TIME", "BEST IN THE VENUE", "Front door", "バーの奥"]],
  ["scores-event-night", ["BEST OF 40 LINES", "EVENT NIGHT", "FREE PLAY", "1:30.00"]],
  ["slide-message", ["Happy hour 5 to 7"]],
  ["select", ["CHOOSE A GAME", "14", "MARATHON", "VERSUS", "P2", "INSERT COIN TO JOIN"]],
  ["select-prices", ["2 CREDITS", "9 CREDITS"]],
  ["select-alert", ["CALL THE OPERATOR"]],
  ["options", ["LEVEL", "5", "HANDLING", "STANDARD", "START TO JOIN: 1 CREDIT"]],
  ["expert", ["REPEAT DELAY", "167 MS"]],
  ["select-party", ["2 PLAYERS", "VERSUS", "PLAY APART", "1 CREDIT"]],
  ["select-party-short", ["3 CREDITS", "INSERT COIN"]],
  ["challenge-answer", ["PLAYER 2 CHALLENGES YOU", "ACCEPT", "PLAY ON"]],
  ["result-rematch", ["READY", "WAITING FOR PLAYER 1"]],
  ["continue", ["CONTINUE?", "9", "CONTINUE", "OTHER GAME"]],
  ["continue-no-credit", ["TIME UP", "CONTINUE?", "Insert a coin to go on."]],
  ["play-clock", ["+6"]],
  ["play-still-there", ["STILL THERE? PRESS ANY BUTTON", "ENDS IN 7"]],
  ["play-pause-refused", ["NO PAUSES LEFT"]],
  ["result-sprint", ["COMPLETE", "TETRIMINOS / SEC", "1.35", "TETRISES", "T-SPINS", "BEST COMBO", "40 LINES"]],
  ["result", ["GAME OVER", "1ST TODAY, 3RD ALL TIME", "ADD INITIALS"]],
  ["result-no-credit", ["INSERT COIN FOR MORE"]],
  ["result-versus", ["WINNER", "2 - 0", "3 WINS IN A ROW", "STAY ON FREE", "DEFEATED"]],
  ["result-ladder", ["WINNER", "NEXT: DUSTY"]],
  ["initials-refused", ["PLEASE CHOOSE OTHERS"]],
  ["superseded", ["PLAYING ELSEWHERE"]],
])("%s says %j", (name, words) => {
  expect(staged(name).text()).toEqual(expect.arrayContaining(words));
});

test.each([
  ["config", "/etc/stackade/cabinet-config.json: EACCES", "The settings file has a mistake. Operator:"],
  ["prices", "coins.perCredit is written 1.00, and is read as $1.00.", '"ONE CREDIT COSTS" is written 1.00'],
  ["storage", "The books cannot be written: EIO: i/o error, write.", "written: the disk or the USB stick is failing"],
  ["no-books", "SQLite cannot be loaded, so play is free: /opt/a/b.node", "The books cannot be opened"],
])("the public reads a %s alert in plain words", (code, text, words) => {
  const shown = staged((boot) => boot({}, { welcome: { alerts: [{ code, text }] } }).step(60)).text();
  expect(shown).toContainEqual(expect.stringContaining(words));
});

describe("the start-up notice", () => {
  test("names the designer and the trademark's owner, and claims no licence", () => {
    expect(said("notice")).toMatch(/Alexey Pajitnov.*trademark of Tetris Holding.*not a licensed/s);
  });

  test("draws a licensee's logo flat, whole and unskewed, in place of ours", () => {
    const { draw, text } = staged("notice-licensee");
    const [logo, ...others] = instancesOf(draw(), Kind.picture);
    expect([draw().pictures[logo!.a], others]).toEqual([{ source: "file", name: POSTER }, []]);
    expect(logo).toMatchObject({ angle: 0, colour: 0xffffffff });
    expect(logo!.width / logo!.height).toBeCloseTo(16 / 9, 2);
    expect(text()).not.toContain("STACKADE");
  });

  test("falls back on our logo when that file is missing", () => {
    expect(said("notice", { branding: { logo: "missing.png" } })).toContain("STACKADE");
  });
});

describe("money", () => {
  test.each(Object.keys(ATTRACT).filter((name) => name !== "superseded"))(
    "%s shows the price and the credits",
    (name) => {
      expect(said(name)).toMatch(/FREE PLAY|= \d+ CREDIT.*CREDIT \d/s);
    },
  );

  test("a part of a credit shows, and a bonus offer takes its turn with the price", () => {
    const { rig, text } = staged((boot) =>
      boot({ coins: { perCredit: 3, bonus: [{ value: 9, credits: 1 }] } }).coin(4),
    );
    const prices = new Set([0, 1].map(() => rig.step(240) && text().find((line) => line.includes("="))));
    expect(prices).toEqual(new Set(["3 COINS = 1 CREDIT", "9 COINS = 4 CREDITS"]));
    expect(text()).toContain("CREDIT 1 + 1/3");
  });

  test("a coin dropped during play shows at once", () => {
    const { rig, text } = staged("versus");
    rig.coin();
    expect(text()).toContain("CREDIT 3");
  });

  test("a link that is down only for a moment worries nobody", () => {
    const { rig, text } = staged((boot) => boot().signal({ type: "link", up: false }).step(120));
    expect(text().join()).not.toContain("operator");
    rig.step(240);
    expect(text().join()).toContain("call the operator");
  });
});

describe("with no stick", () => {
  test("the title shows the keys for coin, Start and quitting", () => {
    expect(said("title-laptop")).toMatch(/5\nCOIN\nENTER\nSTART\nALT\+F4.*\nQUIT/);
  });

  test("the countdown shows the keys for play, and not those of the idle station", () => {
    expect(said("countdown-laptop")).toMatch(/SPACE\nHARD DROP\nZ\nX\nROTATE/);
    expect(said("countdown-laptop")).not.toMatch(/A\nS\nROTATE/);
  });

  test("free play shows no coin key, and an installed cabinet no key at all", () => {
    const { rig, text } = staged("title-laptop", { coins: { freePlay: true } });
    const keys = () => text().filter((line) => ["COIN", "ENTER", "QUIT"].includes(line));
    expect(keys()).toEqual(["ENTER", "QUIT"]);
    Object.assign(rig.cabinet, { host: "kiosk" });
    expect(keys()).toEqual([]);
  });

  test("a station with a stick is shown no keys", () => {
    expect(said("help-marathon")).not.toMatch(/ENTER|SPACE|QUIT/);
  });
});

test("how to play lights a control as the demo presses it, for long enough to see", () => {
  let cpuHolds = 0;
  const { rig, draw } = staged((boot) => boot({ attract: { order: ["howto"] } }, { cpu: () => [cpuHolds] }));
  const isLit = (): boolean => {
    const hold = wordsOf(draw()).findLast(({ words }) => words === "HOLD")!;
    const first = instancesOf(draw(), Kind.glyph).find(({ x, y }) => x === hold.x && y === hold.y)!;
    return sameColour(first.colour, DEFAULT_THEME.gold);
  };
  expect(isLit()).toBe(false);
  cpuHolds = 64;
  rig.step();
  cpuHolds = 0;
  expect(rig.step(12) && isLit()).toBe(true);
  expect(rig.step(30) && isLit()).toBe(false);
});

test("an operator's message keeps every character, in any script", () => {
  const { rig, draw } = staged("slide-scripts");
  const drawn = wordsOf(draw(0, 480, 640))
    .map(({ words }) => words)
    .join("");
  expect(drawn.replace(/\s/g, "")).toContain(rig.cabinet.attract.showing.slide.message.replace(/\s/g, ""));
});

describe("burn-in", () => {
  const placeOf = (list, word: string) => wordsOf(list).find(({ words }) => words === word)!;

  test("the price and credits change edges on each loop", () => {
    expect(placeOf(staged("title").draw(), "INSERT").y).toBeGreaterThan(900);
    expect(placeOf(staged("title-second-loop").draw(), "INSERT").y).toBeLessThan(180);
  });

  test("even a paused game wanders, by a pixel at a time", () => {
    const { rig, draw } = staged("pause", { coins: { freePlay: true } });
    const places = Array.from({ length: 48 }, () => rig.step(300) && placeOf(draw(), "PAUSED").x);
    expect(Math.max(...places) - Math.min(...places)).toBeGreaterThanOrEqual(8);
    expect(places.slice(1).every((x, index) => Math.abs(x - places[index]!) <= 1.01)).toBe(true);
  });

  test("a superseded page wanders, though its cabinet has stopped", () => {
    const { rig, draw } = staged("superseded");
    const before = draw().floats[Field.y]!;
    rig.step(300);
    expect(draw().floats[Field.y]).not.toBe(before);
  });
});

test("an error in one screen is reported once, and the other station plays on", () => {
  const { rig, scene, text } = staged("play-side-by-side");
  const game = gameOf(rig, 0);
  const broken = { label: "SCORE", format: "number", value: () => JSON.parse("{") };
  Object.assign(game, { mode: { ...game.mode, readouts: [broken] } });
  text();
  expect(text()).toEqual(expect.arrayContaining(["THIS SCREEN CANNOT BE SHOWN", "MASTER", "GRADE"]));
  expect(text()).not.toContain("MARATHON");
  expect(scene.faults.splice(0)).toEqual([{ code: "screen", detail: expect.stringMatching(/^game: .*JSON/) }]);
  text();
  expect(scene.faults).toEqual([]);
});

test("no screen fails while four players mash every button", () => {
  const { rig, scene, draw } = staged(
    (boot) => boot({ coins: { freePlay: true }, modes: { offered: ["marathon", "versus"], versus: { bestOf: 1 } } }),
    {
      cabinet: { stations: 4 },
    },
  );
  const seen = new Set<string>();
  let chance = 7;
  for (let frame = 0; frame < 1200; frame++) {
    for (const station of rig.cabinet.party.stations) {
      chance = (chance * 48_271) % 0x7fff_ffff;
      rig.held[station.index] = chance & (chance >> 13) & 0x1fff;
      // Or the game would be paused more than it is played.
      if (["countdown", "play"].includes(rig.screen(station.index)) && frame % 100 > 0)
        rig.held[station.index] &= ~(Panel.start | Panel.pause);
      // Or nobody would stay at a menu for long enough to start one.
      if (frame > 300 && rig.screen(station.index) === "select") rig.held[station.index] &= Panel.start;
      seen.add(station.screen.name);
    }
    rig.step(5);
    draw(0.5, 1280, 720);
  }
  expect(scene.faults).toEqual([]);
  expect([...seen]).toEqual(expect.arrayContaining(["attract", "select", "game", "result"]));
});

test.each([
  ["the same game again", 4, "PLAY AGAIN", "countdown"],
  ["a cheaper game", 3, "CHOOSE A GAME", "select"],
  ["no game", 2, "INSERT COIN FOR MORE", "attract"],
])("with the credits for %s, Start at a result does what the screen says", (_, coins, words, screen) => {
  const { rig, text } = staged((boot) =>
    boot({ coins: { prices: { marathon: 2 } } })
      .coin(coins)
      .play()
      .hold(0, "start", 130)
      .untilScreen("result")
      .step(60),
  );
  expect(text()).toContain(words);
  expect(rig.press(0, "start").screen()).toBe(screen);
});

test.each([
  ["pause-restored", /credit back/],
  ["pause-restored-late", /keeps its score/],
  ["pause-unplugged-early", /credit back/],
  ["pause-unplugged", /Plug it back in to go on/],
])("%s says what waiting will bring", (name, words) => {
  expect(staged(name).text().join(" ")).toMatch(words);
});

describe("a pause promises only what will happen", () => {
  const plug = (rig, connected) => rig.signal({ type: "stick", station: 0, connected });
  const saidAt = (reach) => staged(reach).text().join(" ");

  test("no credit back once the other player is ready to go on", () => {
    const words = saidAt((boot) => afterPowerCut(boot().coin(2).playVersus().step(60)).press(0, "start"));
    expect(words).toContain("Press Start to go on");
    expect(words).not.toContain("credit back");
  });

  test("no score for an unfinished race", () => {
    const words = saidAt((boot) => afterPowerCut(boot().coin().play("sprint").step(2000)));
    expect(words).toContain("Press Start to go on");
    expect(words).not.toContain("keeps its score");
  });

  test("no call to plug in a stick that is back", () => {
    expect(saidAt((boot) => plug(plug(plug(boot().coin().play(), true), false), true))).toContain("The stick is back.");
  });
});

test("one who quits a crowd is given no place, and no CPU is called the winner", () => {
  const { rig, text } = staged("crowd-of-cpus");
  rig.hold(0, "start", 130);
  expect(text()).not.toContain("WINNER");
  rig.untilScreen("result").step(120);
  expect(text().join()).not.toContain("1ST");
});
