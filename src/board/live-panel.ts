import { hashGames } from "../engine/hash.ts";
import { listingOf } from "../games/index.ts";
import type { BoardTournament } from "../protocol/board.ts";
import { roundOf } from "../protocol/bracket.ts";
import { isShared } from "../scene/parts/modes.ts";
import { widthOf } from "../scene/spectator.ts";
import { capitals } from "../ui/format.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { bracketFor } from "./bracket.ts";
import { byId, element } from "./dom.ts";
import type { FollowedGame } from "./live-games.ts";

function titleOf(phrases: Phrases, { game }: FollowedGame, tournament: BoardTournament | null): string {
  const bracket = tournament && game.tournament && bracketFor(tournament);
  const match = bracket?.matches.find(({ id }) => id === game.tournament!.match);
  if (!bracket || match === undefined) return capitals(listingOf(game.setup.mode, phrases).name);
  const { name, round } = roundOf(bracket, match);
  return phrases.tournament.rounds[name](round);
}

/** Names the games above their picture. */
export function nameLiveGames(
  phrases: Phrases,
  games: readonly FollowedGame[],
  tournament: BoardTournament | null,
): void {
  const titles = games.map((followed) => {
    const { id, setup, tournament: called } = followed.game;
    const [one, other] = followed.names;
    return element(
      "li",
      { "data-game": id, "data-mode": setup.mode, "data-live-match": called?.match },
      one && other && element("b", {}, phrases.viewer.pair(one, other)),
      titleOf(phrases, followed, tournament),
    );
  });
  const width = games.reduce((sum, { match }) => sum + widthOf(match), 0);
  byId("live-mark").textContent = phrases.viewer.live;
  byId("live-games").replaceChildren(...titles);
  // Two boards would leave most of an upright picture empty.
  byId("live").toggleAttribute("data-pair", width === 2 && !games.some(({ match }) => isShared(match)));
  byId("live").toggleAttribute("data-crowded", width > 2);
}

/** Notes beside each name where its game stands, so that a tool can check it against the cabinet's `inspect()`. */
export function noteLiveGames(games: readonly FollowedGame[]): void {
  for (const [index, { match, state }] of games.entries()) {
    const { dataset } = byId("live-games").children[index] as HTMLElement;
    const boards = match.setup.seats.flatMap((_, seat) => match.gameAt(seat) ?? []);
    dataset.state = state;
    dataset.tick = String(match.tick);
    dataset.hashes = boards.map((game) => hashGames(game)).join(" ");
  }
}
