import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listing: {
    name: "Versus",
    blurb: "Entierra a tus amigos, o reta a la CPU",
    help: [
      "Dos o más líneas a la vez envían basura. Gana el último en pie.",
      "Tetris, T-Spin, Back-to-Back y combos envían más.",
      "La barra roja es basura en camino. Ataca para anularla.",
      "Con tres o cuatro, devuelves el golpe o atacas al líder.",
    ],
  },
  readouts: { ATTACK: "ATAQUE", LINES: "LÍNEAS", LEVEL: "NIVEL" },
  handicap: {
    label: "VENTAJA",
    hint: "Recibes menos basura. Sin récord",
    value: "{percent|0=NO|-{percent}\u00a0%}",
  },
  strength: row("CPU", "Lo bien que juega la CPU"),
  cpusAlone: { label: "RIVALES", hint: "De uno en uno, o todos a la vez", value: "{count|1=ESCALERA|{count} CPU}" },
  cpus: { label: "AÑADIR CPU", hint: "Las CPU que se suman a la pelea", value: "{count|0=NINGUNA|{count}}" },
  tables: {
    ladder: { name: "Escalera", label: "PELDAÑO" },
    streak: { name: "Duelos", label: "RACHA" },
    crowd: { name: "Todos contra todos", label: "K.O." },
    attack: { name: "Versus antiguo", label: "ATAQUE" },
  },
  rivals: [
    { name: "PIP", greeting: "¿Me toca?", won: "¿Gané? ¡Gané!", lost: "Glup." },
    { name: "DUSTY", greeting: "Sin prisa, forastero.", won: "¿Pincha?", lost: "Rayos." },
    { name: "MINX", greeting: "Ven aquí, ratón.", won: "Miau-ravilloso.", lost: "Me quedan seis vidas." },
    { name: "NIMBUS", greeting: "Lo veo todo.", won: "Como predije.", lost: "¿Quién, yo?" },
    { name: "SOL", greeting: "Siente el calor.", won: "De rodillas.", lost: "¡Eclipsado!" },
  ],
  board: {
    wins: "GANA",
    streak: "RACHA",
    knockOuts: "K.O.",
    by: "POR {player}",
    against: "VS {rival}",
    credit: "+1 K.O.",
    place: "{place}",
    matchPoint: "PUNTO DECISIVO",
    target: "OBJETIVO",
    payback: "RÉPLICA",
    atLeader: "LÍDER",
    targetRule: "Devuelves el golpe, o atacas al líder",
    attack: "ATAQUE {rows}",
    blocked: "ANULA {rows}",
    handicap: "VENTAJA",
    roundWon: "RONDA GANADA",
    roundLost: "RONDA PERDIDA",
    finalRound: "RONDA FINAL",
    round: "RONDA {round}",
    rung: "{rung} DE {rungs}",
  },
  result: {
    rounds: "RONDAS",
    place: "PUESTO",
    placeOf: "{place} DE {players}",
    rung: "PELDAÑO {rung}",
    ladderComplete: "ESCALERA SUPERADA",
    nextRival: "SIGUE: {rival}",
  },
};
