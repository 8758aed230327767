import { expect, test } from "vitest";
import { currentTables } from "../../src/cabinet/scores.ts";
import { SOLO_MODES } from "../../src/engine/modes/index.ts";
import { versus } from "../../src/engine/modes/versus.ts";
import { englishTexts } from "../../src/games/phrases.ts";
import { soloPhrases } from "../../src/games/solo/phrases/index.ts";
import { versusPhrases } from "../../src/games/versus/phrases/index.ts";
import { legendAt } from "../../src/scene/parts/legend.ts";
import { LANGUAGE_NAMES } from "../../src/ui/phrases/languages.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { staged } from "./frames.ts";

/** Every phrase between « and », as a translation. */
const translations = { fr: Object.fromEntries([...englishTexts()].map(([name, { text }]) => [name, `«${text}»`])) };
const inPseudo = (boot) => (settings, options) =>
  boot({ ...settings, cabinet: { ...settings?.cabinet, language: "fr" } }, { ...options, translations });

/** A place, as French writes it, and a grade of Master. */
const FIGURES = /\d(er|e)\b|\bS\d\b/g;

function unmarked(line: string): string {
  const rest = line.replace(/«[^«»]*»/g, "");
  return rest === line ? line : unmarked(rest);
}

function stringsIn(value): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Whether a line is not the scene's to word: the logo, a key's cap, someone's own text, or the host's. */
function isGiven(line: string, cabinet): boolean {
  const {
    config,
    party: { stations },
    health: { alerts },
    scores: { venueTables },
  } = cabinet;
  const attract = cabinet.attract.showing;
  const rows = [
    ...currentTables(cabinet.scores).flatMap((table) => [...table.today, ...table.allTime]),
    ...[...venueTables.values()].flat(),
  ];
  const given = stringsIn([
    "STACKADE",
    LANGUAGE_NAMES,
    cabinet.tournaments.record?.players,
    cabinet.tournaments.record?.draw,
    stations.map((station) => legendAt(cabinet, station)),
    [attract?.slide, attract?.table?.allTime, attract?.table?.today, rows],
    config.branding.notice.join("\n").replaceAll("{year}", config.branding.year),
    alerts.map(({ text }) => text),
  ]);
  // One letter is on a wheel of initials, and a line that ends in … is a cabinet's name cut short.
  return line.length === 1 || line.endsWith("…") || given.includes(line);
}

// The operator's pages are reached by their English labels, and show names of devices and places that are given.
test.each(Object.keys(CATALOGUE).filter((name) => !/^(service|first-boot)/.test(name)))(
  "%s takes every word from the phrases that it is given",
  (name) => {
    const { rig, scene, draw } = staged((boot) => CATALOGUE[name].reach(inPseudo(boot)));
    for (const [width, height] of [
      [1920, 1080],
      [1080, 1920],
      [3440, 1440],
    ]) {
      draw(0, width, height);
      expect(scene.faults).toEqual([]);
      expect(
        scene.text.filter((line) => /\p{L}/u.test(unmarked(line).replace(FIGURES, "")) && !isGiven(line, rig.cabinet)),
      ).toEqual([]);
    }
  },
);

test("every readout of every mode has a label in its kind's phrases", () => {
  const labelsOf = (modes) =>
    new Set(modes.flatMap(({ readouts, details }) => [...readouts, ...details]).map(({ label }) => label));
  expect(new Set(Object.keys(soloPhrases.english.readouts))).toEqual(labelsOf(SOLO_MODES));
  expect(new Set(Object.keys(versusPhrases.english.readouts))).toEqual(labelsOf([versus]));
});
