import * as z from "zod";
import { filePath, section, text, whole } from "../../games/common/setting-fields.ts";

/** What may stand between two slashes of a topic. */
export const TOPIC_WORD = /^[\w.@-]{1,64}$/;

const BROKER =
  /^(mqtts?|wss?):\/\/(?:([\w.-]{1,64})(?::([^/?#\s]*))?@)?([\w.-]+|\[[\da-fA-F:.]+\])(?::(\d{1,5}))?(\/[\w./-]*)?$/;

/** Takes a broker's address apart. A user name and password in it are left as typed. */
export function splitBroker(broker: string): { address: string; username: string; password: string } {
  const [, scheme, username = "", password = "", host, port, path = ""] = BROKER.exec(broker) ?? [];
  return { address: `${scheme}://${host}${port ? `:${port}` : ""}${path}`, username, password };
}

function topicWord(description: string): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .max(64)
    .regex(/^[\w.@-]*$/, 'must hold only letters, digits, ".", "_", "-" and "@"')
    .default("")
    .describe(description);
}

export const venueSection = z
  .strictObject({
    broker: z
      .string()
      .max(1024)
      .regex(BROKER, "must be an address such as mqtt://192.168.1.10:1883 or mqtts://office.lan:8883")
      .refine((broker) => Number(BROKER.exec(broker)?.[5] ?? 0) <= 65_535, "must have a port of at most 65535")
      .describe("The MQTT broker's address: mqtt://, or mqtts:// for TLS."),
    username: topicWord("This cabinet's account on the broker."),
    password: text(1024, "", "That account's password."),
    ca: filePath(1024)
      .default("")
      .describe("A PEM file of the authority that signed the broker's certificate, relative to the config."),
    id: topicWord("Tells apart the cabinets of one account. If empty, one is made and kept with the books."),
  })
  .optional()
  .describe("Shares scores and takings with the venue's other cabinets.");

export type VenueSettings = NonNullable<z.output<typeof venueSection>>;

export const metricsSection = section(
  {
    address: z
      .string()
      .max(253)
      .regex(/^([\w.-]*|[\da-fA-F.]*:[\da-fA-F.]*:[\da-fA-F:.]*)$/, "must be an address with no port, such as 0.0.0.0")
      .default("")
      .describe("An address of this machine on which to serve /metrics as well, or 0.0.0.0 for all. Empty for none."),
    port: whole(1, 65_535, 9464, "The port on that address."),
  },
  "Figures for Prometheus, which are always at /metrics on the cabinet's own loopback port.",
);
