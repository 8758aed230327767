import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Ending } from "../engine/state.ts";
import { listingOf } from "./catalogue.ts";
import { type PlayerResult, playFalling } from "./common/replay.ts";
import type { FallingReplay, Replay, TowerReplay } from "./format.ts";
import { playTower, type TowerResult } from "./tower/replay.ts";

const ENDINGS: Record<Ending, string> = {
  goal: "reached the goal",
  time: "played until the time was up",
  "block-out": "ended by Block Out",
  "lock-out": "ended by Lock Out",
  "top-out": "ended by Top Out",
};

function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

function duration(ticks: number): string {
  const seconds = ticks / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
}

function playerLines({ score, lines, level, over, locks, matrix, readouts }: PlayerResult, seat: number): string[] {
  const figures = [
    counted(score, "point"),
    counted(lines, "line"),
    `level ${level}`,
    counted(locks.length, "Tetrimino"),
  ];
  // A readout in words, such as a grade, is not among the figures above.
  for (const [label, value] of Object.entries(readouts))
    if (typeof value === "string") figures.push(`${label.toLowerCase()} ${value}`);
  const ending = over === null ? "still playing" : ENDINGS[over];
  return [`Player ${seat + 1}: ${figures.join(", ")}; ${ending}`, ...matrix.map((row) => `  |${row}|`)];
}

function fallingLines(replay: FallingReplay): string[] {
  const { ticks, hash, players } = playFalling(replay);
  const standing = players.flatMap(({ over }, seat) => (over === null ? [seat] : []));
  const decided = replay.mode === "versus" && standing.length < players.length;
  return [
    `${duration(ticks)} (${counted(ticks, "tick")}), hash ${hash}`,
    ...players.flatMap(playerLines),
    ...(decided ? [standing.length === 0 ? "A draw" : `Player ${standing[0]! + 1} wins`] : []),
  ];
}

function seatLine({ score, rows, bonus, minos, out, claims }: TowerResult["players"][number], seat: number): string {
  const figures = [counted(score, "point"), counted(rows, "full row"), counted(bonus, "bonus icon")];
  const cards = Object.entries(claims).map(([card, points]) => `; ${card} for ${points}`);
  return `Seat ${seat + 1}: ${figures.join(", ")}, ${counted(minos, "Mino")} in hand${cards.join("")}${out ? "; out" : ""}`;
}

function towerLines(replay: TowerReplay): string[] {
  const { rounds, winners, players } = playTower(replay);
  const seats = winners.map((seat) => seat + 1).join(" and ");
  return [
    counted(rounds, "round"),
    ...players.map(seatLine),
    winners.length === 1 ? `Seat ${seats} wins` : `Seats ${seats} tie`,
  ];
}

/** Plays a replay, and says in a few lines how it went. Throws `IllegalTurn`. */
export function summarise(replay: Replay): string {
  const lines = replay.mode === "tower" ? towerLines(replay) : fallingLines(replay);
  return `${listingOf(replay.mode).name}, seed ${replay.seed}: ${lines.join("\n")}`;
}
