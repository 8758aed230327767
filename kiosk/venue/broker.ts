import { randomBytes } from "node:crypto";
import { dirname, resolve } from "node:path";
import { unescape as unescapePercents } from "node:querystring";
import mqtt, { type IClientOptions, type MqttClient } from "mqtt";
import { splitBroker, type VenueSettings } from "../../src/config/sections/venue.ts";
import { BadInput } from "../bad-input.ts";
import { readSmallFile } from "../files.ts";
import { MOST_REPLAY_BYTES } from "./messages.ts";

/** MQTT's codes for a wrong version, client name, password or right of access, in version 5 and before it. */
const REFUSALS = [0x84, 0x85, 0x86, 0x87, 0x8a, 1, 4, 5];

/** How to reach the broker. Only `password` is secret. */
export interface Broker {
  readonly address: string;
  readonly username: string;
  readonly password: string;
  readonly ca?: Buffer;
}

/** Throws `BadInput` if the settings do not fit together, or the certificate cannot be read. */
export function brokerOf(venue: VenueSettings, configFile: string): Broker {
  const { address, username, password } = splitBroker(venue.broker);
  if (venue.ca !== "" && !/^(mqtts|wss):/.test(address)) {
    throw new BadInput("venue.ca is set, but venue.broker does not start with mqtts:// and so would not use TLS");
  }
  if (venue.password !== "" && venue.username + username === "") {
    throw new BadInput("venue.password is set, but venue.username is not");
  }
  return {
    address,
    username: venue.username || username,
    password: venue.password || unescapePercents(password),
    ca: venue.ca === "" ? undefined : readSmallFile(resolve(dirname(configFile), venue.ca), 1),
  };
}

export function accountOf({ username }: Broker): string {
  return username || "anonymous";
}

export function connectTo({ address, username, password, ca }: Broker, options: IClientOptions): MqttClient {
  return mqtt.connect(address, {
    protocolVersion: 5,
    // A broker drops whoever has the name that a newcomer gives, so ours cannot be guessed.
    clientId: `stackade${randomBytes(7).toString("hex")}`,
    username: username || undefined,
    password: password || undefined,
    ca,
    keepalive: 20,
    connectTimeout: 10_000,
    // The broker leaves out anything larger, so it is never even buffered here.
    properties: { maximumPacketSize: MOST_REPLAY_BYTES + 1024 },
    ...options,
  });
}

/** Whether trying again could mend it, as when the broker is off, or only the operator can. */
export function isOutage(error: Error): boolean {
  const { code } = error as { code?: string | number };
  if (typeof code === "number") return !REFUSALS.includes(code);
  return !/CERT|TLS|SSL|SIGNATURE|ISSUER/.test(code ?? "") && !error.message.includes("Maximum Packet Size");
}

export function describeBrokerError(error: Error): string {
  return error.message.split("\n")[0] || String((error as NodeJS.ErrnoException).code);
}
