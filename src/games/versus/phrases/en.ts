import { versus } from "../../../engine/modes/versus.ts";
import { byNumber, byString } from "../../../ui/format.ts";
import { wordingOf } from "../../../ui/phrases/index.ts";

const RIVALS = ["ROOKIE", "REGULAR", "VETERAN", "EXPERT", "LEGEND"];

/** What only Versus says, in English. */
export const en = {
  listing: wordingOf(versus),
  /** By the engine's label. */
  readouts: { ATTACK: "ATTACK", LINES: "LINES", LEVEL: "LEVEL" },
  /** The CPU's name at each strength, weakest first. */
  rivals: RIVALS,
  lobby: {
    invitation: byString((player) => `${player} CHALLENGES YOU`),
    playCpu: "PLAY THE CPU",
    rivalChoosing: "Your rival is getting ready.",
    queued: "You are the next challenger. The match begins when a player is free.",
    open: "Another player can press Start to join. If nobody does, you play the CPU.",
  },
  board: {
    wins: "WINS",
    streak: "STREAK",
    handicap: "HANDICAP",
    roundWon: "ROUND WON",
    roundLost: "ROUND LOST",
    finalRound: "FINAL ROUND",
    round: byNumber((round) => `ROUND ${round}`),
    rung: byNumber((rung) => `${rung} OF ${RIVALS.length}`),
  },
  result: {
    rounds: "ROUNDS",
    ladderComplete: "LADDER COMPLETE",
    nextMatch: "NEXT MATCH",
    stayOn: "STAY ON FREE",
    rematch: "REMATCH",
    roundsScore: (won: number, lost: number) => `${won} - ${lost}`,
    streak: byNumber((wins) => `${wins} WINS IN A ROW`),
    nextRival: byNumber((strength) => `NEXT: ${RIVALS[strength - 1]}`),
  },
};
