import * as z from "zod";
import { isBlocked } from "../../src/cabinet/party/initials.ts";
import type { TableKey } from "../../src/games/kind.ts";
import { type ScoreRow, TABLE_LENGTH } from "../../src/protocol/books.ts";
import { joinMembers, ownerOf, shownRows } from "../../src/protocol/score-lists.ts";
import { printable } from "../terminal.ts";
import { type CabinetKey, type Claim, MOST_CABINETS, type ScoresMessage, scoresSchema } from "./messages.ts";
import { type Proof, proofSchema } from "./proof.ts";

/** A claim, and who makes it. */
export interface Listing extends Claim {
  readonly cabinet: CabinetKey;
  /** Counts up as listings are first heard of. Of two with one game, the later is a copy. */
  readonly heard: number;
}

export interface Ranking {
  readonly best: Listing[];
  /** Those that would be among the best, if their replays bore them out. */
  readonly unproven: Listing[];
  /** Those above the last of the best that their replays do not bear out. */
  readonly refused: Listing[];
}

/** What a cabinet remembers of the venue over a restart. */
export const cacheSchema = z.object({
  cabinets: z.array(z.tuple([z.string(), z.object({ scores: scoresSchema, heard: z.record(z.string(), z.int()) })])),
  proofs: z.array(z.tuple([z.string(), proofSchema])),
});

export type Cache = z.output<typeof cacheSchema>;
type CabinetScores = Cache["cabinets"][number][1];

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The same on every cabinet, whatever order it heard them in. */
function byRank(a: Listing, b: Listing): number {
  return b.merit - a.merit || compare(a.day, b.day) || compare(a.cabinet, b.cabinet);
}

function initialsOf({ initials, partners = [] }: Claim, blocked: readonly string[] | null = null): string {
  return joinMembers([initials, ...partners].map((member) => (blocked && isBlocked(member, blocked) ? "" : member)));
}

/** The listings that a table shows, one to a set of initials. */
function bestOf(listings: Iterable<Listing>): Listing[] {
  const rows = [...listings].sort(byRank).map((listing) => ({ listing, initials: initialsOf(listing) }));
  return shownRows(rows).map(({ listing }) => listing);
}

/** A cabinet's name with each blocked word struck out. A plain number, as in "Room 455", is not read as letters. */
export function shownName(name: string, blocked: readonly string[]): string {
  const text = printable(name).trim();
  if (isBlocked(text, blocked) && /\D/.test(text)) return "---";
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => (isBlocked(word, blocked) && /\D/.test(word) ? "---" : word));
}

export function replaysIn({ tables }: ScoresMessage): string[] {
  return tables.flatMap(({ scores }) => scores.map(({ replay }) => replay));
}

/** Every cabinet's latest scores, this one's too, merged into the venue's tables. */
export class Leaderboard {
  readonly #cabinets: Map<CabinetKey, CabinetScores>;
  /** By the replay's hash. */
  readonly proofs: Map<string, Proof>;
  #heard = 0;

  constructor({ cabinets, proofs }: Cache = { cabinets: [], proofs: [] }) {
    this.#cabinets = new Map(cabinets);
    this.proofs = new Map(proofs);
    for (const [, { heard }] of cabinets) this.#heard = Math.max(this.#heard, ...Object.values(heard));
  }

  /** Replaces all that a cabinet said before. Gives false if there is no room for another cabinet. */
  setScores(cabinet: CabinetKey, scores: ScoresMessage | null): boolean {
    const before = this.#cabinets.get(cabinet);
    const replays = scores === null ? [] : replaysIn(scores);
    if (scores === null || replays.length === 0) {
      this.#cabinets.delete(cabinet);
      return true;
    }
    if (before === undefined && this.#cabinets.size >= MOST_CABINETS) return false;
    const heard = Object.fromEntries(replays.map((replay) => [replay, before?.heard[replay] ?? ++this.#heard]));
    this.#cabinets.set(cabinet, { scores, heard });
    return true;
  }

  /** An unproven listing keeps a place open while `isComing` says that its replay may yet arrive. */
  rank(key: TableKey, isComing: (listing: Listing) => boolean): Ranking {
    const listings = [...this.#cabinets].flatMap(([cabinet, { scores, heard }]) => {
      const claims = scores.tables.find((table) => table.key === key)?.scores ?? [];
      return claims.map((claim): Listing => ({ ...claim, cabinet, heard: heard[claim.replay] ?? 0 }));
    });
    const byGame = new Map<string, Listing>();
    const unproven: Listing[] = [];
    const refused: Listing[] = [];
    /** Who has a row, and who may have once a replay arrives. A listing with no initials stands for itself. */
    const placed = new Set<string | Listing>();
    const placedOrComing = new Set<string | Listing>();
    let lastMerit = Infinity;
    for (const listing of listings.sort(byRank)) {
      const proof = this.proofs.get(listing.replay);
      const owner = ownerOf(initialsOf(listing)) ?? listing;
      const proven = proof?.[listing.seat];
      // Equals of the last place are looked at too, since one of them may be the original of a copy.
      const isWanted = placedOrComing.size < TABLE_LENGTH || listing.merit === lastMerit;
      if (isWanted) lastMerit = listing.merit;
      else if (placed.size >= TABLE_LENGTH) break;
      if (proof === undefined) {
        if (!isWanted) continue;
        unproven.push(listing);
        if (isComing(listing)) placedOrComing.add(owner);
      } else if (proven?.table !== key || proven.merit !== listing.merit || proven.value !== listing.value) {
        refused.push(listing);
      } else if (listing.heard < (byGame.get(proven.game)?.heard ?? Infinity)) {
        if (!byGame.has(proven.game)) for (const owners of [placed, placedOrComing]) owners.add(owner);
        byGame.set(proven.game, listing);
      }
    }
    return { best: bestOf(byGame.values()), unproven, refused };
  }

  /** Where two accounts give one name, each is shown with its account, so that neither can pass for the other. */
  #nameOf(cabinet: CabinetKey): string {
    const accountIn = (key: CabinetKey): string => key.split("/")[0]!;
    const asRead = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const { name } = this.#cabinets.get(cabinet)!.scores;
    const isShared = [...this.#cabinets].some(
      ([other, { scores }]) => accountIn(other) !== accountIn(cabinet) && asRead(scores.name) === asRead(name),
    );
    return isShared ? `${accountIn(cabinet)}: ${name}` : name;
  }

  rowsOf(best: readonly Listing[], blocked: readonly string[]): ScoreRow[] {
    return best.map((listing) => ({
      id: `${listing.replay}.${listing.seat}`,
      initials: initialsOf(listing, blocked),
      merit: listing.merit,
      value: listing.value,
      cabinet: shownName(this.#nameOf(listing.cabinet), blocked),
    }));
  }

  /** Drops the proofs that nobody needs any more, and gives what is worth remembering. */
  prune(): Cache {
    const listed = new Set([...this.#cabinets.values()].flatMap(({ scores }) => replaysIn(scores)));
    for (const replay of this.proofs.keys()) if (!listed.has(replay)) this.proofs.delete(replay);
    // A replay that proves nothing now may be one that a later release can play.
    return { cabinets: [...this.#cabinets], proofs: [...this.proofs].filter(([, proof]) => proof.length > 0) };
  }
}
