import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const language: Translation<ServicePhrases> = {
  language: {
    open: row("LANGUE", "Pour les joueurs et ce menu. Aussi une seconde langue, et vos propres mots."),
    pick: "Les joueurs et ce menu utiliseront cette langue.",
    own: row("VOS PROPRES MOTS", "Changez n'importe quelle phrase de la borne."),
    loading: row("UN INSTANT"),
    find: row("CHERCHER UNE PHRASE", "Donnez quelques-unes de ses lettres, puis OK."),
    notFound: "Aucune phrase n'a ces lettres.",
    changed: row("DÉJÀ CHANGÉES"),
    players: row("PHRASES DES JOUEURS", "Dans une liste, poussez à gauche ou à droite pour changer de lettre."),
    operator: row("PHRASES DE CE MENU", "Dans une liste, poussez à gauche ou à droite pour changer de lettre."),
    isOfMenu: "CE MENU",
    isChanged: "CHANGÉE",
    original: "C'était\u00a0: {text}",
    edit: row("VOS MOTS", "OK les enregistre. Sans aucun mot, l'original revient."),
    editValues: "La borne remplit ce qui est entre accolades. Sans aucun mot, l'original revient.",
    noValues: "Cette phrase ne peut pas avoir d'accolades.",
    onlyValues: "Les accolades vont par paires, et ne peuvent contenir que {values}.",
    saved: "Vos mots sont enregistrés.",
    restored: "L'original est revenu.",
  },
};
