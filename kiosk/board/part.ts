import type { Config } from "../../src/config/schema.ts";
import { BOARD_BEAT_MS, BOARD_PATH, type BoardSettings, type BoardStatus } from "../../src/protocol/board.ts";
import { packedReplayOf } from "../books/scores.ts";
import type { Part, VenueReplays } from "../host/host.ts";
import { createListener } from "./listener.ts";
import { followGames } from "./live-games.ts";
import { type PageFiles, readPageFiles } from "./page-files.ts";
import { type BoardSource, createHandler, type ScoreReplay } from "./routes.ts";
import { keepStandings } from "./standings.ts";
import { encodeNews, Viewers } from "./viewers.ts";

/** Field by field, since the config also holds the PIN and a password. */
function boardSettingsOf(config: Config, { urls }: BoardStatus, build: string, isAsleep: boolean): BoardSettings {
  const { name, language } = config.cabinet;
  const { palette, accent, reducedMotion } = config.display;
  const own = Object.entries(config.phrases[language] ?? {}).filter(([phrase]) => !phrase.startsWith("service."));
  const display = { palette, accent, reducedMotion };
  return { name, language, wording: Object.fromEntries(own), display, url: urls[0] ?? null, build, isAsleep };
}

/** Serves the board on the cabinet's own port, and on the operator's address if there is one. */
export const serveBoard: Part = (host) => {
  const { books, events, log, server, settings } = host;
  const viewers = new Viewers();
  const standings = keepStandings(host, viewers);
  const onError = (error: unknown): void => log.error(error);
  const liveGames = books === null ? () => [] : followGames(books, (news) => viewers.tell(news), onError);
  let files: Promise<PageFiles> | undefined;
  let venueReplays: VenueReplays | undefined;
  let status: BoardStatus = { addresses: [], urls: [], problem: null };
  let build = "";
  let isAsleep = false;

  const settingsNews = (): Buffer =>
    encodeNews({ type: "settings", settings: boardSettingsOf(settings.config, status, build, isAsleep) });

  async function replayOf(id: string): Promise<ScoreReplay | null> {
    if (!standings.isVenueRow(id)) return books?.read((store) => packedReplayOf(store, id)) ?? null;
    const [hash, seat] = id.split(".");
    const bytes = await venueReplays?.(hash!);
    return bytes ? { bytes, seat: Number(seat) } : null;
  }

  const source: BoardSource = {
    files() {
      files ??= readPageFiles().catch((error) => {
        files = undefined;
        throw error;
      });
      return files;
    },
    openFeed(feed, built, isTv) {
      build = built;
      if (!viewers.makeRoom(settings.config.board.viewers, isTv))
        return void feed.end(Buffer.concat([settingsNews(), encodeNews({ type: "full" })]));
      // The standings first, since reading them may commit inputs, which must be in the games or follow them.
      const news = standings.news();
      viewers.add(feed, [settingsNews(), news, encodeNews({ type: "games", games: liveGames() })], isTv);
    },
    replay: replayOf,
    pastEvent: (id) => standings.pastEvent(id),
  };
  const handler = createHandler(source, onError);
  for (const path of [BOARD_PATH, `${BOARD_PATH}/*`])
    server.get(path, (request, reply) => handler(request.raw, reply.hijack().raw));

  function noteStatus(): void {
    const before = JSON.stringify(status);
    status = listener.status();
    if (JSON.stringify(status) === before) return;
    events.emit("news", { type: "board", status });
    viewers.tell(settingsNews());
    if (status.urls.length > 0) log.info({ urls: status.urls }, "The board is on the network");
  }

  const listener = createListener(handler, noteStatus, (problem, detail) => {
    console.error(detail);
    host.fault(`board-${problem}`, detail);
  });

  function followSettings(): void {
    listener.follow(settings.config.board);
    noteStatus();
  }

  let beating: NodeJS.Timeout | undefined;
  // Not sooner, or it could take the port that the cabinet itself is about to.
  events.once("listening", () => {
    followSettings();
    beating = setInterval(() => {
      viewers.beat();
      standings.watchDay();
      followSettings();
    }, BOARD_BEAT_MS);
  });
  events.on("config", ({ board }) => {
    if (beating !== undefined) followSettings();
    viewers.keepOnly(board.viewers);
    viewers.tell(settingsNews());
  });
  events.on("heartbeat", (beat) => {
    if (isAsleep === (beat.isAsleep ?? false)) return;
    isAsleep = !isAsleep;
    viewers.tell(settingsNews());
  });
  events.on("page", () => events.emit("news", { type: "board", status }));
  events.on("venue-replays", (replays) => {
    venueReplays = replays;
  });
  return () => {
    clearInterval(beating);
    standings.stop();
    viewers.keepOnly(0);
    listener.stop();
  };
};
