import { hasOutputs } from "../config/output-names.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { OutputsWanted } from "../protocol/outputs.ts";
import { wayIn } from "./party/party.ts";
import type { Offer, Station } from "./party/station.ts";
import { showsLeds } from "./service/output-pages.ts";
import type { Cabinet } from "./state.ts";
import { wantsStart as tournamentWantsStart } from "./tournament/tournament.ts";
import { whyCoinsAreUnwanted } from "./unwanted-coins.ts";

// Tells the host which Start lamps should blink, and whether the page has a reason to refuse coins.

const LOOK_EVERY_TICKS = 6;
/** At a result with one of these, Start leads to no game. */
const IDLE_OFFERS: readonly Offer[] = ["coin", "initials", "closed", "wait"];

/** Whether Start would begin a game, or go on with one that is waiting for it. In play it would only pause. */
function wantsStart({ party, tournaments }: Cabinet, station: Station): boolean {
  const { screen, menu } = station;
  switch (screen.name) {
    case "attract":
      return tournaments.current ? tournamentWantsStart(tournaments, station.index) : wayIn(party, station).canAfford;
    case "select":
      return menu?.page !== "challenge" && !screen.isReady;
    case "game":
      return screen.session.phase === "paused" && screen.session.seats[screen.seat]!.asking === 0;
    case "result":
      return tournaments.current === null && !IDLE_OFFERS.includes(screen.offer);
    default:
      return false;
  }
}

function lampsOf(cabinet: Cabinet): number {
  const { service, party, noticeTicks, health } = cabinet;
  const { test } = cabinet.outputs;
  if (service !== null)
    return test?.page === service.pages.at(-1) && test!.page.row < party.stations.length ? 1 << test!.page.row : 0;
  if (noticeTicks > 0 || health.firstBoot !== null) return 0;
  let lamps = 0;
  for (let index = 0; index < party.stations.length; index++)
    if (wantsStart(cabinet, party.stations[index]!)) lamps |= 1 << index;
  return lamps;
}

const hasStick = (station: Station): boolean => station.hasStick;

function refusalOf(cabinet: Cabinet): OutputsWanted["refusal"] {
  const { service, outputs, party, health } = cabinet;
  const page = service?.pages.at(-1);
  const isPlugged = party.stations.some(hasStick);
  outputs.hasHadStick ||= isPlugged;
  if (health.jammedSlots.size > 0) return "jam";
  // Only then: the browser hides every pad until its first press, which may be a coin.
  if (outputs.hasHadStick && !isPlugged) return "unplugged";
  // The wizard asks for a coin.
  if (health.firstBoot !== null) return page?.kind === "wizard" ? null : "first-boot";
  // The operator must be able to try the coin switch at any hour.
  if (service !== null) return outputs.test?.page === page && outputs.test!.refuses ? "test" : null;
  return whyCoinsAreUnwanted(cabinet);
}

export function stepOutputs(cabinet: Cabinet): void {
  const { outputs, requests, tick, service } = cabinet;
  if (tick % LOOK_EVERY_TICKS !== 0) return;
  const isSecond = tick % TICKS_PER_SECOND === 0;
  if (isSecond && service !== null && showsLeds(service)) requests.push({ type: "find-leds" });
  if (!hasOutputs(cabinet.config.outputs)) return;
  const lamps = lampsOf(cabinet);
  const refusal = refusalOf(cabinet);
  const isChanged = lamps !== outputs.wanted.lamps || refusal !== outputs.wanted.refusal;
  if (isChanged) outputs.wanted = { type: "outputs-wanted", lamps, refusal };
  if (isChanged || isSecond) requests.push(outputs.wanted);
}
