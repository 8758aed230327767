import { row } from "../phrase.ts";
import type { CabinetTranslation } from "../types.ts";

export const viewer: CabinetTranslation = {
  viewer: {
    live: "EN VIVO",
    pair: "{one} VS {other}",
    now: "AHORA: {one} VS {other}",
    enter: "APÚNTATE EN LA MÁQUINA",
    everything: "VER TODO",
    past: "EVENTOS PASADOS",
    pastNight: "{date}: noche especial",
    pastTournament: "{date}: torneo, ganado por {champion}",
    watch: "Ver la partida de {initials}",
    noBooks: "Esta máquina no lleva cuentas, así que no hay nada que mostrar.",
    loading: "CARGANDO",
    noReplay: "Esta repetición no está disponible. Inténtalo más tarde.",
    cannotShow: "Esta partida no se puede mostrar, pero puedes guardar su repetición.",
    position: "Posición en la partida",
    speed: "Velocidad",
    save: "GUARDAR",
    close: "CERRAR",
    share: "COMPARTIR",
    onYourPhone: "MÍRALO EN TU MÓVIL",
    sameNetwork: "Conéctate al wifi del local y escanea el código o escribe esta dirección.",
    lost: "SIN CONEXIÓN CON LA MÁQUINA. REINTENTANDO",
    full: "AFORO COMPLETO",
    fullHint: "Hay demasiada gente mirando. Deja esta página abierta y empezará en cuanto alguien se vaya.",
  },
  service: {
    board: {
      open: row("TV Y MÓVILES", "Muestra los récords, el torneo y la partida en curso en otras pantallas."),
      everyAddress: "CUALQUIERA",
      hints: {
        off: "Ningún otro aparato puede conectarse a la máquina.",
        every: "Funciona en cualquier red a la que se conecte la máquina, aunque cambie su dirección.",
        one: "Solo funciona mientras la máquina tenga esta dirección.",
      },
      typeThis: "Escriba esto en el navegador de una TV o un móvil de la misma red. Solo pueden mirar.",
      noNetwork: row("SIN RED", "Conecte un cable de red a la máquina."),
      problems: {
        "no-address": row("ESPERANDO A LA RED", "Revise el cable de red o elija otra dirección."),
        "port-taken": row("EL PUERTO ESTÁ OCUPADO", "Otro programa usa este puerto. Elija otro número."),
        refused: row("DIRECCIÓN NO UTILIZABLE", "Elija otra dirección u otro puerto."),
      },
    },
    settings: {
      "board.address": row(
        "DIRECCIÓN",
        "Dónde ven otros aparatos los récords y las partidas. No se comparte nada más.",
      ),
      "board.port": row("PUERTO", "El número que sigue a la dirección. Cámbielo solo si otro programa lo usa."),
      "board.viewers": row("MÁX. ESPECTADORES", "Cuántas TV y móviles pueden mirar a la vez."),
    },
    faults: {
      "board-no-address": {
        label: "TV Y MÓVILES",
        instead: "La máquina no tenía la dirección elegida. Sigue intentándolo. Revise el cable de red.",
      },
      "board-port-taken": {
        label: "TV Y MÓVILES",
        instead: "Otro programa usaba el puerto elegido. La máquina sigue intentándolo.",
      },
      "board-refused": { label: "TV Y MÓVILES", instead: "No se pudo usar la dirección elegida. Elija otra." },
    },
  },
};
