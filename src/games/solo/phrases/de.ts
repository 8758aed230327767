import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    marathon: {
      name: "Marathon",
      blurb: "Fünfzehn Level, immer schneller",
      help: [
        "Fülle Reihen mit Tetriminos, um sie abzubauen.",
        "Erreiche das Ziel, um aufzusteigen. Schaffe Level 15.",
        "Vier Reihen auf einmal mit dem I sind ein Tetris.",
      ],
    },
    sprint: {
      name: "40 Reihen",
      blurb: "Vierzig Reihen, so schnell es geht",
      help: [
        "Schaffe 40 Reihen auf Zeit, in fünf Minuten.",
        "Tetriminos fallen langsam: Hard Drop spart Zeit.",
        "Nur wer ins Ziel kommt, erhält einen Rang.",
      ],
    },
    ultra: {
      name: "Ultra",
      blurb: "Punkte sammeln, bis die Zeit abläuft",
      help: [
        "Hol so viele Punkte wie möglich, bevor die Uhr stoppt.",
        "Ein Tetris oder T-Spin zählt weit mehr als ein Single.",
        "Back-to-Back gibt die Hälfte obendrauf.",
      ],
    },
    cascade: {
      name: "Kaskade",
      blurb: "Lose Blöcke fallen und bilden Ketten",
      help: [
        "Nach einer Reihe fällt der Rest jedes Tetriminos von selbst.",
        "Füllt das weitere Reihen, entsteht eine Kette.",
        "Das zweite Glied zählt doppelt, das dritte dreifach, und so fort.",
      ],
    },
    master: {
      name: "Meister",
      blurb: "Verdiene einen Grad bis Level 999",
      help: [
        "Jeder Tetrimino und jede Reihe gibt ein Level. Über jeden Hunderter hilft nur eine Reihe.",
        "Ab Level 500 landen sie sofort: schiebe und drehe, bevor sie fest sind.",
        "Deine Punkte ergeben einen Grad, von 9 bis S9. Nur die Schnellsten werden GM.",
      ],
    },
  },
  level: { label: "LEVEL", hint: "Höhere Level: schneller, mehr Punkte" },
  readouts: {
    SCORE: "PUNKTE",
    LEVEL: "LEVEL",
    LINES: "REIHEN",
    TIME: "ZEIT",
    GOAL: "ZIEL",
    "LINES LEFT": "ÜBRIG",
    "10 LINES": "10 REIHEN",
    "20 LINES": "20 REIHEN",
    "30 LINES": "30 REIHEN",
    "40 LINES": "40 REIHEN",
    "TIME LEFT": "RESTZEIT",
    "BEST CHAIN": "MAX. KETTE",
    GRADE: "GRAD",
    "NEXT GRADE": "NÄCHSTER",
  },
};
