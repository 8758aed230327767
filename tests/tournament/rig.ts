import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { INITIALS_ALPHABET } from "../../src/cabinet/party/initials.ts";
import { createRig } from "../cabinet/rig.ts";
import { choose, openMenu } from "../cabinet/service.ts";
import { NAMES } from "./records.ts";

// A tournament worked from the panel of a cabinet in Node.

export const facts = (rig) => inspectCabinet(rig.cabinet).tournament;

/** The pushes that turn a blank wheel to a letter, the shorter way round. */
export function pushesFor(letter: string): string[] {
  const down = (INITIALS_ALPHABET.indexOf(letter) + 1) % INITIALS_ALPHABET.length;
  const up = INITIALS_ALPHABET.length - down;
  return down <= up ? Array(down).fill("down") : Array(up).fill("up");
}

/** Opens the service menu, takes each line of a trail under TOURNAMENT, and says Yes to the last. */
export function operate(rig, ...trail: string[]) {
  choose(openMenu(rig), "TOURNAMENT", ...trail).press(0, "down a");
  return rig.cabinet.service === null ? rig : rig.signal({ type: "test-switch" });
}

export function spell(rig, initials: string, station = 0) {
  return rig.press(station, [...initials].flatMap((letter) => [...pushesFor(letter), "a"]).join(" "));
}

export function enterAs(rig, initials: string, station = 0) {
  return spell(rig.step(60).press(station, "start").settle(), initials, station);
}

export const opened = (settings = {}, options = {}, boot = createRig) =>
  operate(boot(settings, options), "OPEN ENTRIES");

/** Entered, paid for and drawn. Matches are of one round unless `tournament` says otherwise. */
export function underWay(players: number, { tournament = {}, ...settings } = {}, options = {}) {
  const rig = opened({ ...settings, tournament: { bestOf: 1, finalBestOf: 1, ...tournament } }, options);
  for (const initials of NAMES.slice(0, players)) enterAs(rig.coin(tournament.price ?? 0), initials);
  return operate(rig, "MAKE THE DRAW");
}

export const untilScreen = (rig, screen: string) => rig.until(() => rig.cabinet.tournaments.screen === screen, 20_000);

/** Both who are up press Start, and the countdown runs. */
export function beginMatch(rig) {
  const [one, other] = facts(untilScreen(rig, "call").settle()).up.stations;
  return rig.press(one, "start").press(other, "start").untilScreen("play", one);
}

/** The other player drops every Tetrimino straight down, until the match has left the screen. */
export function winMatch(rig, slot = 0) {
  const { tournaments } = rig.cabinet;
  const loser = tournaments.sticks[1 - slot];
  for (let drops = 0; tournaments.session !== null; drops++) {
    if (drops > 5000) throw new Error("the match did not end");
    rig.press(loser, "up");
  }
  return rig;
}

export const playMatch = (rig, slot = 0) => winMatch(beginMatch(rig), slot);

export function playOut(rig, pick = (_match: number): number => 0) {
  for (let match = 0; rig.cabinet.tournaments.bracket.up !== null; match++) playMatch(rig, pick(match));
  return rig;
}
