import { BadInput } from "../bad-input.ts";
import type { Part } from "../host/host.ts";

/** Joins the venue, if there is one. The cabinet runs whether or not that works. */
export const shareWithVenue: Part = async (host) => {
  const { venue } = host.settings.config;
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
};
