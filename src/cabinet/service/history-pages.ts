import { kindOf, MODE_IDS, tableNameOf } from "../../games/index.ts";
import { type Bracket, type BracketMatch, bracketOf, roundOf } from "../../protocol/bracket.ts";
import type { History, NightTable } from "../../protocol/history.ts";
import { type DatedTournament, feesKept } from "../../protocol/tournament.ts";
import { shownInitials } from "../../ui/format.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import type { RowWords } from "../../ui/phrases/phrase.ts";
import type { Machine } from "../machine.ts";
import { listPage, submenu } from "./items.ts";
import type { Item, ServiceMenu } from "./menu.ts";

// Tournaments and event nights that are over, which the host is asked for as each page opens.

function historyItem(cabinet: Machine, menu: ServiceMenu, row: RowWords, items: (history: History) => Item[]): Item {
  const { books } = cabinet.phrases.service;
  const choose = (): void => {
    cabinet.requests.push({ type: "history" });
    menu.pages.push(listPage(row.label, () => (menu.history ? items(menu.history) : [books.waiting])));
  };
  return { ...row, choose };
}

/** Who beat whom, with the round as its hint. */
export function resultRow({ tournament, service }: Phrases, bracket: Bracket, match: BracketMatch): Item {
  const { winner, loser, how, rounds } = match.result!;
  const { name, round } = roundOf(bracket, match);
  return {
    label: service.tournament.beat(winner.trim(), loser.trim()),
    value: how !== "played" ? tournament.forfeits[how] : rounds ? tournament.score(rounds[0], rounds[1]) : "",
    hint: tournament.rounds[name](round),
  };
}

function pastTournamentItems({ phrases }: Machine, menu: ServiceMenu, tournament: DatedTournament): Item[] {
  const words = phrases.service.tournament;
  const bracket = bracketOf(tournament);
  const results = (): Item[] =>
    bracket.matches
      .filter(({ result }) => result !== null)
      .map((match) => resultRow(phrases, bracket, match))
      .reverse();
  const placed = bracket.places.map(({ player }) => player);
  const unplaced = tournament.players.filter(({ initials }) => !placed.includes(initials));
  return [
    submenu(menu, words.matches, results),
    { ...words.fees, value: { figure: feesKept(tournament), format: "number" } },
    ...unplaced.map(({ initials }) => ({ label: initials.trim() })),
    ...bracket.places.map(({ player, place }) => ({ label: player.trim(), value: phrases.format.rank(place) })),
  ];
}

function pastTournamentItem(cabinet: Machine, menu: ServiceMenu, tournament: DatedTournament): Item {
  const { service, tournament: shown, format } = cabinet.phrases;
  const row = {
    label: format.date(tournament.day),
    hint: shown.terms(tournament.players.length, shown.formats[tournament.format]),
  };
  const value = bracketOf(tournament).champion?.trim() ?? service.tournament.unfinished;
  return { ...submenu(menu, row, () => pastTournamentItems(cabinet, menu, tournament)), value };
}

export function pastTournamentsItem(cabinet: Machine, menu: ServiceMenu): Item {
  return historyItem(cabinet, menu, cabinet.phrases.service.tournament.past, ({ tournaments }) =>
    tournaments.map((tournament) => pastTournamentItem(cabinet, menu, tournament)),
  );
}

function nightTableItem({ phrases }: Machine, menu: ServiceMenu, { key, mode, rows }: NightTable): Item {
  const format = kindOf(mode).scoreFormat(mode, key);
  const rowItems = (): Item[] =>
    rows.map(({ initials, value }, index) => ({
      label: phrases.service.tournament.placed(phrases.format.rank(index + 1), shownInitials(initials).trim()),
      value: { figure: value, format },
    }));
  return submenu(menu, { label: tableNameOf(mode, key, phrases).toUpperCase(), hint: "" }, rowItems);
}

export function pastNightsItem(cabinet: Machine, menu: ServiceMenu): Item {
  return historyItem(cabinet, menu, cabinet.phrases.service.tournament.pastNights, ({ nights }) =>
    nights.map(({ day, tables }) =>
      submenu(menu, { label: cabinet.phrases.format.date(day), hint: "" }, () =>
        tables.filter(({ mode }) => MODE_IDS.includes(mode)).map((table) => nightTableItem(cabinet, menu, table)),
      ),
    ),
  );
}
