import { describe, expect, test } from "vitest";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { REVERT_TICKS } from "../../src/cabinet/language-switch.ts";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { atStep } from "../cabinet/machine.ts";
import { createRig } from "../cabinet/rig.ts";
import { askForPin, choose, goTo, openMenu, REPORT, shown } from "../cabinet/service.ts";
import { wire } from "../cabinet/wire.ts";
import { staged } from "../scene/frames.ts";
import { model } from "../support/pads.ts";
import { TRANSLATIONS } from "./translations.ts";

const rigIn = (cabinet, settings = {}) => createRig({ cabinet, ...settings }, { translations: TRANSLATIONS }).step(60);
const spoken = (rig) => rig.cabinet.phrases.language;
const pageOf = (rig) => rig.cabinet.service.pages.at(-1);
const rowsOf = (rig) => itemsOf(rig.cabinet, rig.cabinet.service, pageOf(rig));

test("a language changes the words and nothing else, whenever it arrives", () => {
  const played = (language, arrivesAt) => {
    const rig = createRig({ cabinet: { language } });
    const seen = [];
    const steps = [
      () => rig.coin(),
      () => rig.play(),
      () => rig.topOut().step(200),
      () => choose(openMenu(rig), "SOUND", "MUSIC").press(0, "left down"),
      () => choose(rig.press(0, "b"), "RESETS", "CLEAR CREDITS").press(0, "down"),
      () => rig.press(0, "a"),
    ];
    for (const [at, step] of steps.entries()) {
      rig.signal(...(at === arrivesAt ? [{ type: "translation", language, wording: TRANSLATIONS[language] }] : []));
      seen.push(inspectCabinet(step().cabinet));
    }
    return { seen, entries: rig.entries, requests: rig.requests, title: pageOf(rig).title };
  };
  const english = played("en", -1);
  for (const arrivesAt of [0, 2, 5]) expect(played("de", arrivesAt)).toEqual({ ...english, title: "ZURÜCKSETZEN" });
});

describe("a second language", () => {
  const BOTH = { language: "de", secondLanguage: "ja" };

  test("is offered in its own words, and so is the way back", () => {
    const { rig, text } = staged((boot) => boot({ cabinet: BOTH }).step(60));
    expect(text()).toEqual(expect.arrayContaining(["日本語", "MÜNZE EINWERFEN"]));
    rig.press(1, "hold");
    expect(text()).toEqual(expect.arrayContaining(["DEUTSCH", "コインを入れてね"]));
    expect(spoken(rig.press(0, "hold"))).toBe("de");
  });

  test("is not there until it is set", () => {
    for (const cabinet of [{}, { language: "de", secondLanguage: "de" }]) {
      const { rig, text } = staged((boot) => boot({ cabinet }).step(60).press(0, "hold"));
      expect([spoken(rig), text().join()]).toEqual([cabinet.language ?? "en", expect.not.stringMatching(/ENGL|DEUT/)]);
    }
  });

  test("lasts through a game, cannot be changed under it, and goes once nobody is there", () => {
    const rig = rigIn(BOTH).press(0, "hold").coin(2).press(0, "start");
    expect(spoken(rig.press(1, "hold"))).toBe("ja");
    rig.confirm(0, 2).untilScreen("play").press(0, "hold").press(1, "hold").step(REVERT_TICKS);
    expect(spoken(rig)).toBe("ja");
    rig.topOut().untilScreen("attract").press(0, "hold");
    expect(spoken(rig.step(REVERT_TICKS - 60))).toBe("ja");
    expect(spoken(rig.step(70))).toBe("de");
  });

  test("goes too when nobody is there and attract mode is not showing", () => {
    const rig = openMenu(rigIn(BOTH).press(0, "hold")).step(REVERT_TICKS);
    expect(spoken(rig.signal({ type: "test-switch" }).step())).toBe("de");
  });

  test("is not the operator's: the PIN and the menu are in the first", () => {
    const pin = { service: { pin: "4071" } };
    expect(spoken(askForPin(rigIn(BOTH, pin)))).toBe("de");
    const opened = openMenu(rigIn(BOTH).press(0, "hold"));
    expect(pageOf(opened).title).toBe("SERVICEMENÜ");
    expect([opened.cabinet.service.message.text, shown(opened).message]).toEqual([
      expect.stringContaining("Joystick geht nicht?"),
      expect.stringContaining("Stick not working?"),
    ]);
    const rig = askForPin(rigIn(BOTH, pin).press(0, "hold"));
    expect(pageOf(rig)).toMatchObject({ title: "PIN", hint: "Für den Betreiber. PIN eingeben, dann OK." });
  });
});

describe("the service menu", () => {
  test("changes language at once, saves it, and keeps the way back in sight", () => {
    const rig = choose(openMenu(rigIn({})), "LANGUAGE", "日本語").step(30);
    expect(rig.cabinet.service.pages.map(({ title }) => title)).toEqual(["サービスメニュー", "言語"]);
    expect(rig.requests.findLast(({ changes }) => changes).changes).toEqual([
      { path: ["cabinet", "language"], value: "ja" },
    ]);
    expect(rowsOf(rig)[0].label).toBe("ENGLISH");
    expect(rowsOf(rig.press(0, "b")).slice(0, 6)).toContainEqual(
      expect.objectContaining({ label: "言語 / LANGUAGE", value: "日本語" }),
    );
    expect(spoken(choose(rig, "LANGUAGE", "ENGLISH"))).toBe("en");
  });

  test("tells of the host's troubles in its own language", () => {
    const faults = [{ at: "2026-02-27 23:41", code: "backup", detail: "The backup failed: ENOSPC: no space, write." }];
    const rig = openMenu(rigIn({ language: "fr" })).signal({ type: "report", report: { ...REPORT, faults } });
    expect(rowsOf(choose(rig, "FAULT LOG"))).toEqual([
      {
        label: "SAUVEGARDE RATÉE",
        hint: "Les comptes n'ont pas été copiés. (le disque est plein)",
        value: "27/02/2026 23:41",
      },
    ]);
    goTo(rig.press(0, "b"), "BOOKS").signal({ type: "exported", outcome: "no-stick" });
    expect([rig.cabinet.service.message.text, shown(rig).message]).toEqual([
      "Aucune clé USB trouvée. Branchez-en une, et réessayez.",
      "No USB stick was found. Plug one in, and try again.",
    ]);
  });
});

describe("first boot", () => {
  function welcomed() {
    const rig = createRig({}, { notice: true, welcome: { host: "kiosk" }, translations: TRANSLATIONS });
    atStep(rig, "controls").untilScreen("service");
    return { rig, ...wire(rig, model("Home-made Panel", "1209:0001", false, 18, [0, 0])) };
  }

  test("goes through the languages while a button is held, and goes on in the one that it is let go at", () => {
    const { rig, press, pass } = welcomed();
    press([4], 100);
    pass(60);
    expect([spoken(rig), pageOf(rig).title]).toEqual(["es", "BIENVENIDO"]);
    press([4]);
    pass(10);
    expect(pageOf(rig).title).toBe("ASIGNAR JUGADOR 1");
    expect(rig.requests.findLast(({ changes }) => changes).changes).toEqual([
      { path: ["cabinet", "language"], value: "es" },
    ]);
  });

  test("is left in English by a switch that latches", () => {
    const { rig, panel, pass } = welcomed();
    panel.button(9, true);
    pass(400);
    expect([spoken(rig), pageOf(rig).title]).toEqual(["en", "WELCOME"]);
  });
});
