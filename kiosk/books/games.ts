import { BUTTON_NAMES, Button } from "../../src/engine/buttons.ts";
import type { Segment } from "../../src/games/common/recording.ts";
import { record } from "../../src/games/common/recording.ts";
import type { SavedGame } from "../../src/protocol/books.ts";
import type { EntryOf, GameState } from "../../src/protocol/entries.ts";
import type { Store } from "./store.ts";

type Opened = EntryOf<"game-opened">;

export function isOpen(store: Store, game: string): boolean {
  return store.get("SELECT 1 FROM open_games WHERE game = ?", game) !== undefined;
}

export function openGame(store: Store, run: string, opened: Opened): void {
  store.run("INSERT INTO open_games (game, run, opened) VALUES (?, ?, ?)", opened.game, run, JSON.stringify(opened));
}

/** Inputs count only from the page that has the game: an older page's would be spliced into the newer one's. */
export function saveInputs(store: Store, run: string, { game, seats }: EntryOf<"game-inputs">): void {
  store.run(
    "INSERT INTO game_inputs (game, seats) SELECT game, ? FROM open_games WHERE game = ? AND run = ?",
    JSON.stringify(seats),
    game,
    run,
  );
}

/** It is kept inside `opened`, and so goes wherever the open game does. */
export function saveState(store: Store, run: string, { game, state }: EntryOf<"game-state">): void {
  const update = "UPDATE open_games SET opened = json_set(opened, '$.state', json(?)) WHERE game = ? AND run = ?";
  store.run(update, JSON.stringify(state), game, run);
}

export function noteResumed(store: Store, { game, ticks }: EntryOf<"game-resumed">): void {
  store.run("UPDATE open_games SET resumed_at = ? WHERE game = ?", ticks, game);
}

/** Forgets an open game and its inputs, and gives how it was opened. */
export function endGame(store: Store, game: string): Opened {
  store.run("DELETE FROM game_inputs WHERE game = ?", game);
  const ended = "DELETE FROM open_games WHERE game = ? RETURNING opened";
  return JSON.parse(store.get<{ opened: string }>(ended, game)!.opened);
}

export function noteSwitches(store: Store, { pressed }: EntryOf<"game-closed">): void {
  for (const { station, buttons } of pressed) {
    for (const name of BUTTON_NAMES) {
      store.run(
        "INSERT INTO switches VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET idle_games = (idle_games + 1) * excluded.idle_games",
        station,
        name,
        buttons & Button[name] ? 0 : 1,
      );
    }
  }
}

function inputsOf(store: Store, { game, setup }: Opened): Segment[][] {
  const inputs = setup.seats.map((): Segment[] => []);
  for (const { seats } of store.all<{ seats: string }>(
    "SELECT seats FROM game_inputs WHERE game = ? ORDER BY id",
    game,
  )) {
    const added: Segment[][] = JSON.parse(seats);
    inputs.forEach((runs, seat) => {
      for (const [ticks, buttons] of added[seat] ?? []) record(runs, buttons, ticks);
    });
  }
  return inputs;
}

export function savedGames(store: Store): SavedGame[] {
  return store
    .all<{ opened: string; resumed_at: number | null }>("SELECT opened, resumed_at FROM open_games ORDER BY id")
    .map((row) => {
      const { state, ...opened }: Opened & { state?: GameState } = JSON.parse(row.opened);
      return { opened, ...(state && { state }), inputs: inputsOf(store, opened), resumedAt: row.resumed_at };
    });
}
