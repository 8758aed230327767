import type { VenueSettings } from "../../src/config/sections/venue.ts";
import { BadInput } from "../bad-input.ts";
import { followSettings } from "../host/follow-settings.ts";
import type { Host, Part, Stop } from "../host/host.ts";

async function join(host: Host, venue: VenueSettings | undefined): Promise<Stop | undefined> {
  if (venue === undefined) return;
  try {
    // Only here, so that a cabinet on its own does not wait for the MQTT client to load.
    const { startVenue } = await import("./start.ts");
    return startVenue(host, venue);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(`The venue is off: ${error.message}`);
    host.fault("venue", `The venue is off: ${error.message}.`);
    return;
  }
}

/** Joins the venue, if there is one, and again when its settings change. The cabinet runs whether or not that works. */
export const shareWithVenue: Part = (host) =>
  followSettings(
    host,
    ({ venue }) => venue,
    (venue) => join(host, venue),
  );
