import { row } from "../phrase.ts";
import type { CabinetTranslation } from "../types.ts";

export const viewer: CabinetTranslation = {
  viewer: {
    live: "LIVE",
    pair: "{one} VS {other}",
    now: "JETZT: {one} VS {other}",
    enter: "MELDE DICH AM AUTOMATEN AN",
    everything: "ALLES ZEIGEN",
    past: "FRÜHERE EVENTS",
    pastNight: "{date}: Event-Abend",
    pastTournament: "{date}: Turnier, gewonnen von {champion}",
    watch: "Das Spiel von {initials} ansehen",
    noBooks: "Dieser Automat führt keine Buchhaltung, daher gibt es nichts zu zeigen.",
    loading: "WIRD GELADEN",
    noReplay: "Diese Aufzeichnung ist nicht erreichbar. Versuch es später noch einmal.",
    cannotShow: "Dieses Spiel lässt sich nicht zeigen, aber du kannst die Aufzeichnung speichern.",
    position: "Stelle im Spiel",
    speed: "Tempo",
    save: "SPEICHERN",
    close: "SCHLIESSEN",
    share: "TEILEN",
    onYourPhone: "SCHAU AUF DEM HANDY ZU",
    sameNetwork: "Geh ins WLAN des Hauses, dann scanne den Code oder tippe diese Adresse ein.",
    lost: "DER AUTOMAT IST NICHT ERREICHBAR. NEUER VERSUCH",
    full: "ALLE PLÄTZE BELEGT",
    fullHint: "Zu viele schauen zu. Lass diese Seite offen, sie startet, sobald jemand geht.",
  },
  service: {
    board: {
      open: row("TV UND HANDYS", "Zeigt die Bestenliste, das Turnier und das laufende Spiel auf anderen Bildschirmen."),
      everyAddress: "JEDE ADRESSE",
      hints: {
        off: "Kein anderes Gerät erreicht den Automaten.",
        every: "Geht in jedem Netz, an dem der Automat hängt, auch wenn sich seine Adresse ändert.",
        one: "Geht nur, solange der Automat diese Adresse hat.",
      },
      typeThis: "Im Browser eines Fernsehers oder Handys im selben Netz eingeben. Dort kann man nur zusehen.",
      noNetwork: row("KEIN NETZWERK", "Stecken Sie ein Netzwerkkabel in den Automaten."),
      problems: {
        "no-address": row(
          "WARTET AUF DAS NETZWERK",
          "Prüfen Sie das Netzwerkkabel, oder wählen Sie eine andere Adresse.",
        ),
        "port-taken": row(
          "DER PORT IST BELEGT",
          "Ein anderes Programm hat diesen Port. Wählen Sie eine andere Nummer.",
        ),
        refused: row("ADRESSE NICHT NUTZBAR", "Wählen Sie eine andere Adresse oder einen anderen Port."),
      },
    },
    settings: {
      "board.address": row(
        "ADRESSE",
        "Wo andere Geräte die Bestenliste und die Spiele finden. Sonst wird nichts geteilt.",
      ),
      "board.port": row("PORT", "Die Nummer hinter der Adresse. Nur ändern, wenn ein anderes Programm sie hat."),
      "board.viewers": row("MAX. ZUSCHAUER", "Wie viele Fernseher und Handys zugleich zusehen dürfen."),
    },
    faults: {
      "board-no-address": {
        label: "TV UND HANDYS",
        instead: "Der Automat hatte die gewählte Adresse nicht. Er versucht es weiter. Prüfen Sie das Netzwerkkabel.",
      },
      "board-port-taken": {
        label: "TV UND HANDYS",
        instead: "Ein anderes Programm hatte den gewählten Port. Der Automat versucht es weiter.",
      },
      "board-refused": {
        label: "TV UND HANDYS",
        instead: "Die gewählte Adresse war nicht nutzbar. Wählen Sie eine andere.",
      },
    },
  },
};
