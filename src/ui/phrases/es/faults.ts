import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const faults: Translation<ServicePhrases> = {
  faults: {
    config: { label: "ARCHIVO DE AJUSTES", account: "Tiene un error. {detail}" },
    prices: { label: "REVISE LOS PRECIOS", account: "Un importe parece mal escrito. {detail}" },
    "disk-low": { label: "DISCO CASI LLENO", account: "Falta sitio para las cuentas. ({detail})" },
    storage: { label: "DISCO", account: "No se pueden guardar las cuentas. ({detail})" },
    restored: { label: "CUENTAS RESTAURADAS", account: "Estaban dañadas. ({detail})" },
    "no-books": {
      label: "SIN CUENTAS",
      instead: "No se pueden abrir las cuentas, así que se juega gratis. Reinstale el programa.",
    },
    backup: { label: "FALLÓ LA COPIA", account: "No se copiaron las cuentas. ({detail})" },
    "coin-noise": { label: "PULSO MUY CORTO", account: "No contó como moneda. ({detail})" },
    overdrawn: { label: "CRÉDITOS REPUESTOS", account: "Se gastaron más créditos de los anotados. ({detail})" },
    "page-error": {
      label: "FALLO DEL PROGRAMA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "host-error": {
      label: "FALLO DEL PROGRAMA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "bad-entry": {
      label: "FALLO DEL PROGRAMA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "screen-error": {
      label: "FALLO DE PANTALLA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    screen: {
      label: "FALLO DE PANTALLA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "game-error": { label: "FALLO DEL JUEGO", instead: "Una partida no pudo seguir, y se devolvieron sus créditos." },
    "cpu-worker": {
      label: "CPU REINICIADA",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "host-crashed": {
      label: "PROGRAMA REINICIADO",
      instead: "La máquina siguió. Si se repite, exporte las cuentas y envíelas con un informe.",
    },
    "host-died": { label: "PROGRAMA REINICIADO", instead: "El programa se cerró sin avisar, y se reinició." },
    "page-frozen": {
      label: "JUEGO REINICIADO",
      instead: "El juego se detuvo, y se reinició. Los créditos se conservan.",
    },
    "page-crashed": {
      label: "JUEGO REINICIADO",
      instead: "El juego se detuvo, y se reinició. Los créditos se conservan.",
    },
    "browser-died": {
      label: "JUEGO REINICIADO",
      instead: "El juego se detuvo, y se reinició. Los créditos se conservan.",
    },
    "browser-closed": { label: "JUEGO REINICIADO", instead: "La ventana del juego se cerró, y se volvió a abrir." },
    "font-missing": { label: "LETRA SENCILLA", instead: "No se pudo cargar la letra del juego." },
    "renderer-fallback": {
      label: "DIBUJO SENCILLO",
      instead: "No se pudo usar el chip gráfico, así que la imagen es más sencilla. Se juega igual.",
    },
    "picture-step": {
      label: "IMAGEN REDUCIDA",
      instead: "La página SISTEMA dice por qué, y puede volver a probar la mejor.",
    },
    "picture-failed": { label: "SIN IMAGEN", instead: "Ningún modo de dibujo funcionó, y la máquina se reinició." },
    "no-picture": { label: "PANTALLA EN NEGRO", instead: "No hubo imagen, y el juego se reinició." },
    "not-on-screen": { label: "PANTALLA EN NEGRO", instead: "El juego no llegó a la pantalla, y se reinició." },
    "no-screen": { label: "PANTALLA DESCONECTADA", account: "No hay pantalla conectada, o está apagada." },
    "slow-start": { label: "ARRANQUE LENTO", instead: "El juego tardó demasiado en arrancar, y se reinició." },
    "compositor-died": {
      label: "PANTALLA REINICIADA",
      instead: "El programa que maneja la pantalla se detuvo, y se reinició.",
    },
    "coin-gap": {
      label: "POSIBLES MONEDAS PERDIDAS",
      account: "Los monederos quedaron un momento sin leer. ({detail})",
    },
    "gpu-lost": { label: "GRÁFICOS REINICIADOS", instead: "El chip gráfico dejó de responder un momento." },
    sound: {
      label: "SIN SONIDO",
      instead: "No se pudo abrir la tarjeta de sonido. La máquina sigue intentándolo.",
    },
    wired: { label: "PALANCA CABLEADA", account: "Hay un problema con un codificador. ({detail})" },
    venue: { label: "RED DEL LOCAL", account: "Falla el enlace entre máquinas. ({detail})" },
    metrics: { label: "SUPERVISIÓN REMOTA", account: "Aún no puede arrancar. ({detail})" },
    "coin-jam": { label: "MONEDA ATASCADA", account: "Un contacto de monedero se quedó cerrado. ({detail})" },
    "bad-picture": { label: "IMAGEN ILEGIBLE", account: "Una de sus imágenes no se puede ver. ({detail})" },
    "stick-unplugged": { label: "MANDO DESCONECTADO", account: "Revise su cable. ({detail})" },
    "wrong-pin": { label: "PIN INCORRECTO", account: "Se dio un PIN incorrecto varias veces seguidas." },
    "game-not-resumed": { label: "PARTIDA NO REANUDADA", account: "Una partida guardada no pudo seguir. ({detail})" },
    "no-browser": { label: "SIN NAVEGADOR", account: "No se pudo mostrar el juego. ({detail})" },
    "score-refused": { label: "RÉCORD RECHAZADO", account: "Su repetición no lo confirma. ({detail})" },
    "score-unjudged": { label: "RÉCORD SIN COMPROBAR", account: "No se pudo ver su repetición. ({detail})" },
    translation: { label: "FALTA UN IDIOMA", instead: "No se pudo cargar un idioma, y se usó el inglés." },
  },
  plainWords: {
    settingsFile: "el archivo de ajustes",
    aSetting: "un ajuste",
    setting: "«{label}»",
    misspelt: "el nombre de un ajuste está mal escrito.",
    moreMistakes: "{count|Hay 1 error más.|Hay {count} errores más.}",
    causes: {
      ENOENT: "no está el archivo, la carpeta o la memoria USB",
      ENOSPC: "el disco está lleno",
      EROFS: "el disco es de solo lectura",
      EACCES: "no hay permiso",
      EPERM: "no hay permiso",
      EIO: "el disco o la memoria USB falla, o se ha sacado",
      ENODEV: "el aparato está desconectado",
      EADDRINUSE: "otro programa ocupa su puerto",
      ECONNREFUSED: "el otro equipo no responde",
      ETIMEDOUT: "el otro equipo no responde",
      ENOTFOUND: "no se encuentra el otro equipo",
    },
    otherCause: "el equipo ha dado un fallo",
  },
};
