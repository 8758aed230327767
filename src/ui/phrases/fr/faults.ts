import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const faults: Translation<ServicePhrases> = {
  faults: {
    config: { label: "FICHIER DE RÉGLAGES", account: "Il contient une erreur. {detail}" },
    prices: { label: "VÉRIFIER LES TARIFS", account: "Une somme semble mal écrite. {detail}" },
    "disk-low": { label: "DISQUE PRESQUE PLEIN", account: "Les comptes manquent de place. ({detail})" },
    storage: { label: "DISQUE", account: "Les comptes ne peuvent pas être écrits. ({detail})" },
    restored: { label: "COMPTES RESTAURÉS", account: "Ils étaient abîmés. ({detail})" },
    "no-books": {
      label: "PAS DE COMPTES",
      instead: "Les comptes ne s'ouvrent pas, le jeu est donc gratuit. Réinstallez le programme.",
    },
    backup: { label: "SAUVEGARDE RATÉE", account: "Les comptes n'ont pas été copiés. ({detail})" },
    "coin-noise": { label: "IMPULSION TROP COURTE", account: "Elle n'a pas compté comme une pièce. ({detail})" },
    overdrawn: { label: "CRÉDITS COMPLÉTÉS", account: "Plus de crédits ont été dépensés que comptés. ({detail})" },
    "page-error": {
      label: "ERREUR DU PROGRAMME",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "host-error": {
      label: "ERREUR DU PROGRAMME",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "bad-entry": {
      label: "ERREUR DU PROGRAMME",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "screen-error": {
      label: "ERREUR D'AFFICHAGE",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    screen: {
      label: "ERREUR D'AFFICHAGE",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "game-error": {
      label: "ERREUR DE JEU",
      instead: "Une partie n'a pas pu continuer, et ses crédits ont été rendus.",
    },
    "cpu-worker": {
      label: "JOUEUR CPU RELANCÉ",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "host-crashed": {
      label: "PROGRAMME RELANCÉ",
      instead: "La borne a continué. Si cela se reproduit, exportez les comptes et joignez-les à un rapport.",
    },
    "host-died": {
      label: "PROGRAMME RELANCÉ",
      instead: "Le programme de la borne s'est arrêté sans prévenir, et a été relancé.",
    },
    "page-frozen": { label: "JEU RELANCÉ", instead: "Le jeu s'est arrêté, et a été relancé. Les crédits sont gardés." },
    "page-crashed": {
      label: "JEU RELANCÉ",
      instead: "Le jeu s'est arrêté, et a été relancé. Les crédits sont gardés.",
    },
    "browser-died": {
      label: "JEU RELANCÉ",
      instead: "Le jeu s'est arrêté, et a été relancé. Les crédits sont gardés.",
    },
    "browser-closed": { label: "JEU RELANCÉ", instead: "La fenêtre du jeu a été fermée, puis rouverte." },
    "font-missing": { label: "POLICE SIMPLE", instead: "La police du jeu n'a pas pu être chargée." },
    "renderer-fallback": {
      label: "RENDU SIMPLE",
      instead: "La puce graphique est inutilisable, l'image est donc plus simple. Les jeux sont les mêmes.",
    },
    "picture-step": {
      label: "IMAGE DÉGRADÉE",
      instead: "La page MACHINE dit pourquoi, et peut réessayer la meilleure.",
    },
    "picture-failed": { label: "PAS D'IMAGE", instead: "Aucun rendu n'a marché, la borne a donc redémarré." },
    "no-picture": { label: "ÉCRAN NOIR", instead: "Aucune image n'est venue, le jeu a donc été relancé." },
    "not-on-screen": { label: "ÉCRAN NOIR", instead: "Le jeu n'a pas atteint l'écran, et a été relancé." },
    "no-screen": { label: "ÉCRAN DÉBRANCHÉ", account: "Aucun écran n'est branché, ou il est éteint." },
    "slow-start": { label: "DÉMARRAGE LENT", instead: "Le jeu a mis trop de temps à démarrer, et a été relancé." },
    "compositor-died": {
      label: "ÉCRAN RELANCÉ",
      instead: "Le programme qui pilote l'écran s'est arrêté, et a été relancé.",
    },
    "coin-gap": {
      label: "PIÈCES PEUT-ÊTRE PERDUES",
      account: "Les monnayeurs n'ont pas été lus un moment. ({detail})",
    },
    "gpu-lost": { label: "GRAPHISMES RELANCÉS", instead: "La puce graphique a cessé de répondre un instant." },
    sound: { label: "PAS DE SON", instead: "La carte son ne s'ouvre pas. La borne réessaie." },
    wired: { label: "JOYSTICK CÂBLÉ", account: "Un encodeur pose problème. ({detail})" },
    venue: { label: "RÉSEAU DU LIEU", account: "La liaison entre bornes pose problème. ({detail})" },
    metrics: { label: "SUIVI À DISTANCE", account: "Il ne peut pas encore démarrer. ({detail})" },
    "coin-jam": { label: "PIÈCE COINCÉE", account: "Un contact de monnayeur est resté fermé. ({detail})" },
    "bad-picture": { label: "IMAGE ILLISIBLE", account: "Une de vos images ne s'affiche pas. ({detail})" },
    "stick-unplugged": { label: "JOYSTICK DÉBRANCHÉ", account: "Vérifiez son câble. ({detail})" },
    "wrong-pin": { label: "CODE ERRONÉ", account: "Un mauvais code a été saisi plusieurs fois de suite." },
    "game-not-resumed": {
      label: "PARTIE NON REPRISE",
      account: "Une partie sauvegardée n'a pas pu reprendre. ({detail})",
    },
    "no-browser": { label: "PAS DE NAVIGATEUR", account: "Le jeu n'a pas pu être affiché. ({detail})" },
    "score-refused": { label: "SCORE REFUSÉ", account: "Son replay ne le confirme pas. ({detail})" },
    "score-unjudged": { label: "SCORE NON VÉRIFIÉ", account: "Son replay n'a pas pu être joué. ({detail})" },
    translation: {
      label: "LANGUE MANQUANTE",
      instead: "Une langue n'a pas pu être chargée, et l'anglais l'a remplacée.",
    },
  },
  plainWords: {
    settingsFile: "le fichier de réglages",
    aSetting: "un réglage",
    setting: "«\u00a0{label}\u00a0»",
    misspelt: "le nom d'un réglage est mal écrit.",
    moreMistakes: "{count|Il y a 1 autre erreur.|Il y a {count} autres erreurs.}",
    causes: {
      ENOENT: "le fichier, le dossier ou la clé USB est introuvable",
      ENOSPC: "le disque est plein",
      EROFS: "le disque est en lecture seule",
      EACCES: "l'accès est refusé",
      EPERM: "l'accès est refusé",
      EIO: "le disque ou la clé USB est en panne, ou a été retiré",
      ENODEV: "l'appareil est débranché",
      EADDRINUSE: "un autre programme occupe son port",
      ECONNREFUSED: "l'autre machine ne répond pas",
      ETIMEDOUT: "l'autre machine ne répond pas",
      ENOTFOUND: "l'autre machine est introuvable",
    },
    otherCause: "la machine a signalé une erreur",
  },
};
