import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    marathon: {
      name: "Marathon",
      blurb: "Quinze niveaux, toujours plus rapides",
      help: [
        "Complétez des lignes avec les Tétriminos pour les effacer.",
        "Atteignez le but pour monter. Finissez le niveau 15 pour gagner.",
        "Quatre lignes d'un coup avec le I, c'est un Tetris.",
      ],
    },
    sprint: {
      name: "40 lignes",
      blurb: "Quarante lignes, le plus vite possible",
      help: [
        "Effacez 40 lignes contre la montre, en cinq minutes.",
        "Les Tétriminos sont lents\u00a0: la chute fait gagner du temps.",
        "Seule une course terminée est classée.",
      ],
    },
    ultra: {
      name: "Ultra",
      blurb: "Un maximum de points en temps limité",
      help: [
        "Marquez un maximum de points avant la fin du chrono.",
        "Un Tetris ou un T-Spin vaut bien plus qu'un Simple.",
        "En Back-to-Back, ils valent moitié plus.",
      ],
    },
    cascade: {
      name: "Cascade",
      blurb: "Les blocs libres tombent, et s'enchaînent",
      help: [
        "Après une ligne, les restes de chaque Tétrimino tombent seuls.",
        "S'ils remplissent d'autres lignes, c'est une chaîne.",
        "Le deuxième maillon compte double, le troisième triple, etc.",
      ],
    },
    master: {
      name: "Maître",
      blurb: "Gagnez un grade en visant le niveau 999",
      help: [
        "Chaque Tétrimino et chaque ligne donne un niveau. Seule une ligne passe la centaine.",
        "Dès le niveau 500, ils tombent d'un coup\u00a0: glissez et tournez avant la pose.",
        "Le score donne un grade, de 9 à S9. Seuls les plus rapides font GM.",
      ],
    },
  },
  level: { label: "NIVEAU", hint: "Plus haut : plus vite, et plus de points" },
  readouts: {
    SCORE: "SCORE",
    LEVEL: "NIVEAU",
    LINES: "LIGNES",
    TIME: "TEMPS",
    GOAL: "BUT",
    "LINES LEFT": "RESTE",
    "10 LINES": "10 LIGNES",
    "20 LINES": "20 LIGNES",
    "30 LINES": "30 LIGNES",
    "40 LINES": "40 LIGNES",
    "TIME LEFT": "CHRONO",
    "BEST CHAIN": "CHAÎNE MAX",
    GRADE: "GRADE",
    "NEXT GRADE": "PROCHAIN",
  },
};
