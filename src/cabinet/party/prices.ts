import { offeredModes } from "../../config/house-rules.ts";
import type { Config } from "../../config/schema.ts";
import { kindOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import { byNumber, byObject } from "../../ui/format.ts";
import type { Party, Station } from "./station.ts";
import { isAtResult } from "./station.ts";

// What a party can play, and who pays what for it.

export interface Shares {
  /** Credits, by member. */
  readonly owed: readonly number[];
  /** Those who cannot pay, and whom nobody pays for. */
  readonly short: readonly Station[];
}

/** Kept, since an idle station's invitation asks in every frame. */
const modesByPeople = byObject((config: Config) =>
  byNumber((people): readonly ModeId[] => offeredModes(config).filter((mode) => kindOf(mode).seats.max >= people)),
);

/** The offered modes that have a seat for each of so many people. */
export function modesFor({ context }: Party, people: number): readonly ModeId[] {
  return modesByPeople(context.config)(people);
}

/** Those who came first pay first. With two players on one credit, each who pays covers one more. */
export function sharesOf({ context, till }: Party, members: readonly Station[], mode: ModeId): Shares {
  const priceAt = ({ index }: Station): number => till.priceAt(index, mode);
  const isDuel = kindOf(mode).duel !== undefined && members.length > 1;
  const owing = members.filter(({ index, hasFreeDuel }) => !till.isFreeAt(index) && !(hasFreeDuel && isDuel));
  const seatsAPrice = context.config.coins.twoPlayersOneCredit ? 2 : 1;
  const payers: Station[] = [];
  for (const station of owing) {
    const sharesWallet = ({ index }: Station): boolean => till.walletOf(index) === till.walletOf(station.index);
    const held = members.filter(sharesWallet).reduce((sum, { index }) => sum + till.reservedAt(index), 0);
    const spoken = payers.filter(sharesWallet).reduce((sum, payer) => sum + priceAt(payer), 0);
    const left = till.creditsAt(station.index) + held - spoken;
    if (payers.length * seatsAPrice < owing.length && left >= priceAt(station)) payers.push(station);
  }
  return {
    owed: members.map((station) => (payers.includes(station) ? priceAt(station) : 0)),
    short: owing.filter((station) => !payers.includes(station)).slice(payers.length * (seatsAPrice - 1)),
  };
}

export function canPay(party: Party, members: readonly Station[], mode: ModeId): boolean {
  return sharesOf(party, members, mode).short.length === 0;
}

/** Sets each member's share aside, if all can pay. Gives those who cannot. */
export function holdShares(party: Party, members: readonly Station[], mode: ModeId): readonly Station[] {
  const { owed, short } = sharesOf(party, members, mode);
  if (short.length > 0) return short;
  for (const { index } of members) party.till.release(index);
  for (const [place, { index }] of members.entries()) party.till.reserve(index, owed[place]!);
  return short;
}

/** The first mode that these people can play and pay for, trying `preferred` before the rest. */
export function payableMode(party: Party, members: readonly Station[], preferred: ModeId): ModeId | undefined {
  const modes = modesFor(party, members.length);
  return [preferred, ...modes].find((mode) => modes.includes(mode) && canPay(party, members, mode));
}

/** A player keeps the prices that they came to through a menu or a result, whose timers set the limit, and no further. */
export function dropQuotes({ till, stations }: Party): void {
  for (let index = 0; index < stations.length; index++)
    if (stations[index]!.menu === null && !isAtResult(stations[index]!)) till.prices.dropQuote(index);
}
