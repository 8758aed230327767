import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    together: {
      name: "Zusammen",
      blurb: "Zwei Spieler, eine Matrix, ein Ergebnis",
      help: [
        "Füllt Reihen Seite an Seite. Eure Tetriminos blockieren sich nicht.",
        "Eine gemeinsam gefüllte Reihe zählt mehr.",
        "Zwei oder mehr Reihen auf einmal bringen Zeit. Oben anstoßen kostet Zeit.",
      ],
    },
    easy: {
      name: "Leicht",
      blurb: "Neu hier? Langsam, mit Tipps, kein Game Over",
      help: [
        "Fülle eine Reihe von Wand zu Wand, und sie verschwindet.",
        "Unsicher? Warte, und Sterne zeigen einen guten Platz.",
        "Du hast zwei Minuten. Zwei oder mehr Reihen auf einmal bringen mehr.",
      ],
    },
  },
  partner: row("PARTNER", "Die Bestenliste ist für zwei Menschen"),
  readouts: { SCORE: "PUNKTE", LINES: "REIHEN", LEVEL: "LEVEL", TIME: "ZEIT" },
  timeChange: "{seconds} S",
  allTimeWon: "MAXIMUM",
  cpuMark: "C",
  sharedLine: "TEAMWORK",
  topOut: "ÜBERLAUF",
  freshStart: "VON VORN!",
  result: {
    sharedLines: "GEMEINSAME REIHEN",
    timeWon: "BONUSZEIT",
    topOuts: "ÜBERLÄUFE",
    placed: "TETRIMINOS GESETZT",
    team: "GUTES TEAM!",
    praise: ["GUT GEMACHT!", "SCHÖN!", "KLASSE!", "SPITZE!", "SUPERSTAR!"],
  },
};
