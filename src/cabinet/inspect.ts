import { nextQueue } from "../engine/game.ts";
import { waitingGarbage } from "../engine/garbage.ts";
import { hashGames } from "../engine/hash.ts";
import { formatMatrix } from "../engine/matrix.ts";
import { cellsOf } from "../engine/piece.ts";
import type { Game } from "../engine/state.ts";
import { LETTERS } from "../engine/tetrimino.ts";
import { ENGLISH } from "../ui/phrases/index.ts";
import { rephrase } from "../ui/phrases/rephrase.ts";
import type { Menu, SelectScreen, Station } from "./party/station.ts";
import { itemsOf } from "./service/items.ts";
import { gridOf, keyAt } from "./service/key-grid.ts";
import type { Item, Page, ServiceMenu, Value } from "./service/menu.ts";
import { shownText } from "./service/text-entry.ts";
import type { Session } from "./session/session.ts";
import type { Cabinet } from "./state.ts";
import { tournamentFacts } from "./tournament/inspect.ts";

// What `window.stackade.inspect()` shows of the cabinet. Tools outside the project read it: add names, never change one.

type Facts = Record<string, unknown>;

export interface CabinetView {
  tick: number;
  credits: number;
  stations: (Facts & { screen: string })[];
  attract: Facts | null;
  /** The venue is shut, and everybody has gone. */
  closed: boolean;
  service: Facts | null;
  tournament: Facts | null;
}

function gameFacts(game: Game): Facts {
  const { piece } = game;
  const { type, rotation } = piece.shape;
  return {
    score: game.score,
    lines: game.lines,
    level: game.level,
    pieces: game.stats.pieces,
    over: game.over,
    matrix: formatMatrix(game.matrix),
    falling: game.inPlay ? { piece: LETTERS[type], rotation, cells: cellsOf(piece) } : null,
    next: nextQueue(game).map((next) => LETTERS[next]),
    hold: LETTERS[game.held] ?? null,
    garbage: waitingGarbage(game),
    hash: hashGames(game),
  };
}

function sessionFacts({ match, phase, winners, clock }: Session, seat: number): Facts {
  const game = match.gameAt(seat);
  return {
    mode: match.setup.mode,
    seat,
    cpus: match.setup.seats.map(({ cpu }) => cpu),
    gameTick: match.tick,
    ...(game && gameFacts(game)),
    ...match.inspect?.(seat),
    ...(clock && { playTicksLeft: clock.left }),
    ...(phase === "ending" && { winners: [...winners] }),
  };
}

function selectFacts(
  { page, mode, isOnApart, members }: Menu,
  { isExpert, isReady }: SelectScreen,
): Facts & { screen: string } {
  const party = members.map(({ index }) => index);
  if (page === "challenge") return { screen: "challenge", mode, party };
  return { screen: "select", page: isExpert ? "expert" : page, mode: isOnApart ? null : mode, party, ready: isReady };
}

function stationFacts({ screen, menu, streak }: Station): Facts & { screen: string } {
  switch (screen.name) {
    case "attract":
      return { screen: "attract" };
    case "select":
      return selectFacts(menu!, screen);
    case "game": {
      const { phase } = screen.session;
      return { screen: phase === "ending" ? "play" : phase, ...sessionFacts(screen.session, screen.seat) };
    }
    case "result":
      return { screen: "result", ...sessionFacts(screen.session, screen.seat), streak, offer: screen.offer };
    case "initials":
      return {
        screen: "initials",
        ...(screen.result === null
          ? { mode: screen.placing.mode }
          : sessionFacts(screen.result.session, screen.result.seat)),
        letters: screen.letters.join(""),
      };
  }
}

/** The line or the key under the cursor. */
function chosenIn(cabinet: Cabinet, menu: ServiceMenu, page: Page): Pick<Item, "label" | "value"> | undefined {
  if (page.kind === "text") return { label: keyAt(gridOf(cabinet, page), page.cursor).label, value: shownText(page) };
  return page.kind === "list" ? itemsOf(cabinet, menu, page)[page.row] : undefined;
}

/** In English, whatever is on the screen, so that a program can work the menu of any cabinet. */
function serviceFacts(cabinet: Cabinet, menu: ServiceMenu): Facts {
  const page = menu.pages.at(-1)!;
  const { phrases } = cabinet;
  const shown = chosenIn(cabinet, menu, page);
  let english = shown;
  try {
    cabinet.phrases = ENGLISH;
    if (phrases !== ENGLISH) english = chosenIn(cabinet, menu, page);
  } finally {
    cabinet.phrases = phrases;
  }
  // Some pages keep the words that they were opened with.
  const inEnglish = (text: Value | undefined, fresh = text): Value | null =>
    typeof text === "string" && fresh === text ? rephrase(text, phrases, ENGLISH) : (fresh ?? null);
  return {
    page: inEnglish(page.title),
    row: inEnglish(shown?.label, english?.label),
    value: page.kind === "text" ? english!.value : inEnglish(shown?.value, english?.value),
    message: inEnglish(menu.message?.text),
  };
}

export function inspectCabinet(cabinet: Cabinet): CabinetView {
  const { tick, till } = cabinet;
  const { stations } = cabinet.party;
  const attract = cabinet.attract.showing;
  const service = cabinet.service;
  const cover = service !== null ? "service" : cabinet.noticeTicks > 0 ? "notice" : null;
  const demoGame = attract?.demo?.match.gameAt(0);
  return {
    tick,
    credits: stations.reduce((left, { index }) => left - till.reservedAt(index), till.balance),
    stations: stations.map((station) => (cover === null ? stationFacts(station) : { screen: cover })),
    attract: attract && { page: attract.page, loops: attract.loops, demo: demoGame ? gameFacts(demoGame) : null },
    closed: cabinet.hours.isAsleep,
    service: service && serviceFacts(cabinet, service),
    tournament: tournamentFacts(cabinet.tournaments),
  };
}
