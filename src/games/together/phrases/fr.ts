import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    together: {
      name: "Ensemble",
      blurb: "Deux joueurs, une Matrice, un score",
      help: [
        "Faites des lignes côte à côte. Vos Tétriminos se traversent.",
        "Une ligne faite à deux rapporte plus.",
        "Deux lignes ou plus d'un coup donnent du temps. Toucher le haut en coûte.",
      ],
    },
    easy: {
      name: "Facile",
      blurb: "Première fois\u00a0? Lent, guidé, et on ne perd pas",
      help: [
        "Remplissez une ligne d'un mur à l'autre\u00a0: elle s'efface.",
        "Un doute\u00a0? Attendez, des étoiles montrent où poser.",
        "Vous avez deux minutes. Deux lignes ou plus d'un coup en ajoutent.",
      ],
    },
  },
  partner: row("ÉQUIPIER", "Seules les équipes de deux humains sont classées"),
  readouts: { SCORE: "SCORE", LINES: "LIGNES", LEVEL: "NIVEAU", TIME: "TEMPS" },
  timeChange: "{seconds} S",
  allTimeWon: "GAIN MAX",
  cpuMark: "C",
  sharedLine: "EN ÉQUIPE",
  topOut: "DÉBORDÉ",
  freshStart: "ON REPART\u00a0!",
  result: {
    sharedLines: "LIGNES À DEUX",
    timeWon: "GAGNÉ",
    topOuts: "DÉBORDEMENTS",
    placed: "TÉTRIMINOS POSÉS",
    team: "BELLE ÉQUIPE\u00a0!",
    praise: ["BIEN JOUÉ\u00a0!", "JOLI\u00a0!", "SUPER\u00a0!", "GÉNIAL\u00a0!", "SUPERSTAR\u00a0!"],
  },
};
