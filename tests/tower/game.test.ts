import { describe, expect, test } from "vitest";
import { LETTERS, Tetrimino } from "../../src/engine/tetrimino.ts";
import { DEFAULT_FIGURES } from "../../src/games/tower/rules/figures.ts";
import {
  createTowerGame,
  hasTurn,
  isTowerOver,
  playRound,
  scoreOf,
  type TowerGame,
  towerWinners,
} from "../../src/games/tower/rules/game.ts";
import { createTower, formatTower } from "../../src/games/tower/rules/tower.ts";
import { build, drop, gameOn, rowsOf } from "./drawn.ts";

const blank = (rows: number): string => "....\n".repeat(rows);
const minos = (game: TowerGame): number[] => game.seats.map((seat) => seat.minos);

describe("set-up", () => {
  const deckOf = (seed: number): readonly number[] =>
    createTowerGame({ seed, figures: DEFAULT_FIGURES, flipped: [false, false], achievements: [] }).deck;

  test("the deck is four of each Tetrimino with one put away, in an order that the seed decides", () => {
    const counts = [...LETTERS].map((_, type) => deckOf(5).filter((card) => card === type).length);
    expect(counts.sort()).toEqual([3, 4, 4, 4, 4, 4, 4]);
    expect(deckOf(5)).toEqual(deckOf(5));
    expect(deckOf(5)).not.toEqual(deckOf(6));
  });

  test("the other end up is a half turn of the layout", () => {
    expect(createTower(["Im..", "....", "..d."], true).icons).toBe(createTower([".d..", "....", "..mI"], false).icons);
  });
});

describe("a turn", () => {
  test("Minos fall first, everything falls straight, and full rows stay", () => {
    const game = gameOn(blank(4), "IT");
    playRound(game, [drop(0), "hold"]);
    playRound(game, [drop(0, 0, [2]), drop(0)]);
    expect(formatTower(game.seats[0]!.tower)).toEqual(
      rowsOf(`
        .T..
        TTT.
        ..*.
        IIII`),
    );
  });

  test.each([
    [drop(0, 1), "the I does not fit in column 0 with rotation 1"],
    [drop(1), "the I does not fit in column 1 with rotation 0"],
    [drop(0, 0, [4]), "a Mino does not fit in column 4"],
    [drop(0, 0, [0, 1]), "it plays 2 Minos, and has 1"],
  ])("an illegal turn names its round and seat, and changes nothing: %j", (turn, cause) => {
    const game = gameOn(blank(3), "I");
    expect(() => playRound(game, [drop(0), turn])).toThrow(`round 1, seat 2: ${cause}`);
    expect(game).toEqual(gameOn(blank(3), "I"));
  });

  test("a bonus icon is earned by its own Tetrimino, and lost under anything else", () => {
    const game = gameOn(".... .... O.T.", "O", { seats: 3 });
    playRound(game, [drop(0), drop(2), drop(2, 0, [0])]);
    expect(game.seats.map((seat) => scoreOf(game, seat).bonus)).toEqual([1, 0, 0]);
  });
});

describe("Minos", () => {
  test("a Mino icon gains one, under a Tetrimino or a Mino", () => {
    const game = gameOn(".... .... m...", "O", { seats: 3 });
    playRound(game, [drop(0), drop(2, 0, [0]), drop(2)]);
    expect(minos(game)).toEqual([2, 1, 1]);
  });

  test("a Mino cannot be played in the round that gains it", () => {
    expect(() => playRound(gameOn(".... .... m...", "O"), [drop(2, 0, [0, 1]), "hold"])).toThrow("has 1");
  });

  test("the last of the supply goes to the lower seats, and played Minos never return to it", () => {
    const game = gameOn(".... .... mmmm", "OO", { figures: { minoSupply: 5 } });
    playRound(game, [drop(0), drop(0)]);
    expect(minos(game)).toEqual([3, 2]);
    playRound(game, [drop(2, 0, [0]), drop(2)]);
    expect(minos(game)).toEqual([2, 2]);
  });
});

describe("holding and going out", () => {
  test("the hold sets the Tetrimino aside for good, once a game", () => {
    const game = gameOn(blank(4), "TO");
    playRound(game, ["hold", drop(0)]);
    expect(game.seats[0]).toMatchObject({ held: Tetrimino.T, tower: { landed: [] } });
    expect(() => playRound(game, ["hold", "hold"])).toThrow("round 2, seat 1: it has used its hold already");
  });

  test("a seat with no room spends its hold, then goes out with its points, and may still win", () => {
    const game = gameOn(blank(3), "OOI");
    build(game.seats[0]!.tower, "aaaa bbbb");
    expect(hasTurn(game, game.seats[0]!)).toBe(false);
    playRound(game, [null, drop(0)]);
    expect(game.seats[0]).toMatchObject({ held: Tetrimino.O, out: false });
    playRound(game, [null, "hold"]);
    expect(game.seats[0]!.out).toBe(true);
    expect(hasTurn(game, game.seats[0]!), "not even for an I that would fit").toBe(false);
    expect(towerWinners(game)).toEqual([0]);
  });

  test("the game ends early when every seat is out", () => {
    const game = gameOn(blank(3), "OOOOO");
    playRound(game, [drop(1), drop(1)]);
    playRound(game, [null, null]);
    expect(isTowerOver(game)).toBe(false);
    playRound(game, [null, null]);
    expect(isTowerOver(game)).toBe(true);
  });
});

describe("an achievement's levels", () => {
  /** Each seat completes two rows with an O in the round given, counting from 0, and again later if it can. */
  function pointsFor(rounds: number[]): (number | undefined)[] {
    const game = gameOn("......\n".repeat(12), "OOOOOO", { seats: rounds.length, achievements: ["two-rows"] });
    for (const seat of game.seats) build(seat.tower, "aabb.. aabb..");
    for (let round = 0; round <= Math.max(...rounds); round++) {
      playRound(
        game,
        rounds.map((own) => drop(own === round ? 4 : 0)),
      );
    }
    return game.seats.map((seat) => seat.claims["two-rows"]);
  }

  test.each([
    ["go to the first, second and third to meet it", [1, 0, 2], [4, 6, 2]],
    ["leave out the best with two seats", [0, 1], [4, 2]],
    ["are shared in one round, which uses up only one", [0, 0, 1], [6, 6, 4]],
    ["leave nothing for a fourth", [0, 1, 2, 3], [6, 4, 2, 0]],
    ["leave nothing for a seat with three ahead, though levels are free", [0, 0, 0, 1], [6, 6, 6, 0]],
    ["pay a third and a fourth who arrive together", [0, 1, 2, 2], [6, 4, 2, 2]],
  ])("%s", (_, rounds, points) => expect(pointsFor(rounds)).toEqual(points));

  test("a seat claims a card only once", () => {
    const game = gameOn(blank(4), "OOOO", { achievements: ["two-rows"] });
    for (const column of [0, 2, 0, 2]) playRound(game, [drop(column), drop(column)]);
    expect(game.cards[0]).toMatchObject({ levels: [[], [0, 1], []], claimants: 2 });
  });
});

describe("the score", () => {
  function finished(...towers: string[]): TowerGame {
    const game = gameOn(".... .... OO..", "", { seats: towers.length });
    for (const [seat, picture] of towers.entries()) build(game.seats[seat]!.tower, picture);
    return game;
  }

  test("is two a full row, one a bonus icon, and the levels claimed", () => {
    const game = finished("aabb aabb", "");
    game.seats[0]!.claims.column = 4;
    expect(scoreOf(game, game.seats[0]!)).toEqual({ score: 10, rows: 2, bonus: 2 });
  });

  test("the most points win, whatever the rows", () => {
    expect(towerWinners(finished("aa.. aa**", "aaaa"))).toEqual([0]);
  });

  test("level on points, the most full rows win", () => {
    expect(towerWinners(finished("aa.. aa..", "aaaa"))).toEqual([1]);
  });

  test("level on both, seats share the win", () => {
    expect(towerWinners(finished("aaaa", "aa.. aa..", "****"))).toEqual([0, 2]);
  });
});
