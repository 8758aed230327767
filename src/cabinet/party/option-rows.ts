import type { Option } from "../../games/kind.ts";
import { picked } from "../../games/kind.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { chime } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import { EXPERT_OPTIONS } from "./choices.ts";
import { optionsOf } from "./menu.ts";
import type { Menu, Party, SelectScreen, Station } from "./station.ts";

/** A line among the options. `place` counts from 0 among `count` values. */
export interface OptionRow {
  readonly scope: Option["scope"];
  readonly label: string;
  readonly value: string;
  readonly hint: string;
  readonly place: number;
  readonly count: number;
}

function optionsOn(menu: Menu, screen: SelectScreen): readonly Option[] {
  return screen.isExpert ? EXPERT_OPTIONS : optionsOf(menu);
}

function picksFor(menu: Menu, station: Station, { scope }: Option): Map<Option, number> {
  return (scope === "party" ? menu.members[0]! : station).choices.picks;
}

/** The operator's standard handling may lie between two of an option's values. */
function placeOf(menu: Menu, station: Station, option: Option): number {
  const chosen = picked(picksFor(menu, station, option), option);
  return Math.max(
    0,
    option.values.findLastIndex((value) => value <= chosen),
  );
}

export function optionRows(menu: Menu, station: Station, screen: SelectScreen, phrases: Phrases): OptionRow[] {
  return optionsOn(menu, screen).map((option) => {
    const { scope, values } = option;
    const { label, hint, value } = option.words(phrases);
    const place = placeOf(menu, station, option);
    return { scope, label, hint, value: value(values[place]!), place, count: values.length };
  });
}

export function moveAmongOptions(party: Party, menu: Menu, station: Station, screen: SelectScreen): void {
  const { repeated } = station;
  const options = optionsOn(menu, screen);
  const row = cycle(screen.row, downward(repeated), options.length);
  const option = options[row]!;
  const place = placeOf(menu, station, option) + across(repeated);
  const changes = across(repeated) !== 0 && place >= 0 && place < option.values.length;
  if (changes) picksFor(menu, station, option).set(option, option.values[place]!);
  if (changes || row !== screen.row) chime(party.context, "move", station.index);
  screen.row = row;
}
