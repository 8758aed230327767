import { TITLE_CARD_TICKS } from "../../../src/cabinet/attract/demos.ts";
import { kindOf } from "../../../src/games/index.ts";
import { TOWER_TICKS, type TowerMatch } from "../../../src/games/tower/match.ts";
import { ACHIEVEMENT_IDS } from "../../../src/games/tower/rules/achievements.ts";
import { idleUntil, playUntil } from "../../tower/rig.ts";
import type { Boot, Catalogue, Rig, State } from "./staging.ts";

interface Table {
  seats?: number;
  people?: number;
  basic?: boolean;
  keyboard?: boolean;
  settings?: Parameters<Boot>[0];
}

/** Through select to a table's countdown. */
function sitDown(boot: Boot, { seats = 4, people = 1, basic = false, keyboard, settings }: Table): Rig {
  const rig = boot(settings, { keyboard }).coin(8).pick(0, "tower");
  const values = [basic ? 0 : 1, seats, 2];
  for (const [index, option] of kindOf("tower").options("tower", 1).entries())
    rig.cabinet.party.stations[0].choices.picks.set(option, values[index]);
  for (let station = 1; station < people; station++) rig.press(station, "start");
  for (let station = 0; station < people; station++) rig.confirm(station);
  return rig;
}

/** A table brought to some moment by `go`. The match is stepped by itself, which is quicker than the whole cabinet. */
function at(table: Table, go: (match: TowerMatch, rig: Rig) => unknown, stations = table.people): State {
  return {
    stations,
    reach(boot) {
      const rig = sitDown(boot, table).untilScreen("play");
      go(rig.cabinet.sessions.running[0].match, rig);
      return rig.step(2);
    },
  };
}

function toRound(match: TowerMatch, rounds: number): void {
  playUntil(match, () => match.game.rounds === rounds && match.phase === "turn");
}

/** Well into a round: the first seat is aiming its Tetrimino, and another has committed if any is quicker. */
function midRound(match: TowerMatch, rounds = 12): void {
  toRound(match, rounds);
  playUntil(match, () => match.chairs.some(({ ready }) => ready));
}

const guide = (page: number, table: Table = {}): State =>
  at(table, (match) => idleUntil(match, () => match.tick === page * TOWER_TICKS.guidePage + 180));

const EVERY_CARD: Catalogue = Object.fromEntries(
  [0, 2, 4, 6, 8, 10].map((first) => [
    `tower-cards-${first / 2 + 1}`,
    at({}, (match) => {
      for (const [index, card] of match.game.cards.entries())
        Object.assign(card, { id: ACHIEVEMENT_IDS[first + index] });
      toRound(match, 1);
    }),
  ]),
);

const LARGEST = {
  layout: Array(12).fill(["m..d.T..mI.O", "............"]).flat(),
  levelPoints: [99, 98, 97],
  rowPoints: 99,
  turnSeconds: 120,
};

export const TOWER: Catalogue = {
  "tower-countdown": { reach: (boot) => sitDown(boot, {}).step(20) },
  "tower-guide-rows": guide(0),
  "tower-guide-icons": guide(1, { keyboard: true }),
  "tower-guide-minos": guide(2),
  "tower-guide-tokens": guide(3),
  "tower-guide-diamonds": guide(4),
  "tower-guide-out": at({}, (match) => idleUntil(match, () => match.guidePage === 5 && match.ticksLeft === 20)),
  "tower-guide-ends": guide(6, { keyboard: true }),
  "tower-ends": at({ seats: 3, people: 2 }, (_, rig) => rig.step().press(0, "up").press(1, "up").press(1, "right up")),
  tower: at({}, (match) => midRound(match, 15)),
  "tower-two": at({ seats: 2, basic: true }, (match) => midRound(match)),
  "tower-three": at({ seats: 3, people: 2 }, (match) => midRound(match)),
  "tower-four-people": at({ people: 4 }, (match) => midRound(match, 6)),
  "tower-laptop": at({ seats: 2, keyboard: true }, (match, rig) => {
    toRound(match, 0);
    rig.press(0, "down left");
  }),
  "tower-hold": at({ people: 2, keyboard: true }, (match, rig) => {
    toRound(match, 0);
    rig.press(0, "hold").press(1, "hold hold").step(700);
  }),
  "tower-no-room": at({}, (match) => idleUntil(match, () => match.chairs[0]!.report?.move === "forced-hold")),
  "tower-out": at({}, (match) => idleUntil(match, () => match.chairs[0]!.report?.move === "out")),
  "tower-claim": at({ basic: true }, (match) => playUntil(match, () => match.game.cards[0]!.claimants > 0)),
  "tower-count": at({ seats: 3 }, (match) => playUntil(match, () => match.countStep === 7)),
  "tower-won": at({}, (match, rig) => {
    playUntil(match, () => match.phase === "won");
    rig.step(6);
  }),
  "tower-result": at({}, (match, rig) => {
    playUntil(match, () => match.phase === "won");
    rig.untilScreen("result").step(60);
  }),
  "tower-pause": at({}, (_, rig) => rig.press(0, "start").step(30)),
  "tower-beside-marathon": at(
    {},
    (match, rig) => {
      rig.play("marathon", 1);
      midRound(match, 6);
    },
    2,
  ),
  "tower-largest": { ...at({ settings: { modes: { tower: LARGEST } } }, (match) => midRound(match, 6)), anySize: true },
  "tower-demo": {
    reach(boot) {
      const rig = boot({ attract: { order: ["tower"] } }).step(TITLE_CARD_TICKS);
      midRound(rig.cabinet.attract.showing.demo.match, 9);
      return rig.step(2);
    },
  },
  ...EVERY_CARD,
};
