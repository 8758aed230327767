import { TICK_MS } from "../platform/loop/pacing.ts";
import { loadFont } from "../platform/render/font.ts";
import type { BoardNews, BoardSettings, BoardTable, Standings } from "../protocol/board.ts";
import type { ScoreRow } from "../protocol/books.ts";
import type { Watched } from "../scene/spectator.ts";
import type { Look } from "../ui/painter.ts";
import { ENGLISH } from "../ui/phrases/index.ts";
import { STAGES } from "../ui/stages.ts";
import { byId, element } from "./dom.ts";
import { type FeedState, openFeed } from "./feed.ts";
import { addressForPhones } from "./invitation.ts";
import { type FollowedGame, LiveGames } from "./live-games.ts";
import { nameLiveGames, noteLiveGames } from "./live-panel.ts";
import { dressPage, logo, phrasesFor } from "./look.ts";
import { createMatchCanvas, type MatchCanvas } from "./match-canvas.ts";
import { Programme } from "./programme.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import { noteAbsence, runTv } from "./tv.ts";

/** A frame that comes later than this many ticks is not made up for. A live game catches up by itself. */
const MOST_TICKS_A_FRAME = 30;
const NOTE_EVERY_MS = 100;

const games = new LiveGames();
const programme = new Programme();
let settings: BoardSettings | null = null;
/** The latest settings, as text. They are in force once their language has loaded. */
let toldSettings = "";
let phrases = ENGLISH;
let standings: Standings | null = null;
let feedState: FeedState = "open";
let shown: FollowedGame[] = [];
let replay: ReplayViewer | null = null;
let canvas: MatchCanvas | null = null;
let dressed: { stage: number; look: Look } | null = null;
let [pagesTurned, tickedAt, notedAt] = [0, 0, 0];

function showNotice(): void {
  const { viewer } = phrases;
  const notices = { open: [], lost: [viewer.lost], full: [viewer.full, viewer.fullHint] }[feedState];
  byId("notice").replaceChildren(...notices.map((words) => element("p", {}, words)));
  document.body.dataset.feed = feedState;
}

function showStandings(): void {
  if (settings === null || standings === null) return;
  const watch = (table: BoardTable, row: ScoreRow): void => {
    replay ??= new ReplayViewer(phrases, table, row);
  };
  programme.update({ phrases, watch }, standings, addressForPhones(settings.url));
  nameLiveGames(phrases, shown, standings.tournament);
  notedAt = 0;
}

async function takeSettings(told: BoardSettings): Promise<void> {
  const text = JSON.stringify(told);
  if (text === toldSettings) return;
  // The cabinet has been updated, and may play games that this page does not know.
  if (settings !== null && told.build !== settings.build) return location.reload();
  toldSettings = text;
  const worded = await phrasesFor(told).catch(() => phrases);
  if (text !== toldSettings) return;
  [settings, phrases, dressed] = [told, worded, null];
  document.documentElement.lang = phrases.language;
  document.documentElement.classList.toggle("asleep", told.isAsleep);
  document.title = told.name || document.title;
  byId("brand").replaceChildren(logo(), element("h1", {}, told.name));
  showNotice();
  showStandings();
}

function hear(news: BoardNews): void {
  if (news.type === "settings") void takeSettings(news.settings);
  else if (news.type !== "standings") games.hear(news, performance.now());
  else if (JSON.stringify(news.standings) !== JSON.stringify(standings)) {
    standings = news.standings;
    showStandings();
  }
}

function noteShown(now: number): void {
  const before = shown;
  shown = games.shown(now);
  notedAt = now;
  if (shown.length !== before.length || shown.some((game, index) => game !== before[index])) {
    nameLiveGames(phrases, shown, standings?.tournament ?? null);
    programme.setLive(shown.length > 0);
  }
  noteLiveGames(shown);
}

const noteTick = (game: Watched): void => canvas?.noteTick(game);

function draw({ display }: BoardSettings): void {
  const isLive = replay === null && !byId("live").hidden;
  const watched = isLive ? shown : replay?.showing ? [replay.showing] : [];
  const match = watched[0]?.match;
  const stage = (match === undefined ? pagesTurned : (match.stage ?? match.setup.seed)) % STAGES.length;
  if (dressed?.stage !== stage) dressed = { stage, look: dressPage(stage, phrases, settings!) };
  if (match !== undefined) canvas?.draw(replay?.frame ?? byId("live-frame"), watched, { ...dressed, display });
}

function frame(): void {
  requestAnimationFrame(frame);
  const now = performance.now();
  const due = Math.floor((now - tickedAt) / TICK_MS);
  if (due === 0 || settings === null) return;
  tickedAt += due * TICK_MS;
  if (replay?.isOpen === false) replay = null;
  for (let left = Math.min(due, MOST_TICKS_A_FRAME); left > 0; left--) {
    canvas?.tick();
    games.step(now, noteTick);
    replay?.step(noteTick);
  }
  if (now - notedAt >= NOTE_EVERY_MS) noteShown(now);
  draw(settings);
}

runTv(programme, () => pagesTurned++);
openFeed(
  () => programme.isTv,
  hear,
  (state) => {
    if (state !== feedState) noteAbsence(state === "lost");
    feedState = state;
    showNotice();
  },
);
requestAnimationFrame(frame);
// Without it, the text is in the system's font.
await loadFont().catch(() => {});
// Last, so that a browser too old to draw still shows the tables.
canvas = createMatchCanvas();
