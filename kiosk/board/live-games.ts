import { recordAll, type Segment } from "../../src/games/common/recording.ts";
import type { BoardNews, LiveGame } from "../../src/protocol/board.ts";
import type { Entry, EntryOf } from "../../src/protocol/entries.ts";
import type { Books } from "../books/books.ts";
import { savedGames } from "../books/games.ts";
import { getMetadata } from "../books/metadata.ts";

interface OpenGame extends Omit<LiveGame, "quietMs"> {
  heardAt: number | null;
}

/** Field by field, since the entry also says what was paid. */
function openGameOf({ game, setup, stations, tournament }: EntryOf<"game-opened">, inputs: Segment[][]): OpenGame {
  const match = tournament ? { match: tournament.match, players: tournament.players } : null;
  return { id: game, setup, stations, tournament: match, inputs, heardAt: null };
}

function liveGameOf({ heardAt, ...game }: OpenGame): LiveGame {
  return { ...game, quietMs: heardAt === null ? null : Math.round(performance.now() - heardAt) };
}

/**
 * Follows the games that are open in the books, and gives a way to list them. Viewers hear only of inputs that are on
 * the disk, so a game that comes back after a power cut goes on from just where they saw it stop.
 */
export function followGames(
  books: Books,
  tell: (news: BoardNews) => void,
  onError: (error: unknown) => void,
): () => LiveGame[] {
  let games = new Map<string, OpenGame>();
  const list = (): LiveGame[] => [...games.values()].map(liveGameOf);

  function readAgain(): void {
    const saved = books.read(savedGames).map(({ opened, inputs }) => openGameOf(opened, inputs));
    games = new Map(saved.map((game) => [game.id, { ...game, heardAt: games.get(game.id)?.heardAt ?? null }]));
    tell({ type: "games", games: list() });
  }

  function follow(entry: Entry): void {
    if (!("game" in entry)) return;
    const id = entry.game;
    const game = games.get(id);
    if (game === undefined) {
      if (entry.type !== "game-opened") return;
      const inputs = entry.setup.seats.map((): Segment[] => []);
      games.set(id, openGameOf(entry, inputs));
      tell({ type: "game-opened", game: liveGameOf(games.get(id)!) });
    } else if (entry.type === "game-inputs") {
      for (const [seat, own] of game.inputs.entries()) recordAll(own, entry.seats[seat] ?? []);
      game.heardAt = performance.now();
      tell({ type: "game-inputs", id, seats: entry.seats });
    } else if (entry.type === "game-closed" || entry.type === "game-refunded") {
      games.delete(id);
      tell({ type: "game-ended", id });
    }
  }

  function hear(entries: readonly Entry[], through: ReadonlyMap<string, number>): void {
    if (!entries.some((entry) => "game" in entry)) return;
    const page = books.read((store) => getMetadata(store, "page"));
    // The books ignore some of what an older page sends, and only they know which.
    if ([...through.keys()].some((run) => run !== page && run !== books.run)) readAgain();
    else entries.forEach(follow);
  }

  /** No fault of the board's may stop the books, or the host's start. */
  function guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      onError(error);
    }
  }

  books.on("opened", () => guarded(readAgain));
  books.on("committed", (entries, through) => guarded(() => hear(entries, through)));
  guarded(readAgain);
  return list;
}
