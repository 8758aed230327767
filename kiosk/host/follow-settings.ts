import { isSameValue } from "../../src/config/same-value.ts";
import type { Config } from "../../src/config/schema.ts";
import type { Host, Stop } from "./host.ts";

/** Starts a job, and whenever the settings that `pick` gives have changed, stops it and starts it again. */
export async function followSettings<Picked>(
  host: Host,
  pick: (config: Config) => Picked,
  start: (picked: Picked) => Stop | undefined | Promise<Stop | undefined>,
): Promise<Stop> {
  let picked = pick(host.settings.config);
  let stop = await start(picked);
  let turn = Promise.resolve();

  async function restart(): Promise<void> {
    const next = pick(host.settings.config);
    if (isSameValue(next, picked)) return;
    const stopLast = stop;
    [picked, stop] = [next, undefined];
    await stopLast?.();
    stop = await start(next);
  }

  function follow(): void {
    turn = turn.then(restart).catch((error) => host.fault("host-error", `New settings could not be used: ${error}`));
  }

  host.events.on("config", follow);
  return async () => {
    host.events.off("config", follow);
    await turn;
    await stop?.();
  };
}
