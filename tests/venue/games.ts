import type { OwnScores } from "../../kiosk/venue/client.ts";
import { type Claim, hashOf } from "../../kiosk/venue/messages.ts";
import { createRandom, shuffle } from "../../src/engine/random.ts";
import { judgeReplay, replaySchema } from "../../src/games/index.ts";
import type { SoloReplay } from "../../src/games/solo/match.ts";
import type { Entry } from "../../src/protocol/entries.ts";

export interface PlayedGame {
  readonly replay: SoloReplay;
  readonly text: string;
  readonly claim: Claim;
}

export function gameOf(replay: SoloReplay, initials = "AAA"): PlayedGame {
  const { merit, value } = judgeReplay(replay)[0].standing!;
  const text = JSON.stringify(replay);
  return { replay, text, claim: { initials, merit, value, day: "2026-03-14", seat: 0, replay: hashOf(text) } };
}

/** A real Marathon, stacked at random until it ends. Each seed gives another, under other initials. */
export function playGame(seed: number, initials = String(seed % 1000).padStart(3, "Q")): PlayedGame {
  const random = createRandom(seed);
  const inputs = Array.from({ length: 80 }).flatMap(() => [
    [shuffle(random, [1, 12, 16, 25])[0], shuffle(random, ["left", "right", "cw", "left+cw"])[0]],
    [1, "hard"],
    [12, ""],
  ]);
  return gameOf(
    replaySchema.parse({ format: 1, mode: "marathon", seed, players: [{ inputs }] }) as SoloReplay,
    initials,
  );
}

/** The same game, written down differently. */
export function disguised({ replay }: PlayedGame, initials: string): PlayedGame {
  return gameOf({ ...replay, players: [{ inputs: [[1, ""], ...replay.players[0]!.inputs, [9, "left"]] }] }, initials);
}

export function inflated(game: PlayedGame): PlayedGame {
  return { ...game, claim: { ...game.claim, merit: 999_999, value: 999_999 } };
}

export function bestFirst(games: readonly PlayedGame[]): PlayedGame[] {
  return games.toSorted((a, b) => b.claim.merit - a.claim.merit);
}

/** What a cabinet with these games says of itself. */
export function ownScoresOf(name: string, games: readonly PlayedGame[]): OwnScores {
  return {
    scores: { format: 1, name, tables: [{ key: "marathon", scores: bestFirst(games).map(({ claim }) => claim) }] },
    replays: new Map(games.map(({ claim, text }) => [claim.replay, text])),
    blockedInitials: [],
  };
}

/** What a page writes in the books for a game. Its id is the initials. */
export function entriesOf({ replay, claim: { initials, merit, value } }: PlayedGame): Entry[] {
  return [
    { type: "score", id: initials, table: "marathon", mode: "marathon", merit, value, event: null, seat: 0, replay },
    { type: "score-initials", id: initials, initials },
  ];
}
