import { openEntries } from "../../../src/cabinet/tournament/operator.ts";
import type { Tournament } from "../../../src/protocol/entries.ts";
import { NO_BOOKS } from "../../cabinet/rig.ts";
import { choose, goTo, openMenu } from "../../cabinet/service.ts";
import { drawn, played } from "../../tournament/records.ts";
import { beginMatch, enterAs, playMatch, pushesFor, spell, untilScreen } from "../../tournament/rig.ts";
import type { Boot, Catalogue, Rig, State } from "./staging.ts";

const PAID = { coins: { currency: "$", perCredit: 50, slots: [{ value: 25 }] }, tournament: { price: 2 } };
const COCKTAIL = { cabinet: { sides: { station1: "left", station2: "right", station3: "bottom", station4: "top" } } };

/** A cabinet that starts with a tournament in its books. */
function at(boot: Boot, tournament: Tournament, settings: Parameters<Boot>[0] = {}): Rig {
  const own = { format: tournament.format, ...settings.tournament };
  return boot({ ...settings, tournament: own }, { welcome: { books: { ...NO_BOOKS, tournament } } }).step(40);
}

const entering = (players: number): Tournament => ({ ...drawn(players, "double"), state: "entry", draw: [] });
const state = (reach: State["reach"]): State => ({ stations: 2, reach });
const calling = (players: number, format: Tournament["format"], matches: number): State =>
  state((boot) => at(boot, played(drawn(players, format), matches)));
const ONE_ROUND = { tournament: { bestOf: 1 } };

const HISTORY = {
  tournaments: [
    { ...played(drawn(12, "double")), day: "2026-02-27" },
    { ...played(drawn(6), 2), state: "abandoned", day: "2026-02-20" },
  ],
  nights: [
    {
      day: "2026-02-13",
      tables: [{ key: "marathon", mode: "marathon", rows: [{ id: "1", initials: "ANN", merit: 1, value: 148_200 }] }],
    },
  ],
};

function lookUp(page: string, list: string, ...trail: string[]): State {
  return {
    reach(boot) {
      const rig = choose(openMenu(boot()), page, list).signal({ type: "history", history: HISTORY });
      return trail.length === 0 ? rig : choose(rig, ...trail);
    },
  };
}

export const TOURNAMENT: Catalogue = {
  "tournament-entry-empty": state((boot) => at(boot, entering(0))),
  "tournament-entry": state((boot) => {
    const rig = enterAs(at(boot, entering(10), PAID).coin(11), "KIT", 1);
    return rig
      .press(0, "start")
      .settle()
      .press(0, [...pushesFor("W"), "a", ...pushesFor("E")].join(" "));
  }),
  "tournament-entry-taken": state((boot) => spell(at(boot, entering(3)).step(60).press(0, "start").settle(), "ANN")),
  "tournament-entry-lapsed": state((boot) => {
    const rig = at(boot, entering(3), { cabinet: { initialsSeconds: 5 } }).press(0, "start");
    return rig.until(() => rig.cabinet.tournaments.desks[0].hasLapsed);
  }),
  "tournament-entry-full": state((boot) => at(boot, entering(32), PAID).step(480)),
  "tournament-call-4": calling(4, "single", 0),
  "tournament-call-6": state((boot) => at(boot, played(drawn(6, "double"), 4)).press(0, "start")),
  "tournament-call-13": calling(13, "single", 7),
  "tournament-call-16": calling(16, "double", 9),
  "tournament-call-21": calling(21, "single", 2),
  "tournament-call-32": calling(32, "single", 9),
  "tournament-call-32-losers": calling(32, "double", 27),
  "tournament-call-32-late": calling(32, "double", 55),
  "tournament-grand-final": calling(8, "double", 13),
  "tournament-reset": state((boot) => at(boot, played(drawn(8, "double"), 14))),
  "tournament-one-station": { reach: (boot) => at(boot, drawn(4)) },
  "tournament-keyboard": state((boot) =>
    boot({}, { keyboard: true, welcome: { books: { ...NO_BOOKS, tournament: drawn(5) } } }).step(40),
  ),
  "tournament-match": state((boot) => beginMatch(at(boot, drawn(6))).step(30)),
  "tournament-match-paused": state((boot) =>
    openMenu(beginMatch(at(boot, drawn(6))))
      .signal({ type: "test-switch" })
      .press(0, "start"),
  ),
  "tournament-result": state((boot) => playMatch(at(boot, drawn(6, "double"), ONE_ROUND)).step(40)),
  "tournament-result-gave-up": state((boot) =>
    untilScreen(beginMatch(at(boot, drawn(6))).hold(0, "start", 125), "result")
      .coin()
      .step(40),
  ),
  "tournament-waiting": state((boot) => {
    const rig = boot().coin().play();
    openEntries(rig.cabinet.tournaments);
    return rig.step();
  }),
  "tournament-champion": state((boot) => at(boot, played(drawn(12))).step(120)),
  "tournament-champion-later": state((boot) => {
    const tournament = { ...drawn(4, "double"), draw: ["W.W", "MMM", "007", "B52"] };
    return at(
      boot,
      played(tournament, 99, () => 0),
    ).step(900);
  }),
  "service-tournament": { reach: (boot) => choose(openMenu(boot()), "TOURNAMENT") },
  "service-tournament-entry": state((boot) => choose(openMenu(at(boot, entering(3), PAID)), "TOURNAMENT")),
  "service-tournament-draw": state((boot) =>
    choose(openMenu(at(boot, entering(5)).press(0, "start")), "TOURNAMENT", "MAKE THE DRAW"),
  ),
  "service-tournament-play": state((boot) => choose(openMenu(at(boot, played(drawn(8), 2))), "TOURNAMENT")),
  "service-tournament-results": state((boot) =>
    goTo(openMenu(at(boot, played(drawn(8), 6))), "TOURNAMENT", "UNDO A RESULT", "ANN BEAT HAL"),
  ),
  "service-tournament-undo": state((boot) =>
    choose(openMenu(at(boot, played(drawn(8), 6))), "TOURNAMENT", "UNDO A RESULT", "ANN BEAT HAL"),
  ),
  "service-past-tournaments": lookUp("TOURNAMENT", "PAST TOURNAMENTS"),
  "service-past-tournament": lookUp("TOURNAMENT", "PAST TOURNAMENTS", "2026-02-27"),
  "service-past-night": lookUp("HIGH SCORES", "EVENT NIGHTS", "2026-02-13", "MARATHON"),
};

export const COCKTAIL_TOURNAMENT: Catalogue = {
  "cocktail-tournament-entry": state((boot) => at(boot, entering(9), COCKTAIL).step(60).press(0, "start")),
  "cocktail-tournament-call": state((boot) => at(boot, played(drawn(32), 5), COCKTAIL)),
  "cocktail-tournament-champion": state((boot) => at(boot, played(drawn(8)), COCKTAIL).step(120)),
};
