import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { LiveGames } from "../../src/board/live-games.ts";
import { Button } from "../../src/engine/buttons.ts";
import { hashGames } from "../../src/engine/hash.ts";
import { KINDS } from "../../src/games/index.ts";
import { createSpectator, drawSpectator } from "../../src/scene/spectator.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { DEFAULT_LOOK } from "../../src/ui/painter.ts";
import { eventually } from "../host/rig.ts";
import { instancesOf, METRICS } from "../scene/frames.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { latest, linkedRig, openViewer } from "./rig.ts";

// A cabinet in Node, a real host, and the board's own following of its feed, on a clock that the test moves.

const TICK_MS = 1000 / 60;
const DISPLAY = { palette: "colour", reducedMotion: false } as const;
let host: TestHost;

beforeAll(async () => {
  host = await startHost({ config: { coins: { playTime: "short" }, modes: { versus: { bestOf: 1 } } } });
});
afterAll(() => host.stop());

function createBoard() {
  const games = new LiveGames();
  const spectator = createSpectator(METRICS);
  let now = 0;
  const board = {
    hear: (news) => games.hear(news, now),
    shown: () => games.shown(now),
    run(ticks) {
      for (let left = ticks; left > 0; left--) {
        now += TICK_MS;
        games.step(now, () => {});
      }
      return board;
    },
    async connect() {
      const viewer = await openViewer(host.url, board.hear);
      onTestFinished(viewer.close);
      await eventually(() => expect(latest(viewer, "games")).toBeDefined());
      return viewer;
    },
    /** The words of a frame, and how many squares of Tetriminos it has. */
    draw(width = 1240, height = 900) {
      const frame = { look: DEFAULT_LOOK, display: DISPLAY, stage: 0, width, height };
      const blocks = instancesOf(drawSpectator(spectator, board.shown(), frame), Kind.block).length;
      expect(spectator.faults.fresh).toEqual([]);
      return { blocks, text: [...spectator.painter.text] };
    },
    /** Waits for all that the cabinet has written, and plays it. */
    async catchUp(rig) {
      await rig.saved();
      const ticks = rig.entriesOf("game-inputs").length;
      await eventually(() => expect(heard).toBeGreaterThanOrEqual(ticks));
      return board.run(200);
    },
  };
  let heard = 0;
  const { hear } = board;
  board.hear = (news) => {
    if (news.type === "game-inputs") heard++;
    hear(news);
  };
  return board;
}

/** A cabinet that leaves no game open for the next test. */
async function cabinet(options = {}) {
  const rig = await linkedRig(host, options);
  onTestFinished(async () => {
    const ends = rig.entriesOf("game-opened").map(({ game }) => ({ type: "game-closed", game, ticks: 0, pressed: [] }));
    rig.link.send(ends, []);
    await rig.saved();
    rig.link.close();
  });
  return rig.coin(4);
}

const matchAt = (rig, station = 0) => rig.cabinet.party.stations[station].screen.session.match;
const stateOf = (match) => ({
  tick: match.tick,
  replay: match.replay(),
  hash: match.gameAt(0) && hashGames(match.gameAt(0)),
});

test.each(KINDS.map(({ modes }) => modes[0]))("a game of %s is followed, and put away in a pause", async (mode) => {
  const board = createBoard();
  await board.connect();
  const cpu = (seats) => seats.map(({ match }) => (match.tick % 40 === 0 ? Button.hard : 0));
  const rig = (await cabinet({ cpu })).pick(0, mode);
  rig.until(() => rig.screen() === "play" || void rig.confirm().step(200));
  for (let turn = 0; turn < 5; turn++) rig.press(0, "left a up").step(53);
  rig.press(0, "pause");
  await rig.saved();
  await eventually(() => expect(board.shown()[0]?.recorded.length).toBe(matchAt(rig).tick));

  const playing = board.run(2).draw();
  expect(board.shown()).toMatchObject([{ state: "playing" }]);
  const paused = board.run(200).draw();
  expect(stateOf(board.shown()[0].match)).toEqual(stateOf(matchAt(rig)));
  expect([playing.blocks > 0, playing.text.includes("PAUSED")]).toEqual([true, false]);
  expect([paused.blocks, paused.text.includes("PAUSED")]).toEqual([0, true]);
});

test("it runs at an even pace, a second behind at most, and shows the last tick of a game", async () => {
  const rig = (await cabinet()).play();
  const [opened] = rig.entriesOf("game-opened");
  const board = createBoard();
  board.hear({ type: "game-opened", game: { ...opened, id: "g", inputs: [[]], quietMs: null } });
  const ticks = [];
  for (let tick = 1; tick <= 300; tick++) {
    if (tick % 30 === 0) board.hear({ type: "game-inputs", id: "g", seats: [[[30, 0]]] });
    ticks.push(board.run(1).shown()[0]?.match.tick);
  }
  expect(ticks.slice(59)).toEqual(Array.from({ length: 241 }, (_, index) => index + 1));

  const real = createBoard();
  await real.connect();
  const match = matchAt(rig);
  rig.topOut();
  await eventually(() => expect(real.shown()[0]?.isClosed).toBe(true));
  expect(stateOf(real.run(250).shown()[0].match)).toEqual(stateOf(match));
  expect([real.shown()[0].state, real.run(300).shown()]).toEqual(["over", []]);
});

test("two games are shown side by side, through a kill of the host, to an old viewer and a new one", async () => {
  const board = createBoard();
  await board.connect();
  const rig = (await cabinet()).gather(null).press(0, "start start").moveTo(1, "sprint").press(1, "start start");
  rig.untilScreen("play", 1).press(1, "up").press(0, "left up").step(100);
  const before = (await board.catchUp(rig)).shown();
  expect(before.map(({ match }) => match.setup.mode)).toEqual(["marathon", "sprint"]);
  await host.kill();
  rig.press(0, "right up").press(1, "left up").step(100);
  await host.restart();
  await rig.press(0, "pause").press(1, "pause").saved();
  const latecomer = createBoard();
  for (const each of [board, latecomer]) {
    await each.connect();
    const states = each
      .run(300)
      .shown()
      .map(({ match }) => stateOf(match));
    expect(states).toEqual([0, 1].map((station) => stateOf(matchAt(rig, station))));
  }
  expect(board.shown()[0]).toBe(before[0]);
  expect(board.draw(390, 600).text).toEqual(expect.arrayContaining(["MARATHON", "40 LINES"]));
});

test("a game that is set aside gives way to the challenger's match, and comes back", async () => {
  const board = createBoard();
  await board.connect();
  const modes = async () => (await board.catchUp(rig)).shown().map(({ match }) => match.setup.mode);
  const rig = (await cabinet()).play().press(0, "left up up").step(60).press(1, "start");
  expect(await modes()).toEqual(["marathon"]);
  await board.catchUp(rig.press(0, "start"));
  rig.confirm(0, 2).confirm(1).untilScreen("play").step(60);
  expect(await modes()).toEqual(["versus"]);
  await board.catchUp(rig.topOut(0).until(() => rig.view().mode === "marathon" && rig.screen() === "paused"));
  rig.press(0, "start").untilScreen("play").press(0, "up").step(60).press(0, "pause");
  expect(await modes()).toEqual(["marathon"]);
  expect(stateOf(board.shown()[0].match)).toEqual(stateOf(matchAt(rig)));
});

test("a game that is continued goes on from where its time ran out", async () => {
  const board = createBoard();
  await board.connect();
  const rig = (await cabinet()).play();
  rig.until(() => rig.press(0, "left right").step(56).screen() !== "play");
  await board.catchUp(rig);
  rig.until(() => rig.confirm().screen() === "countdown", 10);
  await board.catchUp(rig.untilScreen("play").press(0, "up").step(45).press(0, "pause"));
  const [, continued] = rig.entriesOf("game-opened");
  expect([continued.from > 0, board.shown().map(({ game }) => game.id)]).toEqual([true, [continued.game]]);
  expect(stateOf(board.shown()[0].match)).toEqual(stateOf(matchAt(rig)));
});

test("a game whose inputs have gone back, as after a restore from a backup, is played again from its start", async () => {
  const [{ setup, stations }] = (await cabinet()).play().entriesOf("game-opened");
  const board = createBoard();
  const tell = (...inputs) => {
    board.hear({
      type: "games",
      games: [{ id: "g", setup, stations, tournament: null, inputs: [inputs], quietMs: 0 }],
    });
    return board.run(200).shown()[0].match.replay().players[0].inputs;
  };
  tell([20, 0], [30, Button.left]);
  expect(tell([20, 0], [40, Button.left], [5, 0])).toEqual([
    [20, ""],
    [40, "left"],
    [5, ""],
  ]);
  expect(tell([20, 0], [10, Button.left], [60, Button.right])).toEqual([
    [20, ""],
    [10, "left"],
    [60, "right"],
  ]);
});
