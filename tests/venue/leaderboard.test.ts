import fc from "fast-check";
import { expect, test } from "vitest";
import { cacheSchema, Leaderboard, shownName } from "../../kiosk/venue/leaderboard.ts";
import { MOST_CABINETS, MOST_REPLAY_TICKS, readMessage, readTopic, scoresSchema } from "../../kiosk/venue/messages.ts";
import { prove } from "../../kiosk/venue/proof.ts";
import { bestFirst, disguised, gameOf, inflated, ownScoresOf, type PlayedGame, playGame } from "./games.ts";

const GAMES = Array.from({ length: 30 }, (_, seed) => playGame(seed));
const [ann, bob] = [playGame(101, "ANN"), playGame(102, "BOB")];

/** A venue in which every replay can be had, and which counts those that are played. */
class Venue {
  readonly texts = new Map<string, string>();
  leaderboard = new Leaderboard();
  played = 0;

  tell(cabinet: string, games: readonly PlayedGame[], name = cabinet.split("/")[0]!): this {
    for (const { claim, text } of games) this.texts.set(claim.replay, text);
    this.leaderboard.setScores(cabinet, ownScoresOf(name, games).scores);
    return this;
  }

  table(blocked: string[] = []): string[] {
    for (;;) {
      const { best, unproven } = this.leaderboard.rank("marathon", ({ replay }) => this.texts.has(replay));
      const coming = unproven.filter(({ replay }) => this.texts.has(replay));
      if (coming.length === 0) {
        return this.leaderboard.rowsOf(best, blocked).map((row) => `${row.initials} ${row.value} ${row.cabinet}`);
      }
      for (const { replay } of coming) this.leaderboard.proofs.set(replay, prove(this.texts.get(replay)!));
      this.played += coming.length;
    }
  }
}

function line({ claim }: PlayedGame, name: string): string {
  return `${claim.initials} ${claim.value} ${name}`;
}

test("the table is the ten best of all cabinets, and only their replays are played", () => {
  const venue = new Venue();
  for (const n of [0, 1, 2]) venue.tell(`c${n}/1`, GAMES.slice(n * 10, n * 10 + 10));
  const best = bestFirst(GAMES);
  expect(venue.table()).toEqual(best.slice(0, 10).map((game) => line(game, `c${Math.floor(game.replay.seed / 10)}`)));
  expect(venue.played).toBe(GAMES.filter(({ claim }) => claim.merit >= best[9]!.claim.merit).length);
});

test("only each cabinet's last word counts, whatever came before it and in whatever order", () => {
  const message = fc
    .nat(2)
    .chain((n) => fc.tuple(fc.constant(`c${n}/1`), fc.subarray(GAMES.slice(n * 10, n * 10 + 10))));
  const property = fc.property(fc.array(message, { maxLength: 8 }), (messages) => {
    const [patient, late] = [new Venue(), new Venue()];
    for (const [cabinet, games] of messages) patient.tell(cabinet, games).table();
    for (const [cabinet, games] of [...new Map(messages)].reverse()) late.tell(cabinet, games);
    expect(patient.table()).toEqual(late.table());
  });
  fc.assert(property, { seed: 9, numRuns: 20 });
});

test("a score that its replay does not bear out is left out", () => {
  const helped = { ...bob.replay, start: { queue: "I" } };
  const otherRules = gameOf({ ...bob.replay, rules: { ...bob.replay.rules, lockDown: "infinite" } });
  const wrongSeat = { ...bob, claim: { ...bob.claim, seat: 1 } };
  expect(prove(JSON.stringify(helped))).toEqual([null]);
  const venue = new Venue().tell("a/1", [ann]).tell("b/1", [inflated(bob), otherRules, wrongSeat]);
  expect(venue.table()).toEqual([line(ann, "a")]);
});

test("ten scores whose replays never come do not keep others out", () => {
  const venue = new Venue().tell("a/1", [ann]);
  venue.leaderboard.setScores("b/1", ownScoresOf("b", GAMES.slice(0, 10).map(inflated)).scores);
  expect(venue.table()).toEqual([line(ann, "a")]);
});

test.each([
  ["as it is", { ...ann, claim: { ...ann.claim, initials: "CPY", day: "2001-01-01" } }],
  ["rewritten", disguised(ann, "CPY")],
])("a replay copied %s is listed once, for the cabinet that had it first, after a restart too", (_, copy) => {
  const venue = new Venue().tell("z/1", [ann]).tell("a/1", [copy]).tell("z/1", [ann]);
  expect(venue.table()).toEqual([line(ann, "z")]);
  venue.leaderboard = new Leaderboard(cacheSchema.parse(JSON.parse(JSON.stringify(venue.leaderboard.prune()))));
  expect(venue.tell("a/1", [copy]).tell("z/1", [ann]).table()).toEqual([line(ann, "z")]);
});

test("a cabinet that takes another's name is shown with its account", () => {
  const venue = new Venue().tell("front/1", [ann], "Front door").tell("bar/1", [bob], "front  DOOR");
  expect(venue.table().sort()).toEqual([line(ann, "front: Front door"), line(bob, "bar: front  DOOR")]);
});

test("initials and names pass the block list, and a name holds nothing that steers a terminal or a line", () => {
  expect(new Venue().tell("a/1", [ann], "The A55 end").table(["ANN"])).toEqual([` ${ann.claim.value} The --- end`]);
  const names = ["Room 455", "a.s.s", "Sussex", "\u202e<b>\u001b[2J", "一号機"];
  expect(names.map((name) => shownName(name, []))).toEqual(["Room 455", "---", "Sussex", "<b> [2J", "一号機"]);
});

test("a replay of over two hours is not played", () => {
  const padded = (ticks: number): string =>
    JSON.stringify({ ...ann.replay, players: [{ inputs: [...ann.replay.players[0]!.inputs, [ticks, ""]] }] });
  expect(prove(padded(MOST_REPLAY_TICKS - 10_000))).toMatchObject([{ merit: ann.claim.merit }]);
  expect(prove(padded(MOST_REPLAY_TICKS))).toEqual([]);
});

test("a venue has a limit of cabinets, and those in it can still speak", () => {
  const leaderboard = new Leaderboard();
  const { scores } = ownScoresOf("", [ann]);
  for (let n = 0; n < MOST_CABINETS; n++) leaderboard.setScores(`a/${n}`, scores);
  expect([leaderboard.setScores("a/extra", scores), leaderboard.setScores("a/0", scores)]).toEqual([false, true]);
});

test("any message is read or refused with a reason", () => {
  const { scores } = ownScoresOf("a", [ann]);
  const altered = fc.tuple(fc.constantFrom(...Object.keys(ann.claim)), fc.jsonValue()).map(([key, value]) => {
    return JSON.stringify({ ...scores, tables: [{ key: "marathon", scores: [{ ...ann.claim, [key]: value }] }] });
  });
  const property = fc.property(fc.oneof(fc.string(), fc.json(), altered), (text) => {
    const read = readMessage(scoresSchema, Buffer.from(text));
    expect(typeof read === "string" || new Leaderboard().tell("a/1", read)).toBe(true);
    expect(prove(text)).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
  expect(readTopic("stackade/a b/1/scores")).toBeNull();
});

test("initials take one row in the whole venue, and the places that frees are filled", () => {
  const best = bestFirst(GAMES);
  const regular = best.slice(0, 10).map(({ replay }) => gameOf(replay, "ANN"));
  const venue = new Venue().tell("a/1", regular.slice(0, 5)).tell("b/1", regular.slice(5));
  venue.tell("c/1", best.slice(10, 20));
  expect(venue.table()).toEqual([line(regular[0]!, "a"), ...best.slice(10, 19).map((game) => line(game, "c"))]);
});

test("a team shows both sets of initials, each of which must pass the block list", () => {
  const team = { ...ann, claim: { ...ann.claim, partners: ["BOB"] } };
  const venue = new Venue().tell("a/1", [team]);
  expect([venue.table(), venue.table(["BOB"])]).toEqual([
    [`ANN+BOB ${ann.claim.value} a`],
    [`ANN+--- ${ann.claim.value} a`],
  ]);
});
