import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const language: Translation<ServicePhrases> = {
  language: {
    open: row("IDIOMA", "Para los jugadores y este menú. También un segundo idioma, y sus propios textos."),
    pick: "Los jugadores y este menú usarán este idioma.",
    own: row("SUS PROPIOS TEXTOS", "Cambie cualquier frase de la máquina."),
    loading: row("CARGANDO"),
    find: row("BUSCAR UNA FRASE", "Escriba algunas de sus letras, y luego OK."),
    notFound: "Ninguna frase tiene esas letras.",
    changed: row("YA CAMBIADAS"),
    players: row("FRASES DEL JUEGO", "En una lista, mueva a los lados para saltar a otra letra."),
    operator: row("FRASES DE ESTE MENÚ", "En una lista, mueva a los lados para saltar a otra letra."),
    isOfMenu: "ESTE MENÚ",
    isChanged: "CAMBIADA",
    original: "Antes: {text}",
    edit: row("SU TEXTO", "OK lo guarda. Si lo deja vacío, vuelve el original."),
    editValues: "La máquina rellena lo que va entre llaves. Si lo deja vacío, vuelve el original.",
    noValues: "Esta frase no puede llevar llaves.",
    onlyValues: "Las llaves van por pares, y solo pueden llevar {values}.",
    saved: "Su texto está guardado.",
    restored: "Ha vuelto el original.",
  },
};
