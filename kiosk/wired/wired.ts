import { randomUUID } from "node:crypto";
import type { Config } from "../../src/config/schema.ts";
import type { CoinSignal } from "../../src/protocol/wired.ts";
import { hasCoin } from "../books/ledger.ts";
import type { Part } from "../host/host.ts";
import { joystickSockets, placeEncoders } from "../machine/usb-sockets.ts";
import { PATIENCE } from "../options.ts";
import { openOwedCoins } from "./owed-coins.ts";
import { Port, type PortListener } from "./port.ts";

/** The kernel times and queues every edge, so this decides only the lag. */
const POLL_MS = 2 * PATIENCE;
const FOLLOW_MS = 1000;

/** Reads the joystick devices in `controls.pads`, and passes their edges and coins to the page. */
export const readWiredPads: Part = ({ books, events, fault, options, settings }) => {
  const signals: CoinSignal[] = [];
  const trouble = (detail: string): void => fault("wired", detail);
  const listener: PortListener = { signals, trouble, news: (news) => events.emit("news", news) };
  const owed = openOwedCoins(options.data, trouble);
  let inForce = settings.config;
  let ports: Port[] = [];
  let timer: NodeJS.Timeout | undefined;

  function passSignals(): void {
    if (signals.length === 0) return;
    const passed = signals
      .splice(0)
      .map((signal) => (signal.type === "coin" ? { ...signal, id: randomUUID() } : signal));
    for (const signal of passed) events.emit("news", signal);
    if (books) owed.add(passed.filter((signal) => signal.type === "coin"));
  }

  function poll(): void {
    for (const port of ports) port.poll(performance.now());
    passSignals();
  }

  function usePaths(config: Config, paths: readonly (string | undefined)[]): void {
    const kept = ports.filter(({ place, path }) => paths[place] === path);
    for (const port of ports) if (!kept.includes(port)) port.close();
    for (const port of kept) port.configure(config);
    ports = paths.flatMap((path, place) =>
      path === undefined ? [] : (kept.find((port) => port.place === place) ?? new Port(place, path, config, listener)),
    );
    clearInterval(timer);
    if (ports.length > 0) timer = setInterval(poll, POLL_MS);
    poll();
  }

  function pathsFor({ controls }: Config): (string | undefined)[] {
    return placeEncoders(controls.pads, joystickSockets()).paths;
  }

  function followMovedPlugs(): void {
    if (ports.every(({ pad }) => pad !== null)) return;
    const paths = pathsFor(inForce);
    if (ports.some(({ place, path }) => paths[place] !== path)) usePaths(inForce, paths);
  }

  function configure(config: Config): void {
    inForce = config;
    usePaths(config, pathsFor(config));
  }

  const following = setInterval(followMovedPlugs, FOLLOW_MS);
  events.on("config-in-force", (config) => config !== inForce && configure(config));
  events.on("page", () => {
    owed.forget((id) => books?.read((store) => hasCoin(store, id)) ?? false);
    const pads = ports.flatMap(({ pad }) => pad ?? []);
    for (const news of [...pads.flatMap((pad) => [pad.levels, ...pad.jams]), ...owed.coins]) events.emit("news", news);
  });
  books?.on("committed", (entries) => {
    if (owed.coins.length > 0)
      owed.forget((id) =>
        entries.some((entry) => (entry.type === "coin" || entry.type === "test-coin") && entry.id === id),
      );
  });
  configure(settings.config);
  return () => {
    clearInterval(following);
    usePaths(settings.config, []);
  };
};
