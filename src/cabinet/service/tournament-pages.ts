import { type BracketMatch, isReady, undoneWith } from "../../protocol/bracket.ts";
import { FEWEST_PLAYERS, type Tournament } from "../../protocol/entries.ts";
import { sumOf } from "../../protocol/wallets.ts";
import type { RowWords } from "../../ui/phrases/phrase.ts";
import type { Machine } from "../machine.ts";
import { isNobodyThere } from "../party/party.ts";
import { hasTwoStations } from "../tournament/call.ts";
import { entryPrice } from "../tournament/entry.ts";
import { dropMatch } from "../tournament/match.ts";
import {
  abandonTournament,
  bringForward,
  finish,
  makeDraw,
  markNoShow,
  openEntries,
  tournamentMode,
  undoResult,
  withdraw,
} from "../tournament/operator.ts";
import { pastTournamentsItem, resultRow } from "./history-pages.ts";
import { confirmed, showMessage, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { setting } from "./setting-items.ts";

const named = (initials: string | null): string => initials!.trim();

/** A line that asks first, and then closes the menu, since what it does is to be seen on the players' screen. */
function leaving(cabinet: Machine, menu: ServiceMenu, row: RowWords, act: () => void): Item {
  return confirmed(cabinet, menu, row, () => {
    act();
    menu.pages.length = 0;
  });
}

/** A line that cannot be taken now, and says why. */
function refused(cabinet: Machine, menu: ServiceMenu, { label }: RowWords, why: string): Item {
  return { label, hint: why, choose: () => showMessage(cabinet, menu, why, false) };
}

function settingItems(cabinet: Machine, menu: ServiceMenu, ...keys: string[]): Item[] {
  return keys
    .filter((key) => key !== "price" || cabinet.takesMoney)
    .map((key) => setting(cabinet, menu, ["tournament", key]));
}

function openItem(cabinet: Machine, menu: ServiceMenu): Item {
  const { tournaments } = cabinet;
  const words = cabinet.phrases.service.tournament;
  const row = words.open(entryPrice(tournaments));
  if (!hasTwoStations(tournaments)) return refused(cabinet, menu, row, words.needsTwoStations);
  if (tournamentMode(tournaments) === undefined) return refused(cabinet, menu, row, words.needsDuel);
  const hint = isNobodyThere(cabinet.party) ? row.hint : words.afterTheGame;
  return leaving(cabinet, menu, { ...row, hint }, () => openEntries(tournaments));
}

const playerItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.tournament;
  return cabinet.tournaments.current!.players.toReversed().map((player) =>
    confirmed(cabinet, menu, words.remove(named(player.initials), player.credits), () => {
      withdraw(cabinet.tournaments, player);
      showMessage(cabinet, menu, words.removed(named(player.initials)));
    }),
  );
};

/** Until a match has a result nobody has had anything for their fee, so it cannot be kept. */
function abandonItems(cabinet: Machine, menu: ServiceMenu, { players, results }: Tournament): Item[] {
  const words = cabinet.phrases.service.tournament;
  const fees = sumOf(players);
  const item = (row: RowWords, givesBack: boolean): Item =>
    leaving(cabinet, menu, row, () => abandonTournament(cabinet.tournaments, givesBack));
  if (fees === 0) return [item(words.abandon, false)];
  return [item(words.abandonAndRefund(fees), true), ...(results.length > 0 ? [item(words.abandonAndKeep, false)] : [])];
}

function entryItems(cabinet: Machine, menu: ServiceMenu, tournament: Tournament): Item[] {
  const words = cabinet.phrases.service.tournament;
  const count = tournament.players.length;
  const matches = cabinet.config.tournament.format === "single" ? count - 1 : 2 * count - 2;
  const isEntering = cabinet.tournaments.desks.some(({ form }) => form !== null);
  const draw = { ...words.draw(count, matches), ...(isEntering && { hint: words.stillEntering }) };
  return [
    count < FEWEST_PLAYERS
      ? refused(cabinet, menu, draw, words.tooFew(count, FEWEST_PLAYERS))
      : leaving(cabinet, menu, draw, () => makeDraw(cabinet.tournaments)),
    { ...submenu(menu, words.players, playerItems), value: { figure: count, format: "number" } },
    ...settingItems(cabinet, menu, "format", "price", "bestOf", "finalBestOf"),
    ...abandonItems(cabinet, menu, tournament),
  ];
}

/** Newest first. After an undo the next result is under the cursor, so the menu closes. */
const undoItems: Items = (cabinet, menu) => {
  const { tournaments, phrases } = cabinet;
  const bracket = tournaments.bracket!;
  const played = tournaments.record!.results.flatMap(({ match }) => bracket.matches.filter(({ id }) => id === match));
  return played.toReversed().map((match): Item => {
    const { winner, loser } = match.result!;
    const later = undoneWith(bracket, match.id).length - 1;
    const { choose } = leaving(cabinet, menu, phrases.service.tournament.undo(named(winner), named(loser), later), () =>
      undoResult(tournaments, match),
    );
    return { ...resultRow(phrases, bracket, match), choose };
  });
};

function waitingMatches({ tournaments: { bracket } }: Machine): BracketMatch[] {
  return bracket!.matches.filter((match) => isReady(match) && match !== bracket!.up);
}

const forwardItems: Items = (cabinet, menu) =>
  waitingMatches(cabinet).map((match) => {
    const [one, other] = match.slots.map(({ player }) => named(player));
    const row = cabinet.phrases.service.tournament.forward(one!, other!);
    return leaving(cabinet, menu, row, () => bringForward(cabinet.tournaments, match));
  });

function undoItem(cabinet: Machine, menu: ServiceMenu): Item[] {
  const { record } = cabinet.tournaments;
  const canUndo = record !== null && record.state !== "abandoned" && record.results.length > 0;
  return canUndo ? [submenu(menu, cabinet.phrases.service.tournament.results, undoItems)] : [];
}

function playItems(cabinet: Machine, menu: ServiceMenu, tournament: Tournament, up: BracketMatch): Item[] {
  const { tournaments } = cabinet;
  const words = cabinet.phrases.service.tournament;
  const names = up.slots.map(({ player }) => named(player));
  const isPlaying = tournaments.session !== null && tournaments.session.phase !== "ending";
  return [
    ...names.map((name, slot) =>
      leaving(cabinet, menu, words.noShow(name, names[1 - slot]!), () => markNoShow(tournaments, slot)),
    ),
    ...undoItem(cabinet, menu),
    ...(isPlaying ? [leaving(cabinet, menu, words.restart, () => dropMatch(tournaments))] : []),
    ...(!isPlaying && waitingMatches(cabinet).length > 0 ? [submenu(menu, words.otherFirst, forwardItems)] : []),
    ...settingItems(cabinet, menu, "bestOf", "finalBestOf"),
    ...abandonItems(cabinet, menu, tournament),
  ];
}

const tournamentItems: Items = (cabinet, menu) => {
  const { current, bracket } = cabinet.tournaments;
  if (current === null)
    return [
      openItem(cabinet, menu),
      ...settingItems(cabinet, menu, "format", "price", "bestOf", "finalBestOf"),
      pastTournamentsItem(cabinet, menu),
      ...undoItem(cabinet, menu),
    ];
  if (current.state === "entry") return entryItems(cabinet, menu, current);
  if (bracket!.up !== null) return playItems(cabinet, menu, current, bracket!.up);
  const row = cabinet.phrases.service.tournament.finish(named(bracket!.champion));
  return [leaving(cabinet, menu, row, () => finish(cabinet.tournaments)), ...undoItem(cabinet, menu)];
};

export function tournamentItem(cabinet: Machine, menu: ServiceMenu): Item {
  const { service } = cabinet.phrases;
  const value = cabinet.tournaments.current === null ? "" : service.on;
  return { ...submenu(menu, service.tournament.page, tournamentItems), value };
}
