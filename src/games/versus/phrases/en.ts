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
  strength: { label: "CPU", hint: "How well the CPU plays" },
  cpusAlone: {
    label: "RIVALS",
    hint: "Climb the ladder, or fight a crowd",
    value: (cpus: number) => (cpus === 1 ? "LADDER" : `${cpus} CPUS`),
  },
  cpus: {
    label: "ADD CPUS",
    hint: "CPUs who join the fight",
    value: (cpus: number) => (cpus === 0 ? "NONE" : String(cpus)),
  },
  tables: { ladder: "Ladder", streak: "Versus streaks", crowd: "Versus for a crowd", attack: "Versus, by attack" },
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
    knockOuts: "K.O.",
    handicap: "HANDICAP",
    roundWon: "ROUND WON",
    roundLost: "ROUND LOST",
    finalRound: "FINAL ROUND",
    round: byNumber((round) => `ROUND ${round}`),
    rung: byNumber((rung) => `${rung} OF ${CPU_STRENGTHS}`),
  },
  result: {
    rounds: "ROUNDS",
    place: "PLACE",
    time: "TIME",
    ladderComplete: "LADDER COMPLETE",
    roundsScore: (won: number, lost: number) => `${won} - ${lost}`,
    nextRival: byString((rival) => `NEXT: ${rival}`),
  },
};
