import { pushesFor } from "../tournament/rig.ts";

// Works a tournament through the real page. `cabinet` is what `openCabinet` gives.

/** What `inspect()` shows of it. */
export const tournamentOf = async (cabinet) => (await cabinet.inspect()).tournament;

export const untilTournament = async (cabinet, screen: string) =>
  (await cabinet.until(({ tournament }) => tournament?.screen === screen)).tournament;

/** Opens the service menu and takes each line of a trail under TOURNAMENT. */
export async function lookUp(cabinet, ...trail: string[]): Promise<void> {
  await cabinet.page.keyboard.press("F2");
  await cabinet.untilScreen("service");
  for (const label of ["TOURNAMENT", ...trail]) {
    for (let pushes = 0; (await cabinet.inspect()).service.row !== label; pushes++) {
      if (pushes > 40) throw new Error(`no line is called ${label}`);
      await cabinet.press(0, "down");
    }
    await cabinet.press(0, "ccw");
  }
}

/** The same, and says Yes, as in `operate(cabinet, "UNDO A RESULT", "ANN BEAT BOB")`. The menu then closes. */
export async function operate(cabinet, ...trail: string[]): Promise<void> {
  await lookUp(cabinet, ...trail);
  await cabinet.press(0, "down ccw");
}

/** Each pays any fee and enters, at the two sticks in turn. Early letters, such as in `ABC`, take the least time. */
export async function enterPlayers(cabinet, players: readonly string[]): Promise<void> {
  const { price } = await untilTournament(cabinet, "entry");
  for (const [index, initials] of players.entries()) {
    const station = index % 2;
    await cabinet.press(station, "coin ".repeat(price));
    await cabinet.confirm(station);
    await cabinet.run(520);
    await cabinet.press(station, [...initials].flatMap((letter) => [...pushesFor(letter), "ccw"]).join(" "));
  }
}

/** From attract mode to the first call. */
export async function startTournament(cabinet, players: readonly string[]): Promise<void> {
  await cabinet.untilScreen("attract");
  await operate(cabinet, "OPEN ENTRIES");
  await enterPlayers(cabinet, players);
  await operate(cabinet, "MAKE THE DRAW");
}

/** Both who are up press Start, to begin their match or to go on with one that waits. Gives `tournament.up`, in play. */
export async function beginMatch(cabinet) {
  const { up } = (await cabinet.until(({ tournament }) => ["call", "match"].includes(tournament.screen))).tournament;
  await cabinet.run(520);
  for (const station of up.stations) await cabinet.press(station, "start");
  await cabinet.untilScreen("play", up.stations[0]);
  return up;
}

/** The player in the other slot drops everything straight down, until the match has left the screen. */
export async function winMatch(cabinet, slot = 0): Promise<void> {
  const loser = (await tournamentOf(cabinet)).up.stations[1 - slot];
  for (let shown = await cabinet.inspect(); shown.tournament.screen === "match"; shown = await cabinet.inspect()) {
    const { screen, round } = shown.stations[loser];
    if (screen === "paused") throw new Error("the match is paused");
    if (round === "play") await cabinet.press(loser, "up up up up");
    else await cabinet.run(600);
  }
}

export async function playMatch(cabinet, slot = 0): Promise<void> {
  await beginMatch(cabinet);
  await winMatch(cabinet, slot);
}
