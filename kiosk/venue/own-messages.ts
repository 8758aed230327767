import { tablesInUse, tablesOfTheWeek } from "../../src/config/house-rules.ts";
import type { Config } from "../../src/config/schema.ts";
import type { Alert } from "../../src/protocol/messages.ts";
import { membersOf } from "../../src/protocol/score-lists.ts";
import { auditOf } from "../books/audit.ts";
import { momentOf } from "../books/calendar.ts";
import { bestScores, claimOf } from "../books/scores.ts";
import type { Store } from "../books/store.ts";
import type { OwnScores } from "./client.ts";
import { type Claim, hashOf, MOST_FAULTS, MOST_REPLAY_BYTES, type TotalsMessage } from "./messages.ts";

// What a cabinet tells the venue, from its books. `store` is null where it has none.

/** The parts of a score that never change, by its id, so that each replay is unpacked and hashed only once. */
export type Unpacked = Map<string, Pick<Claim, "day" | "seat" | "replay"> & { text: string }>;

function unpack(store: Store, id: string): NonNullable<ReturnType<Unpacked["get"]>> {
  const { seat, replay } = claimOf(store, id)!;
  const { day } = store.get<{ day: string }>("SELECT day FROM scores WHERE id = ?", id)!;
  const text = JSON.stringify(replay);
  return { day, seat, replay: hashOf(text), text };
}

export function ownScores(store: Store | null, config: Config, unpacked: Unpacked): OwnScores {
  const before = new Map(unpacked);
  const replays = new Map<string, string>();
  unpacked.clear();

  function claimsIn(store: Store, key: string): Claim[] {
    return bestScores(store, key, null).flatMap(({ id, initials: team, merit, value }) => {
      unpacked.set(id, before.get(id) ?? unpack(store, id));
      const { text, ...rest } = unpacked.get(id)!;
      if (text.length > MOST_REPLAY_BYTES) return [];
      replays.set(rest.replay, text);
      const [initials = "", ...partners] = membersOf(team);
      return [{ initials, ...(partners.length > 0 && { partners }), merit, value, ...rest }];
    });
  }

  const tables = (store === null ? tablesInUse(config, true) : tablesOfTheWeek(config)).map(({ key }) => ({
    key,
    scores: store === null ? [] : claimsIn(store, key),
  }));
  const scores = { format: 1, name: config.cabinet.name, tables } as const;
  return { scores, replays, blockedInitials: config.scores.blockedInitials };
}

export function ownTotals(store: Store | null, config: Config, alerts: readonly Alert[], now: number): TotalsMessage {
  const audit = store && auditOf(store, now);
  const nothing = { coins: 0, cash: 0, plays: 0 };
  const { coins, cash, plays } = audit?.lifetime ?? nothing;
  const faults = [
    ...alerts.map(({ code, text }) => ({ code, detail: text.slice(0, 500) })),
    ...(audit?.deadSwitches ?? []).map(({ station, button, games }) => ({
      code: "dead-switch",
      detail: `Station ${station + 1} ${button} has not been used in ${games} games.`,
    })),
    // An alert has a line in the log as well.
    ...(audit?.faults ?? [])
      .filter(({ detail }) => !alerts.some(({ text }) => text.startsWith(detail)))
      .map(({ at, code, detail }) => ({ code, detail: `${at} ${detail}` })),
  ];
  const { dayStartsAt } = config.books;
  return {
    format: 1,
    name: config.cabinet.name,
    currency: config.coins.currency,
    decimals: config.coins.decimals,
    day: momentOf(now, dayStartsAt).day,
    dayStartsAt,
    today: audit?.today ?? nothing,
    lifetime: { coins, cash, plays },
    openFaults: faults.length,
    faults: faults.slice(0, MOST_FAULTS),
  };
}
