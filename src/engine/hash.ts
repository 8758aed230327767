import type { Game } from "./state.ts";

/** A 32-bit FNV-1a hash of whole numbers, a word at a time, as eight hex digits. It is part of the replay format. */
function hashNumbers(numbers: Iterable<number>): string {
  let hash = 0x811c9dc5;
  for (const number of numbers) {
    hash = Math.imul(hash ^ number, 0x01000193);
    // Multiplying only carries upward, so fold the high bits back down.
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A hash of text, by the same method. */
export function hashText(text: string): string {
  return hashNumbers(Array.from(text, (character) => character.codePointAt(0)!));
}

/**
 * Eight hex digits that sum up the state of play, for comparing two runs. Rules and senders of garbage are left out.
 * @param games - One game, or a round's games in the order of their seats.
 */
export function hashGames(...games: readonly Game[]): string {
  return hashNumbers(games.flatMap(numbersOf));
}

function numbersOf(game: Game): number[] {
  const { piece, dealer } = game;
  const lists = [
    dealer.queue,
    dealer.history,
    game.tallies,
    game.garbage.flatMap((g) => [g.rows, g.hole, g.arrivedTick]),
  ];
  return [
    ...game.matrix.squares,
    ...lists.flatMap((list) => [list.length, ...list]),
    ...[dealer.random.state, game.holes.state, game.tick, game.wait, game.held, game.buttons, game.earlyPresses],
    ...[game.shiftDirection, game.shiftCharge, game.score, game.lines, game.level, game.progress, game.combo],
    ...[piece.shape.type, piece.shape.rotation, piece.x, piece.y, piece.fraction, piece.lowestRow, piece.lockTimer],
    ...[piece.moves, piece.upwardKicks, piece.lastKick, piece.softDroppedRows],
    ...[game.inPlay, game.holdUsed, game.backToBack, piece.touched, game.over !== null].map(Number),
  ];
}
