import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    together: {
      name: "Juntos",
      blurb: "Dos jugadores, una Matriz, un marcador",
      help: [
        "Llenad líneas codo con codo. Vuestros Tetriminos se atraviesan.",
        "Una línea hecha entre los dos vale más.",
        "Dos o más líneas a la vez dan tiempo. Llegar arriba lo quita.",
      ],
    },
    easy: {
      name: "Fácil",
      blurb: "¿Primera vez? Lento, con pistas y no pierdes",
      help: [
        "Llena una línea de pared a pared, y se borra.",
        "¿Dudas? Espera, y unas estrellas marcan un buen sitio.",
        "Tienes dos minutos. Dos o más líneas a la vez dan más.",
      ],
    },
  },
  partner: row("PAREJA", "La tabla es para parejas de dos personas"),
  readouts: { SCORE: "PUNTOS", LINES: "LÍNEAS", LEVEL: "NIVEL", TIME: "TIEMPO" },
  timeChange: "{seconds} S",
  allTimeWon: "MÁXIMO",
  cpuMark: "C",
  sharedLine: "EN EQUIPO",
  topOut: "DESBORDE",
  freshStart: "¡DE NUEVO!",
  result: {
    sharedLines: "LÍNEAS ENTRE DOS",
    timeWon: "GANADO",
    topOuts: "DESBORDES",
    placed: "TETRIMINOS PUESTOS",
    team: "¡BUEN EQUIPO!",
    praise: ["¡BIEN HECHO!", "¡MUY BIEN!", "¡GENIAL!", "¡BRILLANTE!", "¡ESTRELLA!"],
  },
};
