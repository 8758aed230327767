import * as z from "zod";

export const venueSection = z
  .strictObject({ broker: z.string().max(1024).describe("The MQTT broker's address.") })
  .optional()
  .describe("Shares scores and takings with the venue's other cabinets.");
