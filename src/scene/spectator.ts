import { isInDanger } from "../games/common/danger.ts";
import { drawRibbon } from "../games/common/view/banners.ts";
import { drawBoard } from "../games/common/view/board.ts";
import { LONG_AGO, noteCues } from "../games/common/view/effects.ts";
import { createBoardState, enterWell, leaveWell, WELL_HEIGHT, WELL_WIDTH } from "../games/common/view/layout.ts";
import { wellBoxOf } from "../games/common/view/well-boxes.ts";
import type { BoardsLayout, Player } from "../games/game-view.ts";
import { listingOf } from "../games/index.ts";
import type { Match } from "../games/kind.ts";
import { viewOfMode } from "../games/views.ts";
import type { Colour, InstanceList, Metrics } from "../ui/draw-list.ts";
import { capitals } from "../ui/format.ts";
import {
  type Box,
  beginFrame,
  createPainter,
  type DisplaySettings,
  endFrame,
  enterSpace,
  type Look,
  narrowSpace,
  type Painter,
} from "../ui/painter.ts";
import { card } from "../ui/primitives.ts";
import { createBox, setBox, viewport } from "../ui/viewports.ts";
import { type BackdropState, createBackdropState, setBackdrop } from "./backdrop.ts";
import { createFaults, type Faults, guarded } from "./faults.ts";

// Matches as somebody away from the cabinet sees them: the games' own views, with no credits and no controls.

/** The width that a shared picture takes beside other games, in boards. */
const SHARED_WIDTH = 2;
/** The share of the picture's shorter side that is kept clear at each edge. */
const MARGIN = 0.012;

/** In `paused` and `seeking` the Tetriminos are put away, or a player could use the TV for time to think. */
export type WatchedState = "playing" | "paused" | "seeking" | "over";

export interface Watched {
  readonly match: Match;
  readonly players: readonly Player[];
  readonly state: WatchedState;
  /** By seat: the initials of any player who is known, and who is near the top. */
  readonly names: readonly string[];
  readonly inDanger: boolean[];
}

export interface Spectator {
  readonly painter: Painter;
  readonly faults: Faults;
  readonly backdrop: BackdropState;
  /** Effects are timed by it. Raise it sixty times a second. */
  tick: number;
}

const board = createBoardState();
const area = createBox();
const pane = createBox();
const seatBox = createBox();

export function createSpectator(metrics: Metrics): Spectator {
  return { painter: createPainter(metrics), faults: createFaults(), backdrop: createBackdropState(), tick: 0 };
}

/** `stations` has null for a CPU. */
export function watchedPlayers({ setup }: Match, stations: readonly (number | null)[]): Player[] {
  return setup.seats.map(({ cpu }, seat) => ({
    station: stations[seat] ?? null,
    legend: null,
    strength: cpu,
    streak: 0,
  }));
}

/** Call it after each tick of a match that is shown: it starts the effects of what has just happened. */
export function noteWatchedTick({ tick }: Spectator, { match, inDanger }: Watched): void {
  for (let seat = 0; seat < match.setup.seats.length; seat++) {
    const game = match.gameAt(seat);
    if (game === null) continue;
    noteCues(game, match.cues(seat), tick);
    inDanger[seat] = isInDanger(game, inDanger[seat] === true);
  }
}

/** How many boards' width a match wants. */
export function widthOf({ setup }: Match): number {
  return viewOfMode(setup.mode).layout.type === "shared" ? SHARED_WIDTH : setup.seats.length;
}

function inkAt({ theme }: Painter, players: readonly Player[], seat: number): Colour {
  const { station } = players[seat]!;
  if (station !== null) return theme.stations[station]!;
  let cpus = 0;
  for (let other = seat + 1; other < players.length; other++) if (players[other]!.station === null) cpus++;
  return theme.cpus[cpus]!;
}

function nameAt({ phrases }: Painter, { match, players, names }: Watched, seat: number): string {
  const { station, strength } = players[seat]!;
  if (names[seat]) return names[seat];
  if (players.length === 1) return capitals(listingOf(match.setup.mode, phrases).name);
  return station === null ? phrases.players.cpuName(Math.max(1, strength)) : phrases.players.name(station);
}

/** What is written across it, or "". A match that came to its own end has its own verdict. */
function ribbonOf({ phrases }: Painter, { match, state }: Watched): string {
  if (state === "paused") return phrases.pause.paused;
  return state === "over" && match.result() === null ? phrases.verdicts.gameOver : "";
}

const isPutAway = ({ state }: Watched): boolean => state === "paused" || state === "seeking";

function drawBoards(p: Painter, box: Box, watched: Watched, own: BoardsLayout<Match>): void {
  const { match, players, state, inDanger } = watched;
  const ribbon = ribbonOf(p, watched);
  // A board names its rivals in their colours, and theirs may not have been drawn yet.
  for (let seat = 0; seat < players.length; seat++) {
    const well = wellBoxOf(match.gameAt(seat)!);
    well.name = nameAt(p, watched, seat);
    well.ink = inkAt(p, players, seat);
    well.station = players[seat]!.station;
  }
  for (let seat = 0; seat < players.length; seat++) {
    board.name = nameAt(p, watched, seat);
    board.ink = inkAt(p, players, seat);
    board.inDanger = state === "playing" && inDanger[seat] === true;
    board.hidden = isPutAway(watched);
    board.quiet = ribbon !== "";
    const layout = drawBoard(p, viewport(box, seat, players.length, seatBox), match, seat, players[seat]!, board, own);
    if (ribbon === "") continue;
    enterWell(p, layout);
    drawRibbon(p, ribbon, board.ink, LONG_AGO);
    leaveWell(p, layout);
  }
  own.drawOver?.(p, box, match);
}

function drawWatched(p: Painter, box: Box, watched: Watched): void {
  const { layout } = viewOfMode(watched.match.setup.mode);
  if (layout.type === "boards") {
    drawBoards(p, box, watched, layout);
    return;
  }
  const ribbon = ribbonOf(p, watched);
  if (!isPutAway(watched)) {
    layout.enter(p, box, 0);
    layout.draw(p, watched.match, watched.players);
  }
  enterSpace(p, box, WELL_WIDTH + 60, WELL_HEIGHT + 60);
  narrowSpace(p, WELL_WIDTH, WELL_HEIGHT);
  if (isPutAway(watched)) card(p, 0, 0, WELL_WIDTH, WELL_HEIGHT, p.theme.accent);
  if (ribbon !== "") drawRibbon(p, ribbon, p.theme.accent, LONG_AGO);
}

/** Side by side, each by the width that it wants, unless the picture is upright. */
function paneOf(games: readonly Watched[], index: number): Box {
  if (area.width < area.height) return viewport(area, index, games.length, pane);
  let [before, total] = [0, 0];
  for (let other = 0; other < games.length; other++) {
    if (other === index) before = total;
    total += widthOf(games[other]!.match);
  }
  const unit = area.width / total;
  return setBox(pane, area.x + before * unit, area.y, widthOf(games[index]!.match) * unit, area.height);
}

export interface SpectatorFrame {
  readonly look: Look;
  readonly display: DisplaySettings;
  readonly stage: number;
  readonly width: number;
  readonly height: number;
}

export function drawSpectator(spectator: Spectator, games: readonly Watched[], frame: SpectatorFrame): InstanceList {
  const { painter, faults, backdrop, tick } = spectator;
  const { width, height } = frame;
  const margin = Math.round(MARGIN * Math.min(width, height));
  beginFrame(painter, frame.look, frame.display, width, height, tick);
  backdrop.stage = frame.stage;
  setBackdrop(painter, backdrop, null);
  setBox(area, margin, margin, width - 2 * margin, height - 2 * margin);
  for (let index = 0; index < games.length; index++)
    guarded(faults, "board", drawWatched, painter, paneOf(games, index), games[index]!, null);
  return endFrame(painter);
}
