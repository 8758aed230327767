import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { describe, expect, test } from "vitest";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { bracketOf, isReady, undoneWith } from "../../src/protocol/bracket.ts";
import { tournamentSchema } from "../../src/protocol/entries.ts";
import { tournamentAfter } from "../../src/protocol/tournament.ts";
import { drawn, NAMES, played, resultOfUp } from "./records.ts";

const FORMATS = ["single", "double"] as const;
const SIZES = Array.from({ length: 29 }, (_, index) => 4 + index);

function byChance(seed: number): () => number {
  const random = createRandom(seed);
  return () => nextBelow(random, 2);
}

describe.each(FORMATS)("%s elimination", (format) => {
  const lives = format === "single" ? 1 : 2;

  test("with 4 to 32 players, everybody but the champion loses all their lives, and nobody plays on without one", () => {
    for (const size of SIZES) {
      const over = played(drawn(size, format), Infinity, byChance(size));
      const { champion, places, up, next } = bracketOf(tournamentSchema.parse(over));
      const losses = new Map(over.draw.map((player) => [player, 0]));
      for (const { winner, loser } of over.results) {
        expect(Math.max(losses.get(winner), losses.get(loser))).toBeLessThan(lives);
        losses.set(loser, losses.get(loser) + 1);
      }
      expect([...losses].filter(([, lost]) => lost < lives).map(([player]) => player)).toEqual([champion]);
      expect([up, next]).toEqual([null, null]);
      expect(places.map(({ player }) => player).sort()).toEqual(over.draw.toSorted());
      // A place is one more than the number of people who did better.
      for (const { place } of places) expect(places.filter((other) => other.place < place)).toHaveLength(place - 1);
    }
  });

  test("nobody has two byes, and whoever is called next does play next", () => {
    for (const size of SIZES) {
      let now = drawn(size, format);
      const [first, second] = bracketOf(now).rounds;
      expect(first.matches.filter(({ number }) => number === null)).toHaveLength(2 * first.matches.length - size);
      expect(second.matches.map(({ number }) => number)).not.toContain(null);
      for (let { up, next } = bracketOf(now); next !== null; { up, next } = bracketOf(now)) {
        expect(isReady(up)).toBe(true);
        now = played(now, 1);
        expect(bracketOf(now).up.id).toBe(next.id);
      }
    }
  });

  test.each([4, 5, 6, 7, 11, 16, 19, 32])("%i players meet as they do in brackets-manager", async (size) => {
    const over = played(drawn(size, format), Infinity, byChance(100 + size));
    const slots = 2 ** Math.ceil(Math.log2(size));
    const manager = new BracketsManager(new InMemoryDatabase());
    const crossings = ["natural", "reverse", "half_shift", "natural", "natural"].slice(0, Math.log2(slots));
    await manager.create.stage({
      tournamentId: 0,
      name: "oracle",
      type: `${format}_elimination`,
      seeding: Array.from({ length: slots }, (_, index) => over.draw[index] ?? null),
      settings:
        format === "single"
          ? { seedOrdering: ["inner_outer"] }
          : { seedOrdering: ["inner_outer", ...crossings], grandFinal: "double" },
    });
    for (const { winner, loser } of over.results) {
      const [won, lost] = [winner, loser].map((player) => NAMES.indexOf(player));
      const ready = await manager.storage.select("match", { status: 2 });
      const match = ready.find(({ opponent1, opponent2 }) =>
        [won, lost].every((id) => id === opponent1?.id || id === opponent2?.id),
      );
      expect(match, `${winner} and ${loser}`).toBeDefined();
      await manager.update.match({
        id: match.id,
        [match.opponent1.id === won ? "opponent1" : "opponent2"]: { result: "win" },
      });
    }
    const theirs = await manager.get.finalStandings(0);
    const ours = bracketOf(over).places;
    // It numbers shared places 1, 2, 3, 3, 4, so only the order is compared.
    const groups = (rows, nameOf, rankOf) =>
      [...new Set(rows.map(rankOf))].map((rank) =>
        rows
          .filter((row) => rankOf(row) === rank)
          .map(nameOf)
          .sort(),
      );
    expect(
      groups(
        ours,
        ({ player }) => player,
        ({ place }) => place,
      ),
    ).toEqual(
      groups(
        theirs,
        ({ name }) => name,
        ({ rank }) => rank,
      ),
    );
  });
});

test("the grand final is played again only if the player from the losers' bracket wins it", () => {
  const before = played(drawn(4, "double"), 5);
  expect(bracketOf(before).up.id).toBe("F1.1");
  expect(bracketOf(played(before, 1, () => 0)).champion).toBe(bracketOf(before).up.slots[0].player);
  expect(bracketOf(played(before, 1, () => 1))).toMatchObject({ champion: null, up: { id: "F2.1" } });
});

describe("an undo", () => {
  const undo = (tournament, match) =>
    tournamentAfter(tournament, { type: "tournament-undone", id: tournament.id, match });

  test("takes the results that followed from it, and no others", () => {
    const undone = undo(played(drawn(8)), "W1.2");
    expect(undone.results.map(({ match }) => match)).toEqual(["W1.1", "W1.3", "W1.4", "W2.2"]);
    expect(bracketOf(undone)).toMatchObject({ champion: null, up: { id: "W1.2" } });
  });

  test("of any match, through byes and the losers' bracket, leaves only results that stand", () => {
    const over = played(drawn(11, "double"), Infinity, byChance(3));
    for (const { match } of over.results) {
      const undone = undo(over, match);
      expect(undone.results).toHaveLength(over.results.length - undoneWith(bracketOf(over), match).length);
      expect(bracketOf(undone).matches.filter(({ result }) => result !== null)).toHaveLength(undone.results.length);
      expect(bracketOf(played(undone, Infinity, byChance(4))).places).toHaveLength(11);
    }
  });
});

test("an entry that cannot be done changes nothing", () => {
  const now = played(drawn(6), 1);
  const { id } = now;
  const result = resultOfUp(now);
  for (const entry of [
    { type: "tournament-result", id, result: now.results[0] },
    { type: "tournament-result", id, result: { ...result, loser: result.winner } },
    { type: "tournament-result", id, result: { ...result, winner: "ZZZ" } },
    { type: "tournament-result", id: "another", result },
    { type: "tournament-entered", id, player: { initials: "ZZZ", wallet: 0, credits: 0 } },
    { type: "tournament-withdrawn", id, player: now.players[0] },
    { type: "tournament-drawn", id, draw: now.draw.toReversed() },
    { type: "tournament-undone", id, match: result.match },
    { type: "tournament-called", id, match: "W3.1" },
    { type: "tournament-finished", id },
  ])
    expect(tournamentAfter(now, entry), entry.type).toBe(now);
});
