// How long one credit lasts at `coins.playTime: "normal"`, with the CPU at the stick of a whole cabinet.
// `npm run bench:play-time`, or with `-- 3` for that many seeds.
import { thinkInLine } from "../../src/bot/think.ts";
import { Button } from "../../src/engine/buttons.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { kindOf, MODE_IDS } from "../../src/games/index.ts";
import type { CpuPlayer, Match } from "../../src/games/kind.ts";
import { createRig } from "../cabinet/rig.ts";
import { median, verdict } from "./verdict.ts";

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 5) }, (_, index) => 101 + index);
const MOST_MINUTES = 5;
const FAST_HANDLING = "right";

interface Person {
  readonly strength: number;
  /** Buttons that they never press. */
  readonly never: number;
}

/** The minutes from the first tick of play to the last, less results and countdowns, and whether it was won. */
function playCredit(mode: string, { strength, never }: Person, seed: number): { minutes: number; won: boolean } {
  const cpus = createCpuPlayers();
  const settings = { cabinet: { stations: 1 }, coins: { playTime: "normal" } };
  let inMenu = true;
  const rig = createRig(settings, { seed, cpu: (seats) => (inMenu ? [] : cpus.buttons(seats)) });
  rig.coin().pick(0, mode);
  // The CPU plans its moves for the fast handling.
  const options = kindOf(mode).options(mode, 1);
  const firstOwn = options.filter(({ scope }) => scope === "party").length;
  for (let row = 0; row < firstOwn; row++) rig.press(0, "down");
  rig.press(0, `${FAST_HANDLING} start`);
  inMenu = false;
  const players = new Map<Match, CpuPlayer>();
  for (;;) {
    const { screen } = rig.cabinet.party.stations[0]!;
    if (screen.name === "result" && screen.next === null) {
      const ticks = rig.entriesOf("game-closed").reduce((sum, closed) => sum + closed.ticks, 0);
      return { minutes: ticks / TICKS_PER_SECOND / 60, won: screen.session.winners.includes(screen.seat) };
    }
    rig.held[0] = 0;
    if (screen.name === "game" && screen.session.phase === "play") {
      const { match, kind } = screen.session;
      if (!players.has(match)) players.set(match, kind.cpu(match, screen.seat, strength, thinkInLine));
      rig.held[0] = players.get(match)!.buttons() & ~never;
    }
    rig.step();
    rig.entries.splice(0, rig.entries.length, ...rig.entriesOf("game-closed"));
  }
}

const minutesOf = (mode: string, person: Person): number =>
  median(SEEDS.map((seed) => playCredit(mode, person, seed).minutes));

for (const mode of MODE_IDS.filter((id) => id !== "tower")) {
  const minutes = [1, 2, 3].map((strength) => minutesOf(mode, { strength, never: 0 }));
  const figure = minutes.map((each) => each.toFixed(1)).join(", ");
  verdict(
    `${mode}, median minutes at strengths 1, 2 and 3`,
    figure,
    `at most ${MOST_MINUTES}`,
    Math.max(...minutes) <= MOST_MINUTES,
  );
}

const tidy = minutesOf("marathon", { strength: 2, never: Button.hard | Button.soft });
verdict(
  "marathon, median minutes for a tidy player who never drops",
  tidy.toFixed(1),
  "2 to 5",
  tidy >= 2 && tidy <= MOST_MINUTES,
);

for (const mode of ["marathon", "master", "versus"]) {
  const credits = SEEDS.map((seed) => playCredit(mode, { strength: 5, never: 0 }, seed));
  const won = credits.filter((credit) => credit.won);
  const figure = `${won.length} of ${SEEDS.length}, in a median of ${median(credits.map(({ minutes }) => minutes)).toFixed(1)} minutes`;
  verdict(`${mode}, finished on one credit by strength 5`, figure, "some", won.length > 0);
}
