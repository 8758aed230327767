import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listing: {
    name: "Versus",
    blurb: "Gegen Freunde oder gegen die CPU",
    help: [
      "Zwei oder mehr Reihen auf einmal senden Müll. Wer übrig bleibt, gewinnt.",
      "Tetris, T-Spin, Back-to-Back und Combos senden mehr.",
      "Der rote Balken ist Müll für dich. Greif an, um ihn abzuwehren.",
      "Zu dritt oder viert schlägst du zurück, sonst trifft es den Führenden.",
    ],
  },
  readouts: { ATTACK: "ANGRIFF", LINES: "REIHEN", LEVEL: "LEVEL" },
  handicap: {
    label: "HANDICAP",
    hint: "Weniger Müll für dich. Kein Rang",
    value: "{percent|0=AUS|-{percent}\u00a0%}",
  },
  strength: row("CPU", "Wie gut die CPU spielt"),
  cpusAlone: { label: "RIVALEN", hint: "Einer nach dem anderen, oder alle", value: "{count|1=LEITER|{count} CPUS}" },
  cpus: { label: "CPUS DAZU", hint: "CPUs, die mitkämpfen", value: "{count|0=KEINE|{count}}" },
  tables: {
    ladder: { name: "Leiter", label: "STUFE" },
    streak: { name: "Duelle", label: "SERIE" },
    crowd: { name: "Jeder gegen jeden", label: "K.O." },
    attack: { name: "Altes Versus", label: "ANGRIFF" },
  },
  rivals: [
    { name: "PIP", greeting: "Bin ich dran?", won: "Ich? Gewonnen!", lost: "Blubb." },
    { name: "DUSTY", greeting: "Nur die Ruhe, Fremder.", won: "Pikst's?", lost: "Verflixt." },
    { name: "MINX", greeting: "Komm her, Maus.", won: "Schnurr-fekt.", lost: "Noch sechs Leben." },
    { name: "NIMBUS", greeting: "Ich sehe alles.", won: "Wie erwartet.", lost: "Huhu, ich?" },
    { name: "SOL", greeting: "Spür die Hitze.", won: "Knie nieder.", lost: "Verfinstert!" },
  ],
  board: {
    wins: "SIEGE",
    streak: "SERIE",
    knockOuts: "K.O.",
    by: "VON {player}",
    against: "VS {rival}",
    credit: "+1 K.O.",
    place: "{place} PLATZ",
    matchPoint: "MATCHBALL",
    target: "ZIEL",
    payback: "KONTER",
    atLeader: "SPITZE",
    targetRule: "Du konterst, oder triffst die Spitze",
    attack: "ANGRIFF {rows}",
    blocked: "ABWEHR {rows}",
    handicap: "HANDICAP",
    roundWon: "RUNDENSIEG",
    roundLost: "RUNDE VERLOREN",
    finalRound: "LETZTE RUNDE",
    round: "RUNDE {round}",
    rung: "{rung} VON {rungs}",
  },
  result: {
    rounds: "RUNDEN",
    place: "PLATZ",
    placeOf: "{place} VON {players}",
    rung: "STUFE {rung}",
    ladderComplete: "LEITER GESCHAFFT",
    nextRival: "JETZT: {rival}",
  },
};
