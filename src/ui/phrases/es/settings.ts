import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const settings: Translation<ServicePhrases> = {
  settings: {
    "cabinet.name": row("NOMBRE", "El nombre de esta máquina en las cuentas y los récords del local."),
    "cabinet.secondLanguage": {
      label: "SEGUNDO IDIOMA",
      hint: "Se elige con X cuando nadie juega. El primero vuelve solo.",
      choices: { none: "NINGUNO" },
    },
    "cabinet.stations": row("PUESTOS", "Cuántos jugadores tienen su propia palanca."),
    "cabinet.noticeSeconds": {
      label: "AVISO INICIAL",
      hint: "Cuánto dura tras el encendido.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.selectSeconds": {
      label: "TIEMPO DE ELEGIR",
      hint: "El tiempo en cada página antes de jugar.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.inviteSeconds": {
      label: "ESPERA DEL RETO",
      hint: "Cuánto espera una respuesta quien reta.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.sides.*": row("SE SIENTA", "En una mesa: el borde de la imagen donde se sienta este jugador."),
    "cabinet.resultSeconds": {
      label: "VER RESULTADO",
      hint: "Cuánto tiempo se ve un resultado.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.initialsSeconds": {
      label: "TIEMPO DE FIRMA",
      hint: "El tiempo para firmar un récord.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.pauseSeconds": {
      label: "TIEMPO DE PAUSA",
      hint: "El total de pausa en una partida de pago.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "cabinet.keyHints": row("MOSTRAR TECLAS", "Indica las teclas en un puesto sin palanca."),
    "books.dayStartsAt": { label: "EL DÍA EMPIEZA", hint: "Para que una noche larga cuente como un solo día." },
    "service.deadSwitchGames": {
      label: "AVISO DE BOTÓN ROTO",
      hint: "Avisa de un botón que nadie pulsa en tantas partidas.",
      amount: "{count} {count|PARTIDA|PARTIDAS}",
    },
    "venue.id": row("IDENTIFICADOR", "Lo que distingue esta máquina de las demás del local."),
    "service.pin": row("PIN", "Permite abrir este menú desde el panel, sin botón de test."),
    "coins.freePlay": row("JUEGO GRATIS", "Jugar no cuesta nada. Las monedas se cuentan y quedan como créditos."),
    "coins.perCredit": row(
      "UN CRÉDITO CUESTA",
      "Mueva a los lados, o selecciónelo para teclear. Los extras se ajustan.",
    ),
    "coins.currency": row("DIVISA", "El símbolo o las letras que acompañan a un importe, como CHF."),
    "coins.slots.value": row("UN PULSO VALE", "Casi todos los monederos envían un pulso por moneda."),
    "coins.slots.station": row("PAGA AL JUGADOR", "Solo importa si cada jugador tiene sus créditos."),
    "coins.slots.minPulseMs": {
      label: "PULSO MÍNIMO",
      hint: "Lo más corto no es moneda. Bájelo si las monedas no dan crédito.",
      amount: "{count} MS",
    },
    "coins.slots.minGapMs": {
      label: "PAUSA ENTRE PULSOS",
      hint: "Dos pulsos más juntos son uno. Súbalo si una moneda cuenta doble.",
      amount: "{count} MS",
    },
    "coins.minPulseMs": {
      label: "PULSO MÍNIMO",
      hint: "Lo más corto no es moneda. Bájelo si las monedas no dan crédito.",
      amount: "{count} MS",
    },
    "coins.minGapMs": {
      label: "PAUSA ENTRE PULSOS",
      hint: "Dos pulsos más juntos son uno. Súbalo si una moneda cuenta doble.",
      amount: "{count} MS",
    },
    "coins.bonus.value": row("IMPORTE", "Lo que hay que echar antes de jugar para ganar este extra."),
    "coins.bonus.credits": {
      label: "EXTRA",
      hint: "Créditos además de los que compra el importe.",
      amount: "{count} {count|CRÉDITO|CRÉDITOS}",
    },
    "coins.prices.*": {
      label: "PRECIO",
      hint: "Lo que paga cada jugador por este modo.",
      amount: "{count} {count|CRÉDITO|CRÉDITOS}",
    },
    "coins.playTime": {
      label: "TIEMPO POR CRÉDITO",
      hint: "Un reloj que se recarga jugando bien. NORMAL suele dar 3 o 4 minutos.",
      choices: { off: "SIN LÍMITE", short: "CORTO", normal: "NORMAL", long: "LARGO" },
    },
    "coins.twoPlayersOneCredit": row("2 JUGADORES, 1 CRÉDITO", "Quien paga un duelo invita gratis a un amigo."),
    "coins.credits": {
      label: "CRÉDITOS",
      hint: "Si cada uno tiene los suyos, nadie gasta los de otro.",
      choices: { shared: "COMUNES", "per-station": "POR JUGADOR" },
    },
    "controls.swapSides": row("CAMBIAR LADOS", "Intercambia las palancas de los jugadores 1 y 2."),
    "controls.diagonals": {
      label: "DIAGONALES",
      hint: "Qué hace la palanca al llevarla a una esquina.",
      choices: { keep: "MANTENER", sideways: "LATERAL", both: "AMBAS" },
    },
    "controls.rumble": row("VIBRACIÓN", "Hace vibrar los mandos que pueden."),
    "controls.keyboard": {
      label: "TECLADO",
      hint: "Qué hacen las teclas. Algunos paneles funcionan como teclado.",
      choices: { guideline: "TECLADO DE PC", mame: "ARCADE (MAME)", phone: "TELÉFONO", remote: "MANDO DE TV" },
    },
    "sound.music": { label: "MÚSICA", hint: "El volumen de la música.", amount: "{count}\u00a0%" },
    "sound.effects": {
      label: "EFECTOS",
      hint: "El volumen de monedas, movimientos y líneas.",
      amount: "{count}\u00a0%",
    },
    "sound.attract": {
      label: "MODO DEMO",
      hint: "El volumen cuando nadie juega, respecto a los otros dos.",
      amount: "{count}\u00a0%",
    },
    "sound.tune": { label: "MELODÍA", hint: "La música durante la partida.", choices: { alternate: "ALTERNAR" } },
    "display.renderer": {
      label: "DIBUJO",
      hint: "Auto: completo si el chip gráfico puede, y sencillo si no.",
      choices: { webgpu: "COMPLETO", canvas: "SENCILLO" },
    },
    "display.rotation": { label: "ROTACIÓN", hint: "Gira la imagen en sentido horario." },
    "display.overscan": {
      label: "MARGEN",
      hint: "Súbalo si se cortan los bordes de la imagen.",
      amount: "{count}\u00a0%",
    },
    "display.quality": row("CALIDAD", "Auto la baja cuando la imagen no da abasto."),
    "display.crt": row("EFECTO DE TUBO", "Líneas de barrido y resplandor."),
    "display.palette": {
      label: "COLORES",
      hint: "Daltónico y monocromo dan además una trama a cada Tetrimino.",
      choices: { colour: "NORMAL", "colour-blind": "DALTÓNICO" },
    },
    "display.accent": row("COLOR DE REALCE", "El color de títulos y realces, a juego con su local."),
    "display.reducedMotion": row("MENOS MOVIMIENTO", "Sin sacudidas, chispas ni destellos, y con fondo fijo."),
    "rules.randomizer": {
      label: "REPARTO",
      hint: "La bolsa es lo normal. Los otros van al azar, pero evitan repetir.",
      choices: { bag: "BOLSA", "history-4": "REPITE POCO", "history-6": "REPITE MENOS" },
    },
    "rules.bag": {
      label: "LA BOLSA TIENE",
      hint: "Una letra por Tetrimino. Una letra repetida sale más.",
      rule: "Use de 1 a 100 de las mayúsculas I, O, T, S, Z, J y L.",
    },
    "rules.nextCount": row("PRÓXIMOS", "Cuántos de los próximos Tetriminos se ven."),
    "rules.ghost": row("FANTASMA", "Muestra dónde caerá el Tetrimino."),
    "rules.hold": row("RESERVA", "Permite apartar un Tetrimino con X."),
    "rules.dasTicks": {
      label: "ESPERA AL DESLIZAR",
      hint: "Cuánto se mantiene la palanca hasta que el Tetrimino se desliza solo.",
      amount: "{ticks|0=NADA|{seconds} S}",
    },
    "rules.arrTicks": {
      label: "TIEMPO POR PASO",
      hint: "Al deslizarse. Sin tiempo, va directo a la pared.",
      amount: "{ticks|0=NADA|{seconds} S}",
    },
    "rules.softDropFactor": {
      label: "VELOCIDAD AL BAJAR",
      hint: "Cuántas veces más rápido cae con la palanca abajo.",
      amount: "{count} {count|VEZ|VECES}",
    },
    "rules.entryDelayTicks": {
      label: "ESPERA TRAS CAER",
      hint: "Desde que se fija un Tetrimino hasta que sale el siguiente.",
      amount: "{ticks|0=NADA|{seconds} S}",
    },
    "rules.clearDelayTicks": {
      label: "ESPERA TRAS LÍNEA",
      hint: "Una espera más al borrar líneas.",
      amount: "{ticks|0=NADA|{seconds} S}",
    },
    "rules.initialActions": row("PULSAR ANTES", "Reservar o girar en esa espera actúa al salir el Tetrimino."),
    "rules.lockDown": {
      label: "MOVER EN EL SUELO",
      hint: "Cuántos movimientos retrasan el fijado. Siempre 15 en partidas de pago y duelos.",
      choices: { infinite: "SIN LÍMITE", classic: "NINGUNO" },
    },
    "rules.tSpin": {
      label: "T-SPINS",
      hint: "En estricto no cuentan si la T entró rebotando.",
      choices: { "3-corner": "NORMAL", "3-corner-no-kick": "ESTRICTO" },
    },
    "rules.bonuses": row("PUNTOS EXTRA", "Por combos y Perfect Clears."),
    "rules.goal": {
      label: "LÍNEAS POR NIVEL",
      hint: "Siempre diez, o cinco por nivel, y las mejores jugadas cuentan más.",
      choices: { fixed: "DIEZ", variable: "CRECIENTE" },
    },
    "rules.ultraSeconds": {
      label: "DURACIÓN DE ULTRA",
      hint: "Cuánto dura una partida de Ultra.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "modes.offered": {
      label: "MODOS OFRECIDOS",
      hint: "Si se puede elegir este modo.",
      rule: "Debe quedar al menos un modo.",
    },
    "modes.versus.bestOf": {
      label: "DURACIÓN DEL DUELO",
      hint: "Las rondas de un duelo.",
      amount: "{count|UNA RONDA|AL MEJOR DE {count}}",
    },
    "modes.versus.winnerStays": {
      label: "EL GANADOR SIGUE",
      hint: "Duelos gratis para quien gana a otro jugador.",
      amount: "{count|0=NO|{count} {count|DUELO|DUELOS}}",
    },
    "modes.tower.cardsOfEach": row("CARTAS POR FORMA", "Con más cartas, la partida dura más."),
    "modes.tower.minoSupply": row("MINOS EN LA MESA", "Todos, contando el que cada uno tiene al empezar."),
    "modes.tower.rowPoints": {
      label: "UNA FILA LLENA",
      hint: "Lo que puntúa.",
      amount: "{count} {count|PUNTO|PUNTOS}",
    },
    "modes.tower.bonusPoints": {
      label: "UN ICONO EXTRA",
      hint: "Lo que puntúa.",
      amount: "{count} {count|PUNTO|PUNTOS}",
    },
    "modes.tower.turnSeconds": {
      label: "TIEMPO POR TURNO",
      hint: "Lo más que dura una ronda.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
    "eventNight.hours": {
      label: "DURACIÓN",
      hint: "Desde que se inicia en la primera página de este menú.",
      amount: "{count} {count|HORA|HORAS}",
    },
    "eventNight.bestOf": {
      label: "DURACIÓN DEL DUELO",
      hint: "Las rondas de un duelo esa noche.",
      amount: "{count|UNA RONDA|AL MEJOR DE {count}}",
    },
    "eventNight.seed": {
      label: "NÚMERO DE REPARTO",
      hint: "Las máquinas con el mismo número reparten los mismos Tetriminos.",
      amount: "{count|0=UNO CADA NOCHE|{count}}",
    },
    "attract.sound": row("SONIDO", "Cuando nadie juega. A veces es una vuelta de cada cuatro."),
    "attract.quietFrom": { label: "SILENCIO DESDE", hint: "Desde esta hora, la máquina calla cuando nadie juega." },
    "attract.quietUntil": { label: "SILENCIO HASTA", hint: "La misma hora en ambos: nunca hay silencio." },
    "attract.messages": {
      label: "MENSAJES",
      hint: "Los avisos del local, uno por pantalla.",
      rule: "No cabe otro mensaje.",
    },
    "attract.order": {
      label: "PÁGINAS",
      hint: "Si esta página se ve cuando nadie juega.",
      rule: "Debe quedar al menos una página.",
    },
    "attract.seconds.*": {
      label: "SEGUNDOS",
      hint: "Cuánto se ve esta página. Cada tabla y cada pantalla dura esto.",
      amount: "{count} {count|SEGUNDO|SEGUNDOS}",
    },
  },
};
