import { versus } from "../../../engine/modes/versus.ts";
import { wordingOf } from "../../../ui/phrases/index.ts";
import { phrase } from "../../../ui/phrases/phrase.ts";
import { CPU_STRENGTHS } from "../../kind.ts";

/** What only Versus says, in English. */
export const en = {
  listing: wordingOf(versus),
  /** By the engine's label. */
  readouts: { ATTACK: "ATTACK", LINES: "LINES", LEVEL: "LEVEL" },
  handicap: {
    label: "HANDICAP",
    hint: "Receive less garbage. No high score",
    value: phrase("{percent|0=OFF|-{percent}%}", (steps: number) => ({ percent: steps * 25 })),
  },
  strength: { label: "CPU", hint: "How well the CPU plays" },
  cpusAlone: {
    label: "RIVALS",
    hint: "Climb the ladder, or fight a crowd",
    value: phrase("{count|1=LADDER|{count} CPUS}"),
  },
  cpus: {
    label: "ADD CPUS",
    hint: "CPUs who join the fight",
    value: phrase("{count|0=NONE|{count}}"),
  },
  tables: {
    ladder: { name: "Ladder", label: "RUNG" },
    streak: { name: "Versus duels", label: "STREAK" },
    crowd: { name: "Versus crowds", label: "K.O." },
    attack: { name: "Old Versus rounds", label: "ATTACK" },
  },
  /** By rung. What they say as a round begins, and once they have won or lost it. */
  rivals: [
    { name: "PIP", greeting: "Is it my go?", won: "I won? I won!", lost: "Glub." },
    { name: "DUSTY", greeting: "No hurry, stranger.", won: "Bit prickly?", lost: "Well, shoot." },
    { name: "MINX", greeting: "Come here, mouse.", won: "Purr-fect.", lost: "Eight lives left." },
    { name: "NIMBUS", greeting: "I see everything.", won: "As foreseen.", lost: "Who, me?" },
    { name: "SOL", greeting: "Feel the heat.", won: "Kneel.", lost: "Eclipsed!" },
  ],
  board: {
    wins: "WINS",
    streak: "STREAK",
    knockOuts: "K.O.",
    by: phrase("BY {player}"),
    against: phrase("VS {rival}"),
    credit: "+1 K.O.",
    place: phrase("{place} PLACE"),
    matchPoint: "MATCH POINT",
    /** Over the name of a crowd's target: at first, when hitting back, and otherwise. */
    target: "TARGET",
    payback: "HIT BACK",
    atLeader: "LEADER",
    targetRule: "Your attacks hit back, or hit the leader",
    attack: phrase("ATTACK {rows}"),
    blocked: phrase("BLOCKED {rows}"),
    handicap: "HANDICAP",
    roundWon: "ROUND WON",
    roundLost: "ROUND LOST",
    finalRound: "FINAL ROUND",
    round: phrase("ROUND {round}"),
    rung: phrase("{rung} OF {rungs}", (rung: number) => ({ rung, rungs: CPU_STRENGTHS })),
  },
  result: {
    rounds: "ROUNDS",
    place: "PLACE",
    placeOf: phrase("{place} OF {players}"),
    rung: phrase("RUNG {rung}"),
    ladderComplete: "LADDER COMPLETE",
    roundsScore: phrase("{won} - {lost}"),
    nextRival: phrase("NEXT: {rival}"),
  },
};
