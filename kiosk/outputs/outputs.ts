import { hasOutputs, OUTPUTS, type Output } from "../../src/config/output-names.ts";
import type { OutputSettings } from "../../src/config/sections/outputs.ts";
import type { FoundLed, OutputsStatus } from "../../src/protocol/outputs.ts";
import type { Part } from "../host/host.ts";
import { PATIENCE } from "../options.ts";
import { watchBookedCoins } from "./booked-coins.ts";
import type { DriverStatus } from "./driver.ts";
import { DriverLink } from "./driver-link.ts";
import { findLeds, lastingName, ledNamed } from "./leds.ts";
import { LockOut } from "./lock-out.ts";
import { describeTrouble } from "./troubles.ts";
import { readWiring } from "./wiring-note.ts";

/** A lamp is lit for this long and dark for as long, and comes on only at that beat. */
const BLINK_MS = 400;
/** A USB board, or a lighting program, may come up after the host. */
const GRACE_MS = 10_000 * PATIENCE;
/** A loose plug must not fill the fault log. */
const FAULT_QUIET_MS = 10 * 60_000;

async function offerLeds(settings: OutputSettings): Promise<FoundLed[]> {
  const all = await findLeds();
  return all.map((led) => ({
    name: lastingName(led, all),
    label: led.label,
    device: led.device,
    output: OUTPUTS.find((output) => ledNamed(settings[output], all) === led) ?? null,
  }));
}

/** Decides what the Start lamps, the coin meter and the lock-out do, and has the driver do it. */
export const driveOutputs: Part = ({ books, events, fault, options, settings }) => {
  /** As the page has it. A page says nothing of outputs until it knows of some. */
  let { config } = settings;
  const lockOut = new LockOut();
  const troubledSince = new Map<string, number>();
  const faultedAt = new Map<string, number>();
  let driven: DriverStatus = { troubles: {}, meter: null, listeners: 0 };
  let [lamps, isOnBeat, toldStatus] = [0, false, ""];
  let blinking: NodeJS.Timeout | undefined;

  const driver = new DriverLink(options.data, {
    started(): void {
      blinking ??= setInterval(blink, BLINK_MS);
      sendWiring();
    },
    report: (report) => (report.type === "fault" ? faultOnce(report.code, report.detail) : takeStatus(report.status)),
    died: (cause) => faultOnce("host-error", `The driver of the outputs ended (${cause}), and was started again.`),
  });
  const hasMeter = (): boolean => config.outputs.meter !== "";
  const sendCoins = books && watchBookedCoins(books, hasMeter, (coins) => driver.send({ type: "booked", coins }));

  function faultOnce(code: string, detail: string): void {
    const now = performance.now();
    for (const [told, at] of faultedAt) if (now - at >= FAULT_QUIET_MS) faultedAt.delete(told);
    if (faultedAt.has(detail)) return;
    faultedAt.set(detail, now);
    fault(code, detail);
  }

  function takeStatus(status: DriverStatus): void {
    const now = performance.now();
    const details = Object.entries(status.troubles).map(([output, trouble]) =>
      describeTrouble(config.outputs, output as Output | "mame", trouble),
    );
    driven = status;
    for (const detail of troubledSince.keys()) if (!details.includes(detail)) troubledSince.delete(detail);
    for (const detail of details) {
      const since = troubledSince.get(detail) ?? now;
      const isDue = now - since >= GRACE_MS;
      troubledSince.set(detail, isDue ? Infinity : since);
      if (isDue) faultOnce("output", detail);
    }
  }

  function sendWiring(): void {
    driver.send({ type: "wiring", wiring: config.outputs });
    sendCoins?.();
  }

  function sendLevels(): void {
    if (blinking === undefined) return;
    const now = performance.now();
    const canBook = books?.isReadable === true && !books.alerts.some(({ code }) => code === "storage");
    const { refusal, accepts } = lockOut.decide(config, canBook, now);
    lamps &= lockOut.wanted(now)?.lamps ?? 0;
    driver.send({ type: "levels", levels: { lamps, acceptsCoins: accepts } });
    const status: OutputsStatus = { ...driven, refusal };
    if (toldStatus === JSON.stringify(status)) return;
    toldStatus = JSON.stringify(status);
    events.emit("news", { type: "outputs", status });
  }

  function blink(): void {
    isOnBeat = !isOnBeat;
    lamps = isOnBeat ? 0b1111 : 0;
    sendLevels();
  }

  events.on("request", (request) => {
    if (request.type === "outputs-wanted") {
      lockOut.hearPage(request, performance.now());
      sendLevels();
    } else if (request.type === "find-leds") {
      // Now, so that it is ready by the time that one is tried.
      driver.start();
      void offerLeds(config.outputs).then((leds) => events.emit("news", { type: "leds", leds }));
    } else if (request.type === "flash-led") driver.send({ type: "flash", led: request.led });
    else if (request.type === "test-meter") driver.send(request);
  });
  events.on("news", (news) => lockOut.hearNews(news) && sendLevels());
  events.on("page", () => (toldStatus = ""));
  events.on("page-gone", () => {
    lockOut.losePage();
    sendLevels();
  });
  events.on("config-in-force", (inForce) => {
    config = inForce;
    sendWiring();
    if (hasOutputs(config.outputs)) driver.start();
  });
  if (hasOutputs(config.outputs) || readWiring(options.data) !== null) driver.start();
  return () => {
    clearInterval(blinking);
    return driver.stop();
  };
};
