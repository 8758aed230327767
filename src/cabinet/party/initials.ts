import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { EntryOf } from "../../protocol/entries.ts";
import { chime } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import type { Placing } from "../scores.ts";
import { DEFAULT_INITIALS, draftInitials, nameScore } from "../scores.ts";
import { showResult } from "./offers.ts";
import type { InitialsScreen, Party, ResultScreen, Station } from "./station.ts";
import { GUARD_TICKS, isAtResult, moveOn, runTimer, show } from "./station.ts";

/** What the stick turns through at each place. */
export const INITIALS_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789. ";
const LAST_PLACE = 2;
/** When the timer ended the entry, the player has probably gone. */
const UNATTENDED_RESULT_TICKS = 3 * TICKS_PER_SECOND;

const RUDE =
  "ASS AZZ COC COK COQ CNT CUM DIC DIK DIX FAG FAP FCK FKU FUC FUK FUQ FUX GUK JAP JIZ KKK KUM KYS NGR NIG NZI PIS SEX SHT SLT TIT TWT VAG WOG WOP".split(
    " ",
  );
const LOOK_ALIKES: Record<string, string> = {
  0: "O",
  1: "I",
  2: "Z",
  3: "E",
  4: "A",
  5: "S",
  6: "G",
  7: "T",
  8: "B",
  9: "G",
};

/** Initials as they would be read aloud: without gaps, and with digits as the letters that they look like. */
function asRead(initials: string): string {
  return initials.toUpperCase().replace(/[\d .]/g, (mark) => LOOK_ALIKES[mark] ?? "");
}

export function isBlocked(initials: string, extra: readonly string[]): boolean {
  const read = asRead(initials);
  return read !== "" && [...RUDE, ...extra].some((word) => asRead(word) === read);
}

/** What the wheels of letters start at. */
export function firstInitials({ initials }: Station): string {
  return initials || DEFAULT_INITIALS;
}

export function askForInitials(party: Party, station: Station, placing: Placing, result: ResultScreen | null): void {
  show(party, station, {
    name: "initials",
    placing,
    result,
    letters: [...firstInitials(station)],
    place: 0,
    refused: false,
    ticksLeft: party.context.config.cabinet.initialsSeconds * TICKS_PER_SECOND,
  });
}

/** After a restart, goes on asking for initials. Where their station is gone or in a game, the letters so far stand. */
export function resumeInitials(party: Party, drafts: readonly EntryOf<"initials-draft">[]): void {
  const { scores } = party.sessions;
  for (const draft of drafts) {
    const placing = { ...draft.placing, initials: null };
    const station = party.stations[draft.station];
    if (station?.screen.name === "attract") {
      station.initials = draft.initials;
      askForInitials(party, station, placing, null);
    } else nameScore(scores, placing, draft.initials);
  }
}

function submit(party: Party, station: Station, screen: InitialsScreen): void {
  const { result } = screen;
  const outOfTime = screen.ticksLeft <= 0;
  const entered = screen.letters.join("");
  screen.refused = isBlocked(entered, party.context.config.scores.blockedInitials);
  chime(party.context, screen.refused ? "refuse" : "confirm", station.index);
  if (screen.refused && !outOfTime) {
    screen.place = 0;
    return;
  }
  const initials = screen.refused ? "" : entered;
  station.initials = initials;
  if (party.bestStreak?.wins === station.streak) party.bestStreak.initials ||= initials;
  nameScore(party.sessions.scores, screen.placing, initials);
  if (result === null) {
    moveOn(party, station);
    return;
  }
  showResult(party, station, result);
  if (outOfTime) result.ticksLeft = UNATTENDED_RESULT_TICKS;
}

function setLetter(party: Party, { index }: Station, screen: InitialsScreen, letter: string): void {
  screen.letters[screen.place] = letter;
  screen.refused = false;
  const draft = screen.letters.join("");
  const blocked = isBlocked(draft, party.context.config.scores.blockedInitials);
  if (!blocked) draftInitials(party.sessions.scores, index, screen.placing, draft);
  chime(party.context, "move", index);
}

/** The station whose initials a keyboard's letters would go to. They must not be taken from somebody's game. */
export function typistIn({ context, stations }: Party): Station | null {
  let typist: Station | null = null;
  for (let index = 0; index < stations.length && context.host !== "kiosk"; index++) {
    const station = stations[index]!;
    if (station.hasStick || station.screen.name === "attract") continue;
    if (!isAtResult(station)) return null;
    if (station.screen.name === "initials") typist ??= station;
  }
  return typist;
}

/** A letter, or Backspace, from a keyboard. */
export function typeInitial(party: Party, key: string): void {
  const station = typistIn(party);
  // The keys of the game are letters too, and may still be being hammered.
  if (station?.screen.name !== "initials" || party.context.tick - station.since < GUARD_TICKS) return;
  const { screen } = station;
  if (key === "Backspace") {
    if (screen.letters[screen.place] === " ") screen.place = Math.max(0, screen.place - 1);
    setLetter(party, station, screen, " ");
  } else if (/^[a-z]$/i.test(key)) {
    if (screen.place === 0) screen.letters.fill(" ");
    setLetter(party, station, screen, key.toUpperCase());
    screen.place = Math.min(LAST_PLACE, screen.place + 1);
  }
}

export function stepInitials(party: Party, station: Station, screen: InitialsScreen): void {
  const { repeated, index } = station;
  const isGuarded = party.context.tick - station.since < GUARD_TICKS;
  const pressed = isGuarded ? station.pressed & ~(Panel.start | Panel.confirm) : station.pressed;
  const turn = downward(repeated);
  const confirms = (pressed & Panel.confirm) !== 0;
  const place = screen.place + (confirms ? 1 : pressed & Panel.back ? -1 : across(pressed));
  if (runTimer(party, station, screen) || pressed & Panel.start || (confirms && place > LAST_PLACE)) {
    submit(party, station, screen);
  } else if (turn !== 0) {
    const letter = INITIALS_ALPHABET.indexOf(screen.letters[screen.place]!);
    setLetter(party, station, screen, INITIALS_ALPHABET[cycle(letter, turn, INITIALS_ALPHABET.length)]!);
  } else if (place !== screen.place && place >= 0 && place <= LAST_PLACE) {
    screen.place = place;
    chime(party.context, "move", index);
  }
}
