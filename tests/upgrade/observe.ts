// What a player and an operator see of stored books. Run on release 1, this gave `fixtures/shown.json`.
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createRig } from "../cabinet/rig.ts";

const SHOWN = ["screen", "mode", "cpus", "gameTick", "score", "lines", "level", "hash", "wins", "winners"];

async function until(condition) {
  for (const began = Date.now(); !condition(); await new Promise((resolve) => setTimeout(resolve, 10))) {
    if (Date.now() - began > 60_000) throw new Error(`still waiting for ${condition}`);
  }
}

function shownBy(rig) {
  return inspectCabinet(rig.cabinet).stations.map((station) => {
    const shown = Object.fromEntries(SHOWN.filter((key) => key in station).map((key) => [key, station[key]]));
    const seats = station.table?.seats.map(({ tower, aim }) => `${tower.join("/")} ${aim?.column} ${aim?.rotation}`);
    return seats === undefined ? shown : { ...shown, seats };
  });
}

/** The newest copy of each score table that has a row, by its key and whether it is an event night's. */
export function tablesIn({ signals }) {
  const tables = signals.filter(({ type, table }) => type === "table" && table.allTime.length > 0);
  return Object.fromEntries(
    tables.map(({ table: { key, event, allTime, champion } }) => [
      event === null ? key : `${key} on ${event}`,
      { rows: allTime.map(({ initials, merit, value }) => `${initials} ${merit} ${value}`), seed: champion.seed },
    ]),
  );
}

async function moneyIn(host) {
  const { credits, lifetime, faults } = await host.audit();
  const { coins, cash, plays, bought, bonus, spent, refunded, freePlays } = lifetime;
  // The power cut is a fault too, but its name depends on whether this machine has been restarted since.
  const lost = faults.map(({ code }) => code).filter((code) => /^(game-|score-|books-|bad-entry|overdrawn)/.test(code));
  return { credits, coins, cash, plays, bought, bonus, spent, refunded, freePlays, lost };
}

/** Opens a page on a host, resumes what was being played, plays it to the end, and completes a part-paid credit. */
export async function resume(host, storage) {
  const link = await host.link({ run: "later", storage });
  await until(() => link.unconfirmed() === 0 && link.signals.some(({ type }) => type === "table"));
  const { wallets, eventNight } = link.welcome.books;
  const opened = {
    wallets: wallets.map(({ credits, change, towardsBonus }) => [credits, change, towardsBonus].join()),
    eventNight,
    money: await moneyIn(host),
  };

  // The CPU hard-drops for ever, so that nothing here depends on how well it plays.
  let presses = 0;
  const cpu = (seats) => seats.map(() => (presses++ % 2) * Button.hard);
  const rig = createRig({}, { welcome: link.welcome, run: "later", cpu });
  const restored = shownBy(rig);
  const playing = [0, 1].filter((station) => rig.screen(station) === "paused");
  for (const station of playing) if (rig.screen(station) === "paused") rig.press(station, "start");
  rig.until(() => playing.every((station) => rig.screen(station) === "play"));
  for (const station of playing) rig.hold(station, "left", 6).press(station, "a up").step(45);
  const playedOn = shownBy(rig);

  for (const station of playing.toReversed()) {
    const waitsForCpu = rig.view(station).mode === "versus" && rig.view(station).cpus?.some(Boolean);
    rig.until(() => (waitsForCpu ? rig : rig.press(station, "up")).screen(station) !== "play");
  }
  const ended = shownBy(rig);
  rig.coin();
  link.send(rig.entries, []);
  const scores = rig.entriesOf("score");
  // The host lists a score only once it has played the replay, which spans both releases.
  const isListed = ({ id }) => link.signals.some(({ table }) => table?.allTime.some((row) => row.id === id));
  await until(() => link.unconfirmed() === 0 && scores.every(isListed));
  const scored = scores.map(({ table, merit }) => `${table} ${merit}`);
  return { opened, restored, playedOn, ended, scored, money: await moneyIn(host) };
}
