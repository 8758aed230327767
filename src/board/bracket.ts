import type { BoardTournament } from "../protocol/board.ts";
import { type Bracket, type BracketMatch, type BracketRound, bracketOf } from "../protocol/bracket.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { type Child, element, page } from "./dom.ts";

/** How many matches of two lines a TV has room for, one above another: in one tree, and in two. */
const TALLEST_TREE = 8;
const TALLEST_PAIR = 6;
/** A tree of more rounds than this has no room for their whole names. */
const MOST_NAMED_ROUNDS = 4;
/** Rounds and their matches, in the column beside a live game. */
const SIDE_LINES = 17;
const PODIUM_PLACES = 4;

/** Null for a match that is neither. */
function turnOf({ up, next }: Bracket, match: BracketMatch): "up" | "next" | null {
  return match === up ? "up" : match === next ? "next" : null;
}

function matchCard(phrases: Phrases, bracket: Bracket, match: BracketMatch): HTMLElement {
  const { slots, result } = match;
  const forfeit = result === null || result.how === "played" ? null : phrases.tournament.forfeits[result.how];
  const players = slots.map(({ player }) => {
    const outcome = result && (player === result.winner ? "won" : "lost");
    const rounds = forfeit === null ? result?.rounds?.[outcome === "won" ? 0 : 1] : undefined;
    const mark = rounds === undefined ? outcome === "lost" && forfeit !== null && "×" : phrases.format.number(rounds);
    return element(
      "div",
      { class: "slot", "data-player": player, "data-outcome": outcome, title: outcome === "lost" && forfeit },
      element("b", {}, player),
      element("span", {}, mark),
    );
  });
  return element("div", { class: "match", "data-turn": turnOf(bracket, match) }, ...players);
}

const isPlayed = ({ number }: BracketMatch): boolean => number !== null;

function shortName({ tournament }: Phrases, { name, round }: BracketRound): string {
  if (name === "winners-round" || name === "losers-round") return tournament.rounds.round(round);
  return tournament.rounds[name === "winners-final" || name === "losers-final" ? "final" : name](round);
}

/** A column for each round. A bye keeps its room, so that the lines between the rounds meet. */
function tree(phrases: Phrases, bracket: Bracket, all: readonly BracketRound[]): HTMLElement {
  const rounds = all.filter(({ matches, name }) => matches.some(isPlayed) && name !== "reset");
  const reset = all.find(({ name }) => name === "reset")?.matches[0];
  const cardOf = (match: BracketMatch): HTMLElement => {
    const card = matchCard(phrases, bracket, match);
    card.dataset.match = match.id;
    if (match.result !== null) card.dataset.winner = match.result.winner;
    return card;
  };
  const columns = rounds.map((round, index) => {
    const { matches, name } = round;
    const next = rounds[index + 1]?.matches.length;
    const cells = matches.map((match) =>
      element(
        "li",
        { class: isPlayed(match) ? "cell" : "cell bye" },
        isPlayed(match) && cardOf(match),
        name === "grand-final" && reset && cardOf(reset),
      ),
    );
    const title =
      rounds.length > MOST_NAMED_ROUNDS ? shortName(phrases, round) : phrases.tournament.rounds[name](round.round);
    const leads = next === undefined ? null : next < matches.length ? "together" : "straight";
    return element(
      "div",
      { class: matches.length > TALLEST_TREE ? "round long" : "round", "data-leads": leads },
      element("h3", {}, title),
      element("ol", {}, ...cells),
    );
  });
  const made = element("div", { class: "tree", "data-section": all[0]!.section }, ...columns);
  made.style.setProperty("--rows", String(rounds[0]!.matches.length));
  return made;
}

function rowsIn(trees: readonly HTMLElement[]): number {
  return trees.reduce((sum, { style }) => sum + Number(style.getPropertyValue("--rows")), 0);
}

/** One above another. A TV writes them as large as their rows allow. */
function stacked(...trees: HTMLElement[]): HTMLElement {
  const made = element("div", { class: "trees" }, ...trees);
  made.style.setProperty("--all-rows", String(rowsIn(trees)));
  return made;
}

/** Who is up and who is next, as far as they are known. */
function callsOf({ viewer, tournament }: Phrases, { up, next }: Bracket): Child[] {
  const call = (match: BracketMatch | null, turn: string, words: (one: string, other: string) => string): Child => {
    const [one, other] = match?.slots.map(({ player }) => player) ?? [];
    return one && other && element("span", { "data-call": turn }, words(one, other));
  };
  return [call(up, "up", viewer.now), call(next, "next", tournament.next)];
}

function podium({ tournament, format }: Phrases, { champion, places }: Bracket): HTMLElement {
  const others = places.filter(({ place }) => place > 1 && place <= PODIUM_PLACES);
  return element(
    "div",
    { class: "podium" },
    element("h3", {}, tournament.champion),
    element("p", { class: "champion" }, champion),
    element(
      "ol",
      {},
      ...others.map(({ player, place }) => element("li", {}, element("small", {}, format.rank(place)), player)),
    ),
  );
}

/** The record as `bracketOf` takes it. */
export function bracketFor({ players: _, ...tournament }: BoardTournament): Bracket {
  return bracketOf({ ...tournament, price: 0, players: [] });
}

function pagesOf(phrases: Phrases, tournament: BoardTournament): HTMLElement[] {
  const words = phrases.tournament;
  const { players, format, state, day } = tournament;
  const terms = words.terms(players.length, words.formats[format]);
  if (state === "entry") {
    const entered = players.map((player) => element("li", { "data-player": player }, player));
    const call = element("p", { class: "call" }, phrases.viewer.enter);
    return [page(words.title, terms, element("div", { class: "entrants" }, element("ol", {}, ...entered), call))];
  }
  const bracket = bracketFor(tournament);
  const aside = (): Child =>
    state === "play" && bracket.champion === null
      ? element("span", {}, ...callsOf(phrases, bracket))
      : phrases.format.date(day);
  const sides = [
    bracket.rounds.filter(({ section }) => section !== "losers"),
    bracket.rounds.filter(({ section }) => section === "losers"),
  ].filter(({ length }) => length > 0);
  const trees = sides.map((rounds) => tree(phrases, bracket, rounds));
  const fitsOne = sides.length === 1 || rowsIn(trees) <= TALLEST_PAIR;
  const names = [words.sections.winners, words.sections.losers];
  return [
    ...(bracket.champion === null ? [] : [page(words.title, aside(), podium(phrases, bracket))]),
    ...(fitsOne
      ? [page(words.title, aside(), stacked(...trees))]
      : trees.map((each, index) => page(names[index]!, aside(), stacked(each)))),
  ];
}

/** The entrants, or else any champion and then the bracket, on as many pages as a TV needs. */
export function tournamentPages(phrases: Phrases, tournament: BoardTournament): HTMLElement[] {
  const pages = pagesOf(phrases, tournament);
  const champion = pages[0]!.querySelector(".champion");
  champion?.setAttribute("data-champion", champion.textContent!);
  for (const { dataset } of pages) [dataset.tournament, dataset.state] = [tournament.id, tournament.state];
  return pages;
}

/** For the column beside a live match: the champion, or the rounds under way with as many before them as fit. */
export function roundCards(phrases: Phrases, tournament: BoardTournament): HTMLElement[] {
  const bracket = bracketFor(tournament);
  if (bracket.champion !== null) return [podium(phrases, bracket)];
  const isKnown = (match: BracketMatch): boolean => isPlayed(match) && match.slots.some(({ player }) => player);
  const rounds = bracket.rounds
    .map((round) => ({ ...round, matches: round.matches.filter(isKnown) }))
    .filter(({ matches }) => matches.length > 0);
  const linesIn = (some: readonly BracketRound[]): number =>
    some.reduce((sum, { matches }) => sum + 1 + matches.length, 0);
  while (linesIn(rounds) > SIDE_LINES) {
    const oldest = rounds.findIndex(({ matches }) => matches.every(({ result }) => result !== null));
    if (oldest < 0) break;
    rounds.splice(oldest, 1);
  }
  const cards: BracketRound[][] = [];
  for (const round of rounds) {
    if (cards.length === 0 || linesIn([...cards.at(-1)!, round]) > SIDE_LINES) cards.push([]);
    cards.at(-1)!.push(round);
  }
  const linesOf = ({ name, round, matches }: BracketRound): HTMLElement[] => [
    element("h3", {}, phrases.tournament.rounds[name](round)),
    ...matches.map((match) => matchCard(phrases, bracket, match)),
  ];
  return cards.map((card) =>
    element("div", { class: "rounds long" }, ...card.flatMap(linesOf), callsOf(phrases, bracket)[1]),
  );
}

/** A phone's trees scroll sideways. Each that is not where its viewer left it is brought to the match that is up. */
export function scrollTrees(within: HTMLElement, left: readonly number[]): void {
  for (const [index, each] of within.querySelectorAll<HTMLElement>(".tree").entries()) {
    const up = each.querySelector('[data-turn="up"]')?.getBoundingClientRect();
    const toUp = up === undefined ? 0 : up.x + up.width / 2 - window.innerWidth / 2;
    each.scrollLeft = left[index] || toUp;
  }
}
