import { createRig } from "../cabinet/rig.ts";

// Entries as a cabinet writes them. The game and the score are those of one real game of Marathon.

const played = createRig().coin().play().topOut();
const [OPENED] = played.entriesOf("game-opened");
const [SCORE] = played.entriesOf("score");
const ONE_CREDIT = [{ wallet: 0, credits: 1 }];

export function coin(more = {}) {
  return { type: "coin", slot: 0, value: 25, wallet: 0, bought: 1, bonus: 0, change: 0, towardsBonus: 0, ...more };
}

export function opened(game, more = {}) {
  return { ...OPENED, game, ...more };
}

export function inputs(game, ...runs) {
  return { type: "game-inputs", game, seats: [runs] };
}

export function closed(game, more = {}) {
  return { type: "game-closed", game, ticks: 600, pressed: [], ...more };
}

export function refunded(game) {
  return { type: "game-refunded", game, charges: ONE_CREDIT };
}

export function score(id, more = {}) {
  return { ...SCORE, id, ...more };
}

/** The balance that a span's totals imply. */
export function balanceOf({ bought, bonus, service, spent, cleared }) {
  return bought + bonus + service - spent - cleared;
}
