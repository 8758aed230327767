import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const outputs: Translation<ServicePhrases> = {
  outputs: {
    open: row("LAMPEN UND SPULEN", "Start-Lampen, Münzzähler, Münzsperre und ihr Test."),
    lamp: row("START-LAMPE {player}", "Sie blinkt, wenn dieser Spieler Start drücken kann."),
    meter: row("MÜNZZÄHLER", "Er erhält ab jetzt einen Impuls für jede gebuchte Münze."),
    lockOut: row("MÜNZSPERRE", "Sie weist Münzen ab, wenn sie nicht gezählt werden könnten."),
    mame: row("MAME-AUSGABE"),
    chooseIntro: "Jeder Ausgang geht beim Wählen kurz an. Ein Zähler zählt das mit: Lesen Sie ihn danach ab.",
    onDevice: "{part} AN {device}",
    ledHint: "Der volle Name ist {name}",
    looking: row("SUCHE..."),
    noLeds: row("KEINE AUSGÄNGE GEFUNDEN", "Stecken Sie die Platine an. Die Liste folgt von selbst."),
    onMame: row(
      "ÜBER MAME-AUSGABE",
      "Ein Lichtprogramm steuert den Zähler. Die Impulse warten, bis eines verbunden ist.",
    ),
    lit: row("DIESEN NEHMEN", "Hat die richtige Lampe geleuchtet? Wenn nicht, probieren Sie einen anderen."),
    clicked: row("DIESEN NEHMEN", "Hat die richtige Spule geklickt? Wenn nicht, probieren Sie einen anderen."),
    move: row("DIESEN NEHMEN", "Er hat schon eine Aufgabe: {job}. Sie bleibt dann ohne Ausgang."),
    isMeters: "Dieser Ausgang steuert den Münzzähler. Lösen Sie ihn zuerst dort.",
    dropMeter: row("ZÄHLER STOPPEN", "Er zählt keine Münzen mehr und holt sie später auch nicht nach."),
    troubles: {
      missing: row("FEHLT", "Die Platine ist abgesteckt. Stecken Sie sie an oder wählen Sie einen anderen Ausgang."),
      twins: row("WELCHE PLATINE?", "Zwei gleiche Platinen sind angesteckt. Wählen Sie den Ausgang neu."),
      denied: row("NICHT ERLAUBT", "Der Automat darf ihn nicht nutzen. Installieren Sie das Programm neu."),
      failing: row("KEINE ANTWORT", "Er antwortet nicht. Stecken Sie die Platine ab und wieder an."),
      "port-taken": row(
        "PORT BELEGT",
        "Ein anderes Programm hat diesen Port. Ändern Sie ihn hier und im Lichtprogramm.",
      ),
      "no-listener": row("NICHT VERBUNDEN", "Kein Lichtprogramm ist verbunden, daher warten die Impulse."),
      "mame-off": row("NICHT VERBUNDEN", "MAME-AUSGABE einschalten. Bis dahin warten die Impulse."),
      "no-record": row("WARTET", "Der Speicher ist nicht beschreibbar, daher warten die Impulse."),
    },
    test: row("AUSGANGSTEST", "Lässt jede Lampe blinken, schaltet die Sperre und den Zähler."),
    lampTest: row("START-LAMPE {player}", "Nur diese Lampe sollte blinken."),
    blinking: "BLINKT",
    accepting: "NIMMT AN",
    refusing: "WEIST AB",
    lockOutTest:
      "Wählen Sie es, um zu sperren, und werfen Sie eine Münze ein. Was doch in die Kasse fällt, wird gebucht.",
    refusals: {
      test: "Eine Münze sollte zurückkommen. Wählen Sie es erneut oder verlassen Sie die Seite.",
      jam: "Ein Münzschalter klemmt.",
      unplugged: "Der Encoder des Münzschalters ist abgesteckt.",
      "no-books": "Die Buchhaltung kann nicht speichern.",
      "no-page": "Das Programm des Automaten startet.",
      "first-boot": "Die Einrichtung ist nicht fertig.",
      "free-play": "Es ist Freispiel. Außerhalb dieses Menüs werden Münzen abgewiesen.",
      shut: "Das Haus ist geschlossen. Außerhalb dieses Menüs werden Münzen abgewiesen.",
    },
    pulse: row("ZÄHLER TESTEN", "Er zeigt dann eins mehr als die Buchhaltung. Diese Seite zählt solche Impulse mit."),
    pulsed: "Der Zähler sollte um eins gestiegen sein.",
    counts: {
      coins: row("IMPULSE FÜR MÜNZEN", "Seit der Zähler eingerichtet wurde."),
      tests: row("TESTIMPULSE", "Ziehen Sie sie vom Zählerstand ab, bevor Sie mit der Buchhaltung vergleichen."),
      owed: row("WARTENDE IMPULSE", "Gebuchte Münzen, die der Zähler noch zählen muss."),
    },
    listeners: row("VERBUNDENE PROGRAMME", "So viele Programme sind mit der MAME-Ausgabe verbunden."),
  },
  settings: {
    "outputs.meterPulseMs": {
      label: "ZÄHLERIMPULS",
      hint: "Verlängern Sie ihn, wenn der Zähler Münzen auslässt.",
      amount: "{count} MS",
    },
    "outputs.meterGapMs": {
      label: "ZÄHLERPAUSE",
      hint: "Die Zeit zwischen zwei Impulsen. Verlängern Sie sie, wenn er schnelle Münzen auslässt.",
      amount: "{count} MS",
    },
    "outputs.lockOutLit": {
      label: "SPERRE UNTER STROM",
      hint: "Schließen Sie sie so an, dass sie unter Strom annimmt. Dann sperrt sie auch beim Start.",
      choices: { accepts: "NIMMT AN", refuses: "WEIST AB" },
    },
    "outputs.refuseOnFreePlay": row("SPERRE BEI FREISPIEL", "Gibt Münzen zurück, solange Spiele nichts kosten."),
    "outputs.mame": row("MAME-AUSGABE", "Sendet Lampen, Zähler und Sperre an ein Lichtprogramm auf diesem Rechner."),
    "outputs.mamePort": row("PORT DER MAME-AUSGABE", "Lichtprogramme erwarten 8000."),
  },
  faults: {
    output: { label: "LAMPE ODER SPULE", account: "Ein Ausgang lässt sich nicht schalten. ({detail})" },
    "meter-test": { label: "ZÄHLER GETESTET", account: "Er hat ohne Münze gezählt. ({detail})" },
    "meter-doubt": { label: "ZÄHLER UNSICHER", account: "Ein Impuls brach ab: Er kann um eins abweichen. ({detail})" },
    "meter-behind": { label: "ZÄHLER ZU NIEDRIG", account: "Ihm fehlen gebuchte Münzen. ({detail})" },
    "meter-ahead": {
      label: "ZÄHLER ZU HOCH",
      account: "Der Buchhaltung fehlen Münzen, die er gezählt hat. ({detail})",
    },
  },
};
