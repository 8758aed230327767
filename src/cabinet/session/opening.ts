import { nextUint32 } from "../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { cpuSeat, createMatch, plainSetup } from "../../games/index.ts";
import { COUNTDOWN_TICKS, type Match } from "../../games/kind.ts";
import { rulesInForce } from "../../games/ranking.ts";
import { CPU_STRENGTHS, type MatchSetup, type SeatSetup } from "../../games/setup.ts";
import type { Charge, EntryOf } from "../../protocol/entries.ts";
import { eventNightNow } from "../event-night.ts";
import { isFreePlay, spendReserved } from "../money/till.ts";
import { newId } from "../outputs.ts";
import { diagonalsOf, handlingOf, swapsRotation } from "../party/choices.ts";
import { show } from "../party/station.ts";
import type { Cabinet, Play, PlaySeat, Station } from "../state.ts";

/** The cabinet's business around a match, about to count down. */
export function createPlay(cabinet: Cabinet, opened: EntryOf<"game-opened">, match: Match): Play {
  const seats = opened.stations.map(
    (station, seat): PlaySeat => ({
      station,
      cpu: station === null ? { match, seat, strength: match.setup.seats[seat]!.cpu, buttons: 0 } : null,
      asking: 0,
      inDanger: false,
      pressed: 0,
      unsaved: [],
      result: null,
    }),
  );
  return {
    id: opened.game,
    match,
    seats,
    buttons: seats.map(() => 0),
    stake: opened.stake,
    event: opened.event,
    phase: "countdown",
    ticksLeft: COUNTDOWN_TICKS,
    pauseReason: "player",
    pauseBudget: isFreePlay(cabinet) ? null : cabinet.config.cabinet.pauseSeconds * TICKS_PER_SECOND,
    winners: [],
    gaveUp: false,
  };
}

/** Puts a play on its stations' screens. */
export function beginPlay(cabinet: Cabinet, play: Play): void {
  cabinet.plays.push(play);
  cabinet.mood.games++;
  play.seats.forEach(({ station }, seat) => {
    if (station !== null) show(cabinet, cabinet.stations[station]!, { name: "game", play, seat, startHeld: 0 });
  });
}

function nextSeed(cabinet: Cabinet): number {
  return eventNightNow(cabinet)?.seed ?? cabinet.fixedSeed ?? nextUint32(cabinet.random);
}

/** Spends what the seated stations have set aside and opens their game, in one entry. */
function openPlay(
  cabinet: Cabinet,
  setup: MatchSetup,
  seated: readonly (Station | null)[],
  stake?: readonly Charge[],
): Play {
  const match = createMatch(setup);
  const charges = spendReserved(
    cabinet,
    seated.filter((station) => station !== null),
  );
  const opened: EntryOf<"game-opened"> = {
    type: "game-opened",
    game: newId(cabinet),
    setup,
    stations: seated.map((station) => station?.index ?? null),
    habits: seated.map(
      (station) =>
        station && {
          diagonals: diagonalsOf(cabinet.config, station.choices),
          swapRotation: swapsRotation(station.choices),
        },
    ),
    charges,
    stake: [...(stake ?? charges)],
    event: eventNightNow(cabinet)?.id ?? null,
  };
  cabinet.entries.push(opened);
  return createPlay(cabinet, opened, match);
}

/** Stations from left to right, and null for each CPU that fills the table. */
function seating(cabinet: Cabinet, members: readonly Station[]): (Station | null)[] {
  const { index, choices } = members[0]!;
  const people = members.toSorted((one, other) => one.index - other.index);
  const size = choices.mode === "tower" ? choices.towerSeats : choices.mode === "versus" ? 2 : 1;
  const cpus = Array.from({ length: Math.max(0, size - people.length) }, () => null);
  // Against the CPU, a player keeps their own side of the screen.
  const onTheRight = choices.mode === "versus" && 2 * index >= cabinet.stations.length;
  return onTheRight ? [...cpus, ...people] : [...people, ...cpus];
}

/** Starts the game that the first of `members` chose. */
export function startGame(cabinet: Cabinet, members: readonly Station[]): void {
  const { config } = cabinet;
  const { mode, level, advanced, cpu, towerCpu, towerSeats } = members[0]!.choices;
  const seated = seating(cabinet, members);
  const seats = seated.map((station): SeatSetup => {
    if (station === null) return cpuSeat(mode === "tower" ? towerCpu : cpu);
    const { choices } = station;
    return { cpu: 0, handling: handlingOf(config, choices), handicap: mode === "versus" ? choices.handicap : 0 };
  });
  const setup: MatchSetup = {
    ...plainSetup(config, mode, nextSeed(cabinet), seats),
    rules: rulesInForce(config, isFreePlay(cabinet)),
    bestOf: (eventNightNow(cabinet) === null ? config.modes.versus : config.eventNight).bestOf,
    level,
    advanced,
    guide: mode === "tower" && members.some(({ knowsTower }) => !knowsTower),
  };
  for (const member of mode === "tower" ? members : []) {
    member.knowsTower = true;
    // So that it is the same table again, whoever is first to ask for it.
    Object.assign(member.choices, { advanced, towerCpu, towerSeats });
  }
  beginPlay(cabinet, openPlay(cabinet, setup, seated));
}

/** After a win against the CPU, opens the match against the next strength, on the same credit. */
export function openNextRung(cabinet: Cabinet, { match: { setup }, seats, stake }: Play): Play | null {
  const strength = Math.max(...setup.seats.map(({ cpu }) => cpu));
  if (setup.mode !== "versus" || strength === 0 || strength === CPU_STRENGTHS) return null;
  const next = {
    ...setup,
    seed: nextSeed(cabinet),
    seats: setup.seats.map((seat) => (seat.cpu > 0 ? cpuSeat(strength + 1) : seat)),
  };
  return openPlay(
    cabinet,
    next,
    seats.map(({ station }) => (station === null ? null : cabinet.stations[station]!)),
    stake,
  );
}
