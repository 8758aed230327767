import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Button, type ButtonName } from "../../src/engine/buttons.ts";
import { TowerPlayer } from "../../src/games/tower/cpu/player.ts";
import { TowerMatch } from "../../src/games/tower/match.ts";
import type { TowerSetup } from "../../src/games/tower/schemas.ts";

const CONFIG = makeConfig();

export interface Choices extends Partial<Pick<TowerSetup, "seed" | "advanced" | "guide">> {
  tower?: Partial<TowerSetup["tower"]>;
}

/** A match with a seat for each CPU strength given; 0 is a person. */
export function towerMatch(strengths: readonly number[], { tower, ...choices }: Choices = {}): TowerMatch {
  const setup = cpuSetup(CONFIG, "tower", 1, strengths);
  return new TowerMatch({ ...setup, ...choices, tower: { ...setup.tower, ...tower } });
}

/** Lets go, then presses each button in turn at one seat. */
export function tap(match: TowerMatch, seat: number, ...names: ButtonName[]): void {
  for (const name of names) {
    match.step([]);
    match.step(match.chairs.map((_, index) => (index === seat ? Button[name] : 0)));
  }
}

/** Steps with nothing pressed until a condition holds, and gives the ticks that it took. */
export function idleUntil(match: TowerMatch, done: () => boolean): number {
  return stepUntil(match, [], done);
}

/** The same with the CPU at every seat, and at its best in a person's. By default it plays to the end. */
export function playUntil(match: TowerMatch, done = (): boolean => match.result() !== null): number {
  const players = match.setup.seats.map(({ cpu }, seat) => new TowerPlayer(match, seat, cpu || 3));
  return stepUntil(match, players, done);
}

function stepUntil(match: TowerMatch, players: readonly TowerPlayer[], done: () => boolean): number {
  const start = match.tick;
  while (!done()) {
    if (match.result() !== null) throw new Error("The match ended first");
    match.step(players.map((player) => player.buttons()));
  }
  return match.tick - start;
}
