import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listing: {
    name: "Versus",
    blurb: "Enterrez vos amis, ou défiez les CPU",
    help: [
      "Deux lignes ou plus d'un coup envoient des malus. Le dernier debout gagne.",
      "Tetris, T-Spin, Back-to-Back et combos en envoient plus.",
      "La jauge rouge annonce vos malus. Attaquez pour les parer.",
      "À trois ou quatre, vous ripostez, ou visez le meneur.",
    ],
  },
  readouts: { ATTACK: "ATTAQUE", LINES: "LIGNES", LEVEL: "NIVEAU" },
  handicap: {
    label: "HANDICAP",
    hint: "Moins de malus reçus. Pas de record",
    value: "{percent|0=NON|-{percent}\u00a0%}",
  },
  strength: row("CPU", "Le niveau du CPU"),
  cpusAlone: { label: "RIVAUX", hint: "Un par un, ou tous à la fois", value: "{count|1=ÉCHELLE|{count} CPU}" },
  cpus: { label: "CPU EN PLUS", hint: "Les CPU qui entrent dans la mêlée", value: "{count|0=AUCUN|{count}}" },
  tables: {
    ladder: { name: "Échelle", label: "ÉCHELON" },
    streak: { name: "Duels", label: "SÉRIE" },
    crowd: { name: "Mêlées", label: "K.O." },
    attack: { name: "Ancien Versus", label: "ATTAQUE" },
  },
  rivals: [
    { name: "PIP", greeting: "C'est à moi\u00a0?", won: "Gagné\u00a0? Gagné\u00a0!", lost: "Gloups." },
    { name: "DUSTY", greeting: "Du calme, étranger.", won: "Ça pique\u00a0?", lost: "Sapristi." },
    { name: "MINX", greeting: "Viens là, souris.", won: "Chat-perlipopette.", lost: "Encore huit vies." },
    { name: "NIMBUS", greeting: "Je vois tout.", won: "Comme prévu.", lost: "Hou, moi\u00a0?" },
    { name: "SOL", greeting: "Ça va chauffer.", won: "À genoux.", lost: "Éclipsé\u00a0!" },
  ],
  board: {
    wins: "VICT.",
    streak: "SÉRIE",
    knockOuts: "K.O.",
    by: "PAR {player}",
    against: "VS {rival}",
    credit: "+1 K.O.",
    place: "{place}",
    matchPoint: "BALLE DE MATCH",
    target: "CIBLE",
    payback: "RIPOSTE",
    atLeader: "MENEUR",
    targetRule: "Vous ripostez, ou visez le meneur",
    attack: "ATTAQUE {rows}",
    blocked: "PARÉ {rows}",
    handicap: "HANDICAP",
    roundWon: "MANCHE GAGNÉE",
    roundLost: "MANCHE PERDUE",
    finalRound: "LA BELLE",
    round: "MANCHE {round}",
    rung: "{rung} SUR {rungs}",
  },
  result: {
    rounds: "MANCHES",
    place: "PLACE",
    placeOf: "{place} SUR {players}",
    rung: "ÉCHELON {rung}",
    ladderComplete: "ÉCHELLE GRAVIE",
    nextRival: "SUIVANT\u00a0: {rival}",
  },
};
