import { offeredModes } from "../../config/house-rules.ts";
import { shuffle } from "../../engine/random.ts";
import { kindOf, MODE_IDS } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import type { BracketMatch } from "../../protocol/bracket.ts";
import type { Charge, Entry, Tournament, TournamentPlayer } from "../../protocol/entries.ts";
import { sumOf } from "../../protocol/wallets.ts";
import { newId } from "../context.ts";
import { entryPrice, followSettings } from "./entry.ts";
import { dropMatch, isMatchStillUp } from "./match.ts";
import { follow, showScreen, type Tournaments, write } from "./state.ts";

// What the service menu can do to a tournament.

/** The first duel that is offered. A tournament does not need it to be, since nobody chooses it at select. */
export function tournamentMode({ context }: Tournaments): ModeId | undefined {
  return [...offeredModes(context.config), ...MODE_IDS].find((mode) => kindOf(mode).duel !== undefined);
}

export function openEntries(tournaments: Tournaments): void {
  const { context } = tournaments;
  const tournament: Tournament = {
    id: newId(context),
    mode: tournamentMode(tournaments)!,
    format: context.config.tournament.format,
    price: entryPrice(tournaments),
    state: "entry",
    players: [],
    draw: [],
    results: [],
    called: null,
  };
  tournaments.handling.clear();
  change(tournaments, { type: "tournament-set", tournament });
}

export function withdraw(tournaments: Tournaments, player: TournamentPlayer): void {
  const { id } = tournaments.current!;
  follow(tournaments, tournaments.party.till.refundEntries({ type: "tournament-withdrawn", id, player }));
}

export function makeDraw(tournaments: Tournaments): void {
  followSettings(tournaments);
  const { id, players } = tournaments.current!;
  const entered = players.map(({ initials }) => initials);
  change(tournaments, { type: "tournament-drawn", id, draw: shuffle(tournaments.context.random, entered) });
}

/** The player in one slot of the match that is up loses it. */
export function markNoShow(tournaments: Tournaments, slot: number): void {
  const { id: match, slots } = tournaments.bracket!.up!;
  const result = { match, winner: slots[1 - slot]!.player!, loser: slots[slot]!.player!, how: "no-show" as const };
  change(tournaments, { type: "tournament-result", id: tournaments.current!.id, result });
}

export function bringForward(tournaments: Tournaments, match: BracketMatch): void {
  change(tournaments, { type: "tournament-called", id: tournaments.current!.id, match: match.id });
}

/** It may be in a tournament that has finished, which is then on again. */
export function undoResult(tournaments: Tournaments, match: BracketMatch): void {
  change(tournaments, { type: "tournament-undone", id: tournaments.record!.id, match: match.id });
}

export function finish(tournaments: Tournaments): void {
  change(tournaments, { type: "tournament-finished", id: tournaments.current!.id });
}

/** All that its players paid, by wallet. */
function feesOf({ players }: Tournament): Charge[] {
  const paid = players.filter(({ credits }) => credits > 0);
  return [...new Set(paid.map(({ wallet }) => wallet))].map((wallet) => ({
    wallet,
    credits: sumOf(paid.filter((player) => player.wallet === wallet)),
  }));
}

export function abandonTournament(tournaments: Tournaments, givesBack: boolean): void {
  const tournament = tournaments.current!;
  const refunds = givesBack ? feesOf(tournament) : [];
  follow(
    tournaments,
    tournaments.party.till.refundEntries({ type: "tournament-abandoned", id: tournament.id, refunds }),
  );
  settle(tournaments);
}

function change(tournaments: Tournaments, entry: Entry): void {
  write(tournaments, entry);
  settle(tournaments);
}

/** A match that is being played goes on only if it is still the one that is up. */
function settle(tournaments: Tournaments): void {
  const { session, context } = tournaments;
  tournaments.touchedAt = context.tick;
  if (session === null) showScreen(tournaments, "waiting");
  else if (session.phase === "ending" || !isMatchStillUp(tournaments, session)) dropMatch(tournaments);
}
