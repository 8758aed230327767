import { versus } from "../../../engine/modes/versus.ts";
import { byNumber, byString } from "../../../ui/format.ts";
import { wordingOf } from "../../../ui/phrases/index.ts";
import { CPU_STRENGTHS } from "../../kind.ts";

/** What only Versus says, in English. */
export const en = {
  listing: wordingOf(versus),
  /** By the engine's label. */
  readouts: { ATTACK: "ATTACK", LINES: "LINES", LEVEL: "LEVEL" },
  handicap: {
    label: "HANDICAP",
    hint: "Receive less garbage. No high score",
    value: (steps: number) => (steps === 0 ? "OFF" : `-${steps * 25}%`),
  },
  firstRung: { label: "CPU", hint: "Your first opponent if nobody joins" },
  lobby: {
    invitation: byString((player) => `${player} CHALLENGES YOU`),
    start: "PLAY THE CPU",
    explanation(members: number, timed: boolean): string {
      if (members > 1) return "Your rival is getting ready.";
      return timed
        ? "Another player can press Start to join. If nobody does, you play the CPU."
        : "You are the next challenger. The match begins when a player is free.";
    },
  },
  board: {
    wins: "WINS",
    streak: "STREAK",
    handicap: "HANDICAP",
    roundWon: "ROUND WON",
    roundLost: "ROUND LOST",
    finalRound: "FINAL ROUND",
    round: byNumber((round) => `ROUND ${round}`),
    rung: byNumber((rung) => `${rung} OF ${CPU_STRENGTHS}`),
  },
  result: {
    rounds: "ROUNDS",
    ladderComplete: "LADDER COMPLETE",
    roundsScore: (won: number, lost: number) => `${won} - ${lost}`,
    nextRival: byString((rival) => `NEXT: ${rival}`),
  },
};
