import { nextQueue } from "../engine/game.ts";
import { waitingGarbage } from "../engine/garbage.ts";
import { hashGames } from "../engine/hash.ts";
import { formatMatrix } from "../engine/matrix.ts";
import { cellsOf } from "../engine/piece.ts";
import type { Game } from "../engine/state.ts";
import { LETTERS } from "../engine/tetrimino.ts";
import { TowerMatch } from "../games/tower/match.ts";
import { scoreOf } from "../games/tower/rules/game.ts";
import { formatTower } from "../games/tower/rules/tower.ts";
import { VersusMatch } from "../games/versus/match.ts";
import { balanceOf } from "./money/till.ts";
import { itemsOf } from "./service/items.ts";
import type { ServiceMenu } from "./service/menu.ts";
import type { Cabinet, Play, Station } from "./state.ts";

// What `window.stackade.inspect()` shows of the cabinet. Tools outside the project read it: add names, never change one.

type Facts = Record<string, unknown>;

export interface CabinetView {
  tick: number;
  credits: number;
  stations: (Facts & { screen: string })[];
  attract: Facts | null;
  service: Facts | null;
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

/** What a player at the table can see. */
function towerFacts({ game, chairs, phase }: TowerMatch, own: number): Facts {
  const seats = game.seats.map((seat, index) => {
    const { flipped, ready, hand } = chairs[index]!;
    const { minos, held, out, claims } = seat;
    const aim = hand && {
      rotation: hand.rotation,
      column: hand.column,
      minoColumn: hand.minoColumn,
      minos: [...hand.minos],
      askingHold: hand.askingHold,
    };
    const tower = formatTower(seat.tower);
    return {
      ...scoreOf(game, seat),
      tower,
      flipped,
      ready,
      aim,
      minos,
      hold: LETTERS[held ?? -1] ?? null,
      out,
      claims: { ...claims },
    };
  });
  const dealt = phase !== "guide" && phase !== "ends";
  const [card = null, next = null] = dealt ? game.deck.slice(game.rounds).map((type) => LETTERS[type]) : [];
  const achievements = game.cards.map(({ id }) => id);
  const { score, rows: lines } = seats[own]!;
  const pieces = game.seats[own]!.tower.landed.filter(({ cells }) => cells.length > 1).length;
  return { score, lines, pieces, table: { phase, rounds: game.rounds, card, next, achievements, seats } };
}

function playFacts({ match, phase, winners }: Play, seat: number): Facts {
  const game = match.gameAt(seat);
  return {
    mode: match.setup.mode,
    seat,
    cpus: match.setup.seats.map(({ cpu }) => cpu),
    gameTick: match.tick,
    ...(game && gameFacts(game)),
    ...(match instanceof TowerMatch && towerFacts(match, seat)),
    ...(match instanceof VersusMatch && { wins: [...match.wins], round: match.phase }),
    ...(phase === "ending" && { winners: [...winners] }),
  };
}

function stationFacts({ screen, choices, streak }: Station): Facts & { screen: string } {
  switch (screen.name) {
    case "attract":
      return { screen: "attract" };
    case "select":
      return { screen: "select", page: screen.page, mode: choices.mode };
    case "lobby":
      return { screen: "lobby", mode: choices.mode };
    case "game": {
      const { phase } = screen.play;
      return { screen: phase === "ending" ? "play" : phase, ...playFacts(screen.play, screen.seat) };
    }
    case "result":
      return { screen: "result", ...playFacts(screen.play, screen.seat), streak };
    case "initials":
      return {
        screen: "initials",
        ...playFacts(screen.result.play, screen.result.seat),
        letters: screen.letters.join(""),
      };
  }
}

function serviceFacts(cabinet: Cabinet, menu: ServiceMenu): Facts {
  const page = menu.pages.at(-1)!;
  const item = page.kind === "list" ? itemsOf(cabinet, menu, page)[page.row] : undefined;
  return {
    page: page.title,
    row: item?.label ?? null,
    value: item?.value ?? null,
    message: menu.message?.text ?? null,
  };
}

export function inspectCabinet(cabinet: Cabinet): CabinetView {
  const { tick, stations, attract, service } = cabinet;
  const cover = service !== null ? "service" : cabinet.noticeTicks > 0 ? "notice" : null;
  const demoGame = attract?.demo?.match.gameAt(0);
  return {
    tick,
    credits: stations.reduce((left, { reserved }) => left - reserved, balanceOf(cabinet)),
    stations: stations.map((station) => (cover === null ? stationFacts(station) : { screen: cover })),
    attract: attract && { page: attract.page, loops: attract.loops, demo: demoGame ? gameFacts(demoGame) : null },
    service: service && serviceFacts(cabinet, service),
  };
}
