import { type ScoreLists, type ScoreRow, TABLE_LENGTH } from "./books.ts";

// Which scores a table shows. The page, the books and the venue all go by this.

const TEAM_JOINER = "+";
/** Stands for a member of a team who gave no initials. */
const NOBODY = "---";
const SMALLEST_TEAM = 2;

/** Each player's initials in a row, with "" for one who gave none. A team's row reads `ANN+BOB`. */
export function membersOf(initials: string): string[] {
  return initials.split(TEAM_JOINER).map((member) => (member === NOBODY ? "" : member));
}

/** The reverse of `membersOf`. */
export function joinMembers(members: readonly string[]): string {
  if (members.length === 1) return members[0]!;
  if (members.every((member) => member === "")) return "";
  return members.map((member) => member || NOBODY).join(TEAM_JOINER);
}

/** A row's initials once a player has entered theirs. `member` is their place in a team, if they are in one. */
export function withInitials(before: string, entered: string, member?: number): string {
  if (member === undefined) return entered;
  const members = membersOf(before);
  const length = Math.max(SMALLEST_TEAM, members.length, member + 1);
  return joinMembers(Array.from({ length }, (_, index) => (index === member ? entered : (members[index] ?? ""))));
}

/** Who a row belongs to, whichever side each member of a team stood. Null unless all have given initials. */
export function ownerOf(initials: string): string | null {
  const members = membersOf(initials);
  return members.some((member) => member.trim() === "") ? null : members.sort().join(TEAM_JOINER);
}

/** Of scores that are best first, those that a list shows: the best of each set of initials, and any without a name. */
export function shownRows<Row extends Pick<ScoreRow, "initials">>(scores: Iterable<Row>): Row[] {
  const owners = new Set<string | null>();
  const shown: Row[] = [];
  for (const score of scores) {
    const owner = ownerOf(score.initials);
    if (owner !== null && owners.has(owner)) continue;
    owners.add(owner);
    if (shown.push(score) === TABLE_LENGTH) break;
  }
  return shown;
}

/** A score, and the venue's day on which it was made, as YYYY-MM-DD. */
export interface DatedRow extends ScoreRow {
  readonly day: string;
}

/** A table's lists as they stand on a day, from all its scores, best first. */
export function listsOn(today: string, scores: readonly DatedRow[]): ScoreLists {
  const within = (prefix: string): ScoreRow[] =>
    shownRows(scores.filter(({ day }) => day.startsWith(prefix))).map(({ id, initials, merit, value }) => ({
      id,
      initials,
      merit,
      value,
    }));
  return { today: within(today), month: within(today.slice(0, "YYYY-MM".length)), allTime: within("") };
}
