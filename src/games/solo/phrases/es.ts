import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    marathon: {
      name: "Maratón",
      blurb: "Quince niveles, cada vez más rápidos",
      help: [
        "Llena líneas con Tetriminos para borrarlas.",
        "Cumple la meta para subir. Acaba el nivel 15 para ganar.",
        "Cuatro líneas de golpe con la I son un Tetris.",
      ],
    },
    sprint: {
      name: "40 líneas",
      blurb: "Cuarenta líneas lo más rápido posible",
      help: [
        "Borra 40 líneas contra el reloj, en cinco minutos.",
        "Los Tetriminos caen despacio: suéltalos para ganar tiempo.",
        "Solo una carrera acabada entra en la tabla.",
      ],
    },
    ultra: {
      name: "Ultra",
      blurb: "Suma puntos contra el reloj",
      help: [
        "Haz todos los puntos que puedas antes de que pare el reloj.",
        "Un Tetris o un T-Spin vale mucho más que un Simple.",
        "En Back-to-Back valen la mitad más.",
      ],
    },
    cascade: {
      name: "Cascada",
      blurb: "Los bloques sueltos caen en cadena",
      help: [
        "Tras una línea, lo que queda de cada Tetrimino cae solo.",
        "Si llena más líneas, también se borran: una cadena.",
        "El segundo eslabón vale doble, el tercero triple, etc.",
      ],
    },
    master: {
      name: "Maestro",
      blurb: "Gana un grado camino del nivel 999",
      help: [
        "Cada Tetrimino y cada línea suma un nivel. Solo una línea pasa cada centena.",
        "Desde el nivel 500 caen de golpe: desliza y gira antes de que se fijen.",
        "Los puntos dan un grado, de 9 a S9. Solo los más rápidos logran GM.",
      ],
    },
  },
  level: { label: "NIVEL", hint: "Más nivel, más velocidad y más puntos" },
  readouts: {
    SCORE: "PUNTOS",
    LEVEL: "NIVEL",
    LINES: "LÍNEAS",
    TIME: "TIEMPO",
    GOAL: "META",
    "LINES LEFT": "QUEDAN",
    "10 LINES": "10 LÍNEAS",
    "20 LINES": "20 LÍNEAS",
    "30 LINES": "30 LÍNEAS",
    "40 LINES": "40 LÍNEAS",
    "TIME LEFT": "QUEDA",
    "BEST CHAIN": "CADENA MÁX",
    GRADE: "GRADO",
    "NEXT GRADE": "PRÓXIMO",
  },
};
