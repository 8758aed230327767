import type { IPublishPacket, MqttClient } from "mqtt";
import { BadInput } from "../bad-input.ts";
import { momentOf } from "../books/calendar.ts";
import { type Broker, connectTo, describeBrokerError } from "./broker.ts";
import {
  type CabinetKey,
  EVERY_CABINET,
  readMessage,
  readTopic,
  type ScoresMessage,
  type TotalsMessage,
  topicOf,
  totalsSchema,
  UP_SECONDS,
} from "./messages.ts";

/** One line of `stackade venue`. */
export interface CabinetReport extends Omit<TotalsMessage, "format" | "dayStartsAt" | "today"> {
  readonly cabinet: CabinetKey;
  readonly up: boolean;
  /** Null for a cabinet that has been down since an earlier day, which is then `day`, or cannot read its books. */
  readonly today: TotalsMessage["today"] | null;
}

const TIMEOUT_MS = 30_000;

/** Connects for one piece of work. Throws `BadInput` if the broker is away, refuses or stalls. */
async function withBroker<Result>(broker: Broker, work: (client: MqttClient) => Promise<Result>): Promise<Result> {
  const client = connectTo(broker, { reconnectPeriod: 0 });
  try {
    return await new Promise<Result>((resolve, reject) => {
      setTimeout(() => reject(new Error("it does not answer")), TIMEOUT_MS).unref();
      client.on("error", reject).on("close", () => reject(new Error("it closed the connection")));
      client.on("connect", () => work(client).then(resolve, reject));
    });
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput(`The broker ${broker.address} cannot be used: ${describeBrokerError(error as Error)}.`);
  } finally {
    client.end(true);
  }
}

/** What the broker holds under a topic with wildcards. */
async function retained(client: MqttClient, filter: string): Promise<Map<string, IPublishPacket>> {
  const found = new Map<string, IPublishPacket>();
  const keep = (topic: string, _: Buffer, packet: IPublishPacket): void => void found.set(topic, packet);
  client.on("message", keep);
  await client.subscribeAsync(filter, { qos: 0 });
  // Nothing marks the last retained message, but the answer to a later request comes after it.
  await client.unsubscribeAsync(filter);
  client.off("message", keep);
  return found;
}

function totalsIn(packet: IPublishPacket | undefined): TotalsMessage | string {
  return readMessage(totalsSchema, Buffer.from(packet?.payload ?? ""));
}

function isOfToday({ day, dayStartsAt }: TotalsMessage): boolean {
  return day === momentOf(Date.now(), dayStartsAt).day;
}

function isUp(status: IPublishPacket | undefined, totals: TotalsMessage | string): boolean {
  if (String(status?.payload) !== "up") return false;
  const secondsLeft = status?.properties?.messageExpiryInterval;
  // Release 0.1 sent an `up` that never lapses, but renewed its totals each day.
  if (secondsLeft === undefined) return typeof totals === "string" || isOfToday(totals);
  // More is left than was given only if the broker's clock has gone back, as after a power cut with no battery.
  return secondsLeft <= UP_SECONDS;
}

export function listCabinets(broker: Broker): Promise<CabinetReport[]> {
  return withBroker(broker, async (client) => {
    const statuses = await retained(client, topicOf(EVERY_CABINET, "status"));
    const reports = [...(await retained(client, topicOf(EVERY_CABINET, "totals")))].flatMap(([topic, packet]) => {
      const cabinet = readTopic(topic)?.cabinet;
      if (cabinet === undefined) return [];
      const totals = totalsIn(packet);
      if (typeof totals === "string") {
        console.error(`Left out ${cabinet}, whose totals cannot be read: ${totals}`);
        return [];
      }
      const { format: _, dayStartsAt: __, today, ...rest } = totals;
      const up = isUp(statuses.get(topicOf(cabinet, "status")), totals);
      const isCurrent = (up || isOfToday(totals)) && !totals.booksUnreadable;
      return [{ cabinet, up, ...rest, today: isCurrent ? today : null }];
    });
    return reports.sort((a, b) => a.name.localeCompare(b.name) || a.cabinet.localeCompare(b.cabinet));
  });
}

/** Takes a retired cabinet out of the venue. */
export async function forgetCabinet(broker: Broker, cabinet: CabinetKey): Promise<void> {
  if (readTopic(topicOf(cabinet, "status"))?.cabinet !== cabinet) {
    throw new BadInput(`"${cabinet}" is not a cabinet's ACCOUNT/ID, as \`stackade venue\` prints it.`);
  }
  await withBroker(broker, async (client) => {
    const held = await retained(client, topicOf(cabinet, "#"));
    if (isUp(held.get(topicOf(cabinet, "status")), totalsIn(held.get(topicOf(cabinet, "totals"))))) {
      throw new BadInput(`${cabinet} is up. Take venue out of its config and restart it, or turn it off, first.`);
    }
    if (held.size === 0) throw new BadInput(`The broker knows no cabinet ${cabinet}.`);
    // An empty list stays, for the cabinets that are off just now and still remember the old one.
    const none: ScoresMessage = { format: 1, name: "", tables: [] };
    await client.publishAsync(topicOf(cabinet, "scores"), JSON.stringify(none), { qos: 1, retain: true });
    held.delete(topicOf(cabinet, "scores"));
    for (const topic of held.keys()) await client.publishAsync(topic, "", { qos: 1, retain: true });
  });
}
