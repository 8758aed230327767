import { showSession } from "../../../src/cabinet/party/station.ts";
import { beginSession, bookSession, draftSession } from "../../../src/cabinet/session/session.ts";
import { cpuSetup } from "../../../src/config/house-rules.ts";
import { standingOf } from "../../../src/games/versus/tables.ts";
import { looping, rows, withTable } from "./attract.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";
import { dropIntoWell, NEAR_THE_TOP, setBoard, TETRIS_READY, UNDER_ATTACK } from "./staging.ts";

export const matchOf = (rig: Rig) => rig.cabinet.sessions.running[0].match;

/** A match in its first countdown, by each seat's CPU strength. People take the stations from the left. */
export function seated(boot: Boot, strengths: readonly number[], bestOf = 3): Rig {
  const cabinet = { stations: Math.max(2, strengths.filter((strength) => strength === 0).length) };
  const rig = boot({ cabinet, coins: { freePlay: true }, modes: { versus: { bestOf } } });
  const { config, party, sessions } = rig.cabinet;
  let people = 0;
  const stations = strengths.map((strength) => (strength === 0 ? people++ : null));
  const session = draftSession(sessions, { setup: cpuSetup(config, "versus", 7, strengths), stations });
  bookSession(sessions, session);
  beginSession(sessions, session);
  showSession(party, session);
  return rig.step();
}

/** Seat 0 is about to make a Tetris, and seat 1 has the stack given. */
export function fighting(boot: Boot, strengths: readonly number[], second = UNDER_ATTACK, bestOf = 3): Rig {
  const rig = seated(boot, strengths, bestOf).untilScreen("play").step(60);
  const stacks = [TETRIS_READY, second, TETRIS_READY, UNDER_ATTACK.slice(4)];
  matchOf(rig).round.games.forEach((game, seat) => {
    Object.assign(setBoard(game, stacks[seat]!, "I"), { lines: 21 - 4 * seat, backToBack: true });
    game.stats.attack = [17, 12, 9, 3][seat];
  });
  return rig;
}

/** Seat 0 sends five rows to seat 1, which then tops out under them. */
export function knockedOut(boot: Boot, strengths: readonly number[], bestOf = 3): Rig {
  const rig = dropIntoWell(fighting(boot, strengths, NEAR_THE_TOP, bestOf));
  const game = matchOf(rig).gameAt(1);
  return rig.until(() => game.over !== null).step(45);
}

const RUNGS = [1, 2, 3, 4, 5].map((rung) => [
  `versus-rival-${rung}`,
  { reach: (boot: Boot) => seated(boot, [0, rung]).step(110) },
]);

/** CPUs can share a viewport, and nobody needs to read the labels on their boards. */
const CPU_LABELS = 0.011;

function ladderTable(boot: Boot): Rig {
  const rig = looping(boot, "scores");
  const top = cpuSetup(rig.cabinet.config, "versus", 7, [0, 5]);
  const allTime = rows(6, 1).map((row, rank) => {
    const { merit, value } = standingOf(top, 0, { ticks: 7000 + 1234 * rank, attack: 1, knockOuts: 1 })!;
    return { ...row, merit, value };
  });
  return withTable(rig, "versus", { allTime, today: allTime.slice(3) }).step(260);
}

export const VERSUS: Catalogue = {
  "versus-ladder-table": { reach: ladderTable },
  ...Object.fromEntries(RUNGS),
  "versus-attack": { reach: (boot) => dropIntoWell(fighting(boot, [0, 3])).step(12) },
  "versus-hit": { reach: (boot) => dropIntoWell(fighting(boot, [0, 2])).step(25) },
  "versus-last-legs": {
    reach: (boot) => dropIntoWell(fighting(boot, [0, 4], UNDER_ATTACK.concat("XX.XXXXXXX", "XX.XXXXXXX"))).step(90),
  },
  "versus-cancel": {
    stations: 2,
    reach: (boot) => dropIntoWell(dropIntoWell(fighting(boot, [0, 0], TETRIS_READY)).step(30), 1).step(5),
  },
  "versus-knock-out": { reach: (boot) => knockedOut(boot, [0, 5]) },
  "versus-match-point": { reach: (boot) => knockedOut(boot, [0, 1]).step(150) },
  "crowd-entrance": { leastSize: CPU_LABELS, reach: (boot) => seated(boot, [0, 2, 2, 2]).step(110) },
  "crowd-of-cpus": { leastSize: CPU_LABELS, reach: (boot) => dropIntoWell(fighting(boot, [0, 1, 1, 1])).step(14) },
  "crowd-of-three": { stations: 2, reach: (boot) => knockedOut(boot, [0, 0, 3]) },
  "crowd-mixed": {
    stations: 2,
    leastSize: CPU_LABELS,
    reach: (boot) => dropIntoWell(fighting(boot, [0, 0, 3, 3])).step(40),
  },
  "crowd-attack": {
    stations: 4,
    reach: (boot) => dropIntoWell(dropIntoWell(fighting(boot, [0, 0, 0, 0])).step(20), 2).step(13),
  },
  "crowd-knock-out": { stations: 4, reach: (boot) => knockedOut(boot, [0, 0, 0, 0]) },
  "crowd-result": {
    stations: 3,
    reach: (boot) => knockedOut(boot, [0, 0, 0], 1).topOut(2).untilScreen("result").step(60),
  },
};
