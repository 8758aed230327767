// Every state that the scene can draw, by name. The layout test checks each in every shape of screen, and
// `npm run pictures` photographs them. To add some, write a file like those below and list it here.

import { ATTRACT } from "./attract.ts";
import { BOARD_PAGES } from "./board.ts";
import { COCKTAIL } from "./cocktail.ts";
import { HOURS } from "./hours.ts";
import { LANGUAGE_PAGES } from "./languages.ts";
import { MACHINE_PAGES } from "./machine.ts";
import { MENUS } from "./menus.ts";
import { OUTPUT_PAGES } from "./outputs.ts";
import { PLAY } from "./play.ts";
import { RESULTS } from "./results.ts";
import { SERVICE } from "./service.ts";
import type { Catalogue } from "./staging.ts";
import { TOGETHER } from "./together.ts";
import { TOURNAMENT } from "./tournament.ts";
import { TOWER } from "./tower.ts";
import { VERSUS } from "./versus.ts";

/** A name that is used twice would leave one of its states untested. */
function gather(...parts: Catalogue[]): Catalogue {
  const states = parts.flatMap((part) => Object.entries(part));
  const twice = states.find(([name], index) => states.findIndex(([other]) => other === name) < index);
  if (twice) throw new Error(`Two states are called ${twice[0]}`);
  return Object.fromEntries(states);
}

export const CATALOGUE = gather(
  ATTRACT,
  MENUS,
  PLAY,
  RESULTS,
  SERVICE,
  MACHINE_PAGES,
  OUTPUT_PAGES,
  LANGUAGE_PAGES,
  BOARD_PAGES,
  TOWER,
  TOGETHER,
  VERSUS,
  TOURNAMENT,
  HOURS,
  COCKTAIL,
);
