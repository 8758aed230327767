import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { LINK_PATH } from "../../src/protocol/wire.ts";
import { startHost } from "../support/host.ts";

/** A host that is stopped as the test ends. */
export async function hostForTest(options = {}) {
  const host = await startHost(options);
  onTestFinished(() => host.stop());
  return host;
}

/** Gives what `check` does, once it stops throwing. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 45_000, interval: 5 });
}

/** Waits for a signal that matches, and takes it from the link with all those before it. */
export function nextSignal(link, wanted) {
  return eventually(() => {
    const index = link.signals.findIndex((signal) => expect.objectContaining(wanted).asymmetricMatch(signal));
    if (index < 0) throw new Error(`No ${JSON.stringify(wanted)} among: ${link.signals.map(({ type }) => type)}`);
    return link.signals.splice(0, index + 1)[index];
  });
}

export async function commit(link, ...entries) {
  link.send(entries, []);
  await eventually(() => expect(link.unconfirmed()).toBe(0));
}

export async function reportOf(link) {
  link.send([], [{ type: "report" }]);
  return (await nextSignal(link, { type: "report" })).report;
}

/** A bare socket to a host's link, as its own page would open it. */
export async function openSocket({ url }) {
  const socket = new WebSocket(url + LINK_PATH, { origin: url });
  await once(socket, "open");
  return socket.on("error", () => {});
}
