import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const language: Translation<ServicePhrases> = {
  language: {
    open: row("SPRACHE", "Für Spieler und dieses Menü. Auch eine zweite Sprache und eigene Texte."),
    pick: "Spieler und dieses Menü verwenden dann diese Sprache.",
    own: row("EIGENE TEXTE", "Ändern Sie jeden Text des Automaten."),
    loading: row("EINEN MOMENT"),
    find: row("TEXT SUCHEN", "Geben Sie einige Buchstaben ein, dann OK."),
    notFound: "Kein Text enthält diese Buchstaben.",
    changed: row("BISHER GEÄNDERT"),
    players: row("TEXTE FÜR SPIELER", "In einer Liste springt links oder rechts zu einem anderen Buchstaben."),
    operator: row("TEXTE DIESES MENÜS", "In einer Liste springt links oder rechts zu einem anderen Buchstaben."),
    isOfMenu: "IM MENÜ",
    isChanged: "GEÄNDERT",
    original: "Vorher: {text}",
    edit: row("IHR TEXT", "OK speichert ihn. Bleibt er leer, kommt das Original zurück."),
    editValues: "Was in geschweiften Klammern steht, füllt der Automat aus. Bleibt er leer, kommt das Original zurück.",
    noValues: "Dieser Text darf keine geschweiften Klammern haben.",
    onlyValues: "Geschweifte Klammern stehen paarweise und nur als {values}.",
    saved: "Ihr Text ist gespeichert.",
    restored: "Das Original ist zurück.",
  },
};
