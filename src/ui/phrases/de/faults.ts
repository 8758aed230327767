import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const faults: Translation<ServicePhrases> = {
  faults: {
    config: { label: "EINSTELLUNGSDATEI", account: "Sie enthält einen Fehler. {detail}" },
    prices: { label: "PREISE PRÜFEN", account: "Ein Betrag wirkt falsch. {detail}" },
    "disk-low": { label: "SPEICHER FAST VOLL", account: "Der Buchhaltung fehlt Platz. ({detail})" },
    storage: { label: "SPEICHER", account: "Die Buchhaltung kann nicht speichern. ({detail})" },
    restored: { label: "SICHERUNG GELADEN", account: "Die Buchhaltung war beschädigt. ({detail})" },
    "no-books": {
      label: "KEINE BUCHHALTUNG",
      instead: "Die Buchhaltung öffnet nicht, darum ist das Spielen frei. Installieren Sie das Programm neu.",
    },
    backup: { label: "SICHERUNG MISSLUNGEN", account: "Die Buchhaltung wurde nicht gesichert. ({detail})" },
    "coin-noise": { label: "MÜNZIMPULS ZU KURZ", account: "Er zählte nicht als Münze. ({detail})" },
    overdrawn: { label: "KREDITE ERGÄNZT", account: "Es wurden mehr Kredite verbraucht als gebucht. ({detail})" },
    "page-error": {
      label: "PROGRAMMFEHLER",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "host-error": {
      label: "PROGRAMMFEHLER",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "bad-entry": {
      label: "PROGRAMMFEHLER",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "screen-error": {
      label: "ANZEIGEFEHLER",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    screen: {
      label: "ANZEIGEFEHLER",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "game-error": {
      label: "SPIELFEHLER",
      instead: "Ein Spiel konnte nicht weitergehen. Seine Kredite wurden erstattet.",
    },
    "cpu-worker": {
      label: "CPU-SPIELER NEU GESTARTET",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "host-crashed": {
      label: "PROGRAMM NEU GESTARTET",
      instead:
        "Der Automat lief weiter. Passiert es wieder, exportieren Sie die Buchhaltung und senden Sie sie mit einem Bericht.",
    },
    "host-died": {
      label: "PROGRAMM NEU GESTARTET",
      instead: "Das Programm endete unerwartet und wurde neu gestartet.",
    },
    "page-frozen": {
      label: "SPIEL NEU GESTARTET",
      instead: "Das Spiel blieb stehen und wurde neu gestartet. Die Kredite blieben.",
    },
    "page-crashed": {
      label: "SPIEL NEU GESTARTET",
      instead: "Das Spiel blieb stehen und wurde neu gestartet. Die Kredite blieben.",
    },
    "browser-died": {
      label: "SPIEL NEU GESTARTET",
      instead: "Das Spiel blieb stehen und wurde neu gestartet. Die Kredite blieben.",
    },
    "browser-closed": {
      label: "SPIEL NEU GESTARTET",
      instead: "Das Spielfenster wurde geschlossen und wieder geöffnet.",
    },
    "font-missing": { label: "ERSATZSCHRIFT", instead: "Die Schrift des Spiels ließ sich nicht laden." },
    "renderer-fallback": {
      label: "EINFACHE GRAFIK",
      instead: "Der Grafikchip war nicht nutzbar, darum ist das Bild schlichter. Die Spiele bleiben gleich.",
    },
    "picture-step": {
      label: "BILD HERABGESTUFT",
      instead: "Die Seite SYSTEM nennt den Grund und kann das beste erneut versuchen.",
    },
    "picture-failed": {
      label: "KEIN BILD",
      instead: "Keine Darstellung funktionierte, darum startete der Automat neu.",
    },
    "no-picture": { label: "LEERER BILDSCHIRM", instead: "Es kam kein Bild, darum wurde das Spiel neu gestartet." },
    "not-on-screen": {
      label: "LEERER BILDSCHIRM",
      instead: "Das Spiel erreichte den Bildschirm nicht und wurde neu gestartet.",
    },
    "no-screen": { label: "BILDSCHIRM GETRENNT", account: "Kein Bildschirm ist angeschlossen, oder er ist aus." },
    "slow-start": { label: "LANGSAMER START", instead: "Das Spiel brauchte zu lange und wurde neu gestartet." },
    "compositor-died": {
      label: "ANZEIGE NEU GESTARTET",
      instead: "Das Programm für den Bildschirm blieb stehen und wurde neu gestartet.",
    },
    "coin-gap": { label: "MÜNZVERLUST MÖGLICH", account: "Die Münzschalter wurden kurz nicht gelesen. ({detail})" },
    "gpu-lost": { label: "GRAFIK NEU GESTARTET", instead: "Der Grafikchip antwortete kurz nicht." },
    sound: { label: "KEIN TON", instead: "Die Soundkarte ließ sich nicht öffnen. Der Automat versucht es weiter." },
    wired: { label: "FESTER JOYSTICK", account: "Ein Encoder macht Probleme. ({detail})" },
    venue: { label: "HAUSNETZ", account: "Die Verbindung der Automaten ist gestört. ({detail})" },
    metrics: { label: "FERNÜBERWACHUNG", account: "Sie kann noch nicht starten. ({detail})" },
    "coin-jam": { label: "MÜNZSTAU", account: "Ein Münzschalter blieb geschlossen. ({detail})" },
    "bad-picture": { label: "BILD UNLESBAR", account: "Eines Ihrer Bilder lässt sich nicht zeigen. ({detail})" },
    "stick-unplugged": { label: "JOYSTICK GETRENNT", account: "Prüfen Sie sein Kabel. ({detail})" },
    "wrong-pin": { label: "FALSCHE PIN", account: "Die PIN wurde mehrmals hintereinander falsch eingegeben." },
    "game-not-resumed": {
      label: "SPIEL NICHT FORTGESETZT",
      account: "Ein gespeichertes Spiel ließ sich nicht fortsetzen. ({detail})",
    },
    "no-browser": { label: "KEIN BROWSER", account: "Das Spiel ließ sich nicht anzeigen. ({detail})" },
    "score-refused": { label: "REKORD ABGELEHNT", account: "Sein Replay bestätigt ihn nicht. ({detail})" },
    "score-unjudged": { label: "REKORD UNGEPRÜFT", account: "Sein Replay ließ sich nicht abspielen. ({detail})" },
    translation: { label: "SPRACHE FEHLT", instead: "Eine Sprache ließ sich nicht laden, darum sprang Englisch ein." },
  },
  plainWords: {
    settingsFile: "die Einstellungsdatei",
    aSetting: "eine Einstellung",
    setting: "„{label}“",
    misspelt: "der Name einer Einstellung ist falsch geschrieben.",
    moreMistakes: "{count|Es gibt 1 weiteren Fehler.|Es gibt {count} weitere Fehler.}",
    causes: {
      ENOENT: "Datei, Ordner oder USB-Stick fehlt",
      ENOSPC: "Der Speicher ist voll",
      EROFS: "Der Speicher ist schreibgeschützt",
      EACCES: "Der Zugriff wurde verweigert",
      EPERM: "Der Zugriff wurde verweigert",
      EIO: "Speicher oder USB-Stick ist defekt oder wurde abgezogen",
      ENODEV: "Das Gerät ist nicht angeschlossen",
      EADDRINUSE: "Ein anderes Programm belegt den Port",
      ECONNREFUSED: "Der andere Rechner antwortet nicht",
      ETIMEDOUT: "Der andere Rechner antwortet nicht",
      ENOTFOUND: "Der andere Rechner ist nicht zu finden",
    },
    otherCause: "Der Rechner meldete einen Fehler",
  },
};
