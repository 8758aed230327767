import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { MOST_PLAYERS, type Tournament } from "../../protocol/entries.ts";
import { chime } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import { INITIALS_ALPHABET, isBlocked } from "../party/initials.ts";
import { GUARD_TICKS, refuse, runTimer, type Station } from "../party/station.ts";
import { type Desk, type EntryForm, type EntryRefusal, follow, type Tournaments, write } from "./state.ts";

// Players enter at any station, several at once.

export const LAST_PLACE = 2;
/** The Start that ends one entry is often pressed twice, and must not begin the next. */
const BETWEEN_ENTRIES_TICKS = TICKS_PER_SECOND;

export const isFull = ({ players }: Tournament): boolean => players.length >= MOST_PLAYERS;

/** What entering costs by the settings. A page that keeps no books takes no coins. */
export function entryPrice({ context }: Tournaments): number {
  return context.takesMoney ? context.config.tournament.price : 0;
}

/** From across a room, `A.J`, `A J` and `AJ` are one name. */
const asSeen = (initials: string): string => initials.replace(/[ .]/g, "");

function refusalOf({ context, current }: Tournaments, initials: string): EntryRefusal | null {
  if (asSeen(initials) === "") return "blank";
  if (isBlocked(initials, context.config.scores.blockedInitials)) return "blocked";
  return current!.players.some((player) => asSeen(player.initials) === asSeen(initials)) ? "taken" : null;
}

function restartTimer({ context }: Tournaments, form: EntryForm): void {
  form.ticksLeft = context.config.cabinet.initialsSeconds * TICKS_PER_SECOND;
}

function openForm(tournaments: Tournaments, station: Station, desk: Desk): void {
  const { context, party } = tournaments;
  const tournament = tournaments.current!;
  if (isFull(tournament)) chime(context, "refuse", station.index);
  else if (!party.till.reserve(station.index, tournament.price)) refuse(party, station);
  else {
    // Blank, so that pressing only Start enters nobody and spends nothing.
    desk.form = { letters: [" ", " ", " "], place: 0, refusal: null, ticksLeft: 0 };
    desk.since = context.tick;
    restartTimer(tournaments, desk.form);
    chime(context, "confirm", station.index);
  }
}

function closeForm({ context, party }: Tournaments, station: Station, desk: Desk, entered: string | null): void {
  party.till.release(station.index);
  desk.form = null;
  desk.entered = entered;
  desk.hasLapsed = false;
  desk.since = context.tick;
  chime(context, entered === null ? "back" : "challenger", station.index);
}

/** Closes a form that its player has neither sent nor left. */
function lapse(tournaments: Tournaments, station: Station, desk: Desk): void {
  closeForm(tournaments, station, desk, null);
  desk.hasLapsed = true;
}

function submit(tournaments: Tournaments, station: Station, desk: Desk, form: EntryForm): void {
  const initials = form.letters.join("").trim().padEnd(form.letters.length);
  form.refusal = refusalOf(tournaments, initials);
  if (form.refusal !== null) {
    form.place = form.refusal === "taken" ? LAST_PLACE : 0;
    chime(tournaments.context, "refuse", station.index);
    return;
  }
  follow(tournaments, tournaments.party.till.payEntry(tournaments.current!.id, initials, station.index));
  closeForm(tournaments, station, desk, initials);
}

function stepForm(tournaments: Tournaments, station: Station, desk: Desk, form: EntryForm): void {
  const { context, party } = tournaments;
  const { pressed, repeated, index } = station;
  const turn = downward(repeated);
  const confirms = (pressed & (Panel.start | Panel.confirm)) !== 0 && context.tick - desk.since >= GUARD_TICKS;
  const place = form.place + (confirms ? 1 : pressed & Panel.back ? -1 : across(pressed));
  const leaves = place < 0 && (pressed & Panel.back) !== 0;
  // The service menu, and any change of settings, give back what is set aside.
  const isPaidFor = party.till.reserve(index, tournaments.current!.price);
  if (!isPaidFor) refuse(party, station);
  if (runTimer(party, station, form) || !isPaidFor || isFull(tournaments.current!)) lapse(tournaments, station, desk);
  else if (leaves) closeForm(tournaments, station, desk, null);
  else if (confirms && place > LAST_PLACE) submit(tournaments, station, desk, form);
  else if (turn !== 0) {
    const letter = INITIALS_ALPHABET.indexOf(form.letters[form.place]!);
    form.letters[form.place] = INITIALS_ALPHABET[cycle(letter, turn, INITIALS_ALPHABET.length)]!;
    form.refusal = null;
    if (downward(pressed) !== 0) restartTimer(tournaments, form);
    chime(context, "move", index);
  } else if (place !== form.place && place >= 0 && place <= LAST_PLACE) {
    form.place = place;
    chime(context, "move", index);
  }
}

/** Until the draw, the format and the price are whatever the settings say. */
export function followSettings(tournaments: Tournaments): void {
  const tournament = tournaments.current!;
  const { format } = tournaments.context.config.tournament;
  const price = entryPrice(tournaments);
  if (format !== tournament.format || price !== tournament.price)
    write(tournaments, { type: "tournament-set", tournament: { ...tournament, format, price } });
}

export function stepEntry(tournaments: Tournaments): void {
  const { context, party, desks } = tournaments;
  const { price } = tournaments.current!;
  followSettings(tournaments);
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    const desk = desks[index]!;
    // Nobody is charged a price that they have not seen.
    if (desk.form !== null && price !== tournaments.current!.price) lapse(tournaments, station, desk);
    else if (desk.form !== null) stepForm(tournaments, station, desk, desk.form);
    else if (station.pressed & Panel.start && context.tick - desk.since >= BETWEEN_ENTRIES_TICKS)
      openForm(tournaments, station, desk);
  }
}
