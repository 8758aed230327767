import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { HANDLING, Preset } from "../../games/common/options.ts";
import { kindOf } from "../../games/index.ts";
import { byString } from "../../ui/format.ts";
import { chime, toast } from "../context.ts";
import { across } from "../panel-state.ts";
import { GUARD_TICKS } from "../party/station.ts";
import { READY_TICKS } from "../session/pause.ts";
import { beginMatch, playerUp } from "./match.ts";
import type { Tournaments } from "./state.ts";

// The two who are up each press Start at their own stick. Nothing runs out: the match waits for them or the operator.

/** Presses of Start that are nearer than this are one run. */
const MASH_GAP_TICKS = 1.5 * TICKS_PER_SECOND;
/** A run that outlasts this much of the call is taken to be the new player's. */
const LONGEST_MASH_TICKS = 10 * TICKS_PER_SECOND;

export function hasTwoStations({ party }: Tournaments): boolean {
  return party.stations.length >= 2;
}

export const hasHandling = byString((mode) => kindOf(mode).options(mode, 2).includes(HANDLING));

export function handlingOfPlayer({ handling }: Tournaments, player: string): number {
  return handling.get(player) ?? Preset.standard;
}

/** The first two stations that have sticks. Any that are lacking are made up from the first, which have keys. */
function chooseSticks({ party: { stations }, sticks, desks }: Tournaments): void {
  let first = -1;
  let second = -1;
  for (let index = 0; index < stations.length && second < 0; index++) {
    if (!stations[index]!.hasStick) continue;
    if (first < 0) first = index;
    else second = index;
  }
  if (second < 0) {
    second = Math.max(first, 1);
    first = 0;
  }
  if (first === sticks[0] && second === sticks[1]) return;
  sticks[0] = first;
  sticks[1] = second;
  for (const desk of desks) desk.readyTicks = 0;
}

/** The last two players often press Start to hurry their result along, and go on doing so into the next call. */
export function noteMashing({ context, party: { stations }, desks, screen, since }: Tournaments): void {
  const { tick } = context;
  for (let index = 0; index < stations.length; index++) {
    const desk = desks[index]!;
    const goesOn = tick - desk.mashedAt < MASH_GAP_TICKS && tick - since < LONGEST_MASH_TICKS;
    if (stations[index]!.pressed & Panel.start && (screen === "result" || goesOn)) desk.mashedAt = tick;
  }
}

function stepPlayer(tournaments: Tournaments, slot: number): void {
  const { context, party, desks, sticks } = tournaments;
  const { pressed, index } = party.stations[sticks[slot]!]!;
  const desk = desks[index]!;
  if (desk.readyTicks > 0) desk.readyTicks--;
  if (pressed & Panel.start && context.tick - tournaments.since >= GUARD_TICKS && desk.mashedAt !== context.tick) {
    if (desk.readyTicks === 0) chime(context, "confirm", index);
    desk.readyTicks = READY_TICKS;
  } else if (pressed & Panel.back && desk.readyTicks > 0) {
    desk.readyTicks = 0;
    chime(context, "back", index);
  } else if (across(pressed) !== 0 && desk.readyTicks === 0 && hasHandling(tournaments.current!.mode)) {
    const player = playerUp(tournaments, slot);
    const preset = handlingOfPlayer(tournaments, player) + across(pressed);
    tournaments.handling.set(player, Math.max(Preset.relaxed, Math.min(Preset.fast, preset)));
    chime(context, "move", index);
  }
}

/** Start at any other station does nothing, and says so. */
export function refuseBystanders({ context, party: { stations }, sticks }: Tournaments): void {
  for (let index = 0; index < stations.length; index++) {
    const { pressed, screen } = stations[index]!;
    if ((pressed & Panel.start) === 0 || screen.name !== "attract" || sticks.includes(index)) continue;
    chime(context, "refuse", index);
    toast(context, context.phrases.tournament.otherSticks(sticks[0] + 1, sticks[1] + 1));
  }
}

export function stepCall(tournaments: Tournaments): void {
  const { desks, sticks } = tournaments;
  if (!hasTwoStations(tournaments)) return;
  chooseSticks(tournaments);
  refuseBystanders(tournaments);
  noteMashing(tournaments);
  stepPlayer(tournaments, 0);
  stepPlayer(tournaments, 1);
  if (desks[sticks[0]]!.readyTicks > 0 && desks[sticks[1]]!.readyTicks > 0) beginMatch(tournaments);
}
