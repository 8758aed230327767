import { LAMPS, MAME_METER, OUTPUTS, type Output } from "../../config/output-names.ts";
import type { FoundLed } from "../../protocol/outputs.ts";
import type { RowWords } from "../../ui/phrases/phrase.ts";
import type { Machine } from "../machine.ts";
import { whyCoinsAreUnwanted } from "../unwanted-coins.ts";
import { ask, askHost, changeSettings, listPage, showMessage } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { setting } from "./setting-items.ts";

// The service menu's pages for the Start lamps, the coin meter and the lock-out.

const LONGEST_NAME = 22;
const TIME_STEP_MS = 10;

function rowOf({ phrases }: Machine, output: Output | "mame"): RowWords {
  const words = phrases.service.outputs;
  if (output === "meter" || output === "lockOut" || output === "mame") return words[output];
  return words.lamp(LAMPS.indexOf(output) + 1);
}

/** A line with its output's trouble in place of its value and hint, if it has any. */
function orTrouble({ outputs, phrases, config }: Machine, output: Output | "mame", item: Item): Item {
  const trouble = outputs.status?.troubles[output];
  if (trouble === undefined) return item;
  const cause = trouble === "no-listener" && !config.outputs.mame ? "mame-off" : trouble;
  const { label: value, hint } = phrases.service.outputs.troubles[cause];
  return { ...item, value, hint, warning: true };
}

/** The end of an LED's name tells most, and the start of a device's. */
function nameOfLed({ phrases }: Machine, { label, device }: FoundLed): string {
  const part = label.slice(-LONGEST_NAME).toUpperCase();
  return device === "" ? part : phrases.service.outputs.onDevice(part, device.slice(0, LONGEST_NAME).toUpperCase());
}

function choiceItems(cabinet: Machine, menu: ServiceMenu, output: Output): Item[] {
  const { outputs: words, inUse, none } = cabinet.phrases.service;
  const { leds } = cabinet.outputs;
  const now = cabinet.config.outputs[output];
  const use = (name: string, others: Partial<Record<Output | "mame", unknown>> = {}): void => {
    const changes = Object.entries({ ...others, [output]: name }).map(([key, value]) => ({
      path: ["outputs", key],
      value,
    }));
    if (changeSettings(cabinet, menu, ...changes)) menu.pages.pop();
  };
  const tryLed = ({ name, output: owner }: FoundLed): void => {
    if (owner === output) use(name);
    else if (owner === "meter") showMessage(cabinet, menu, words.isMeters, false);
    else if (owner !== null)
      ask(cabinet, menu, words.move(rowOf(cabinet, owner).label), () => use(name, { [owner]: "" }));
    else {
      cabinet.requests.push({ type: "flash-led", led: name });
      ask(cabinet, menu, output === "meter" || output === "lockOut" ? words.clicked : words.lit, () => use(name));
    }
  };
  const clear = (): void =>
    output === "meter" && now !== "" ? ask(cabinet, menu, words.dropMeter, () => use("")) : use("");
  const ledItems = (leds ?? []).map((led) => ({
    label: nameOfLed(cabinet, led),
    hint: words.ledHint(led.name),
    value: led.output === null ? "" : led.output === output ? inUse : rowOf(cabinet, led.output).label,
    choose: () => tryLed(led),
  }));
  const onMame = { ...words.onMame, value: now === MAME_METER ? inUse : "" };
  return [
    ...(ledItems.length > 0 ? ledItems : [leds === null ? words.looking : words.noLeds]),
    ...(output === "meter" ? [{ ...onMame, choose: () => use(MAME_METER, { mame: true }) }] : []),
    { label: none, value: now === "" ? inUse : "", choose: clear },
  ];
}

function outputItem(cabinet: Machine, menu: ServiceMenu, output: Output): Item {
  const { outputs: words, none } = cabinet.phrases.service;
  const row = rowOf(cabinet, output);
  const name = cabinet.config.outputs[output];
  const leds = cabinet.outputs.leds ?? [];
  const label = leds.find((led) => led.name === name)?.label ?? name;
  const page = listPage(row.label, () => choiceItems(cabinet, menu, output));
  const cursor = Math.max(
    0,
    leds.findIndex((led) => led.output === output),
  );
  const choose = (): unknown => menu.pages.push({ ...page, intro: words.chooseIntro, row: cursor });
  return orTrouble(cabinet, output, { ...row, value: label.toUpperCase() || none, choose });
}

function meterTestItems(cabinet: Machine, menu: ServiceMenu): Item[] {
  const { phrases, outputs, config } = cabinet;
  const words = phrases.service.outputs;
  const counts = outputs.status?.meter;
  if (config.outputs.meter === "") return [{ label: words.meter.label, value: phrases.service.none }];
  const pulse = (): void => askHost(cabinet, menu, { type: "test-meter" }, words.pulsed);
  const canPulse = counts && outputs.status?.troubles.meter === undefined;
  const choose = canPulse ? (): void => ask(cabinet, menu, words.pulse, pulse) : undefined;
  return [
    orTrouble(cabinet, "meter", { ...words.pulse, choose }),
    ...(counts ? (["coins", "tests", "owed"] as const) : []).map((key) => ({
      ...words.counts[key],
      value: phrases.format.number(counts![key]),
    })),
  ];
}

const testItems: Items = (cabinet, menu) => {
  const { outputs: words, none } = cabinet.phrases.service;
  const { outputs: settings } = cabinet.config;
  const { status, test } = cabinet.outputs;
  const isSet = (output: Output): boolean => settings.mame || settings[output] !== "";
  const lamps = cabinet.party.stations.map(({ index }) => {
    const state = index === test!.page.row ? words.blinking : cabinet.phrases.service.off;
    const lamp = LAMPS[index]!;
    return orTrouble(cabinet, lamp, { ...words.lampTest(index + 1), value: isSet(lamp) ? state : none });
  });
  const refusal = cabinet.health.linkDownSince === null ? (status?.refusal ?? null) : "no-page";
  const reason = refusal ?? whyCoinsAreUnwanted(cabinet);
  const lockOut: Item = {
    label: words.lockOut.label,
    value: refusal === null ? words.accepting : words.refusing,
    hint: reason === null ? words.lockOutTest : words.refusals[reason],
    choose: () => (test!.refuses = !test!.refuses),
  };
  return [
    ...lamps,
    isSet("lockOut") ? orTrouble(cabinet, "lockOut", lockOut) : { label: lockOut.label, value: none },
    ...meterTestItems(cabinet, menu),
    ...(settings.mame ? [orTrouble(cabinet, "mame", { ...words.listeners, value: `${status?.listeners ?? 0}` })] : []),
  ];
};

const outputItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.outputs;
  const settings = cabinet.config.outputs;
  const own = (key: keyof typeof settings, by?: number): Item => setting(cabinet, menu, ["outputs", key], { by });
  const openTest = (): void => {
    const page = listPage(words.test.label, testItems);
    cabinet.outputs.test = { page, refuses: false };
    menu.pages.push(page);
  };
  const isShown = (output: Output, index: number): boolean =>
    settings[output] !== "" || index < cabinet.party.stations.length || index >= LAMPS.length;
  return [
    { ...words.test, choose: openTest },
    ...OUTPUTS.filter(isShown).map((output) => outputItem(cabinet, menu, output)),
    ...[own("meterPulseMs", TIME_STEP_MS), own("meterGapMs", TIME_STEP_MS)],
    ...[own("lockOutLit"), own("refuseOnFreePlay"), own("mame")],
    orTrouble(cabinet, "mame", own("mamePort")),
  ];
};

function openOutputs(cabinet: Machine, menu: ServiceMenu): void {
  cabinet.requests.push({ type: "find-leds" });
  menu.pages.push(listPage(cabinet.phrases.service.outputs.open.label, outputItems));
}

/** Whether the list of LEDs must be kept fresh, since a board may be plugged in at any time. */
export function showsLeds({ pages }: ServiceMenu): boolean {
  return pages.some((page) => page.kind === "list" && page.items === outputItems);
}

/** The main page's line, where there is a host to work the outputs. */
export function outputsLine(cabinet: Machine, menu: ServiceMenu): Item[] {
  const choose = (): void => openOutputs(cabinet, menu);
  return cabinet.host === "none" ? [] : [{ ...cabinet.phrases.service.outputs.open, choose }];
}

/** The main page's warnings. */
export function outputWarnings(cabinet: Machine, menu: ServiceMenu): Item[] {
  const { problem } = cabinet.phrases.service.main;
  const choose = (): void => openOutputs(cabinet, menu);
  return [...OUTPUTS, "mame" as const]
    .map((output) => orTrouble(cabinet, output, { label: problem(rowOf(cabinet, output).label), choose }))
    .filter(({ warning }) => warning);
}
