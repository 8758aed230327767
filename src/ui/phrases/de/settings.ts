import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const settings: Translation<ServicePhrases> = {
  settings: {
    "cabinet.name": row("NAME", "So heißt dieser Automat in der Buchhaltung und den Hausrekorden."),
    "cabinet.secondLanguage": {
      label: "ZWEITE SPRACHE",
      hint: "Spieler wählen sie mit X, solange niemand spielt. Die erste kommt von selbst zurück.",
      choices: { none: "KEINE" },
    },
    "cabinet.stations": row("PLÄTZE", "Wie viele Spieler einen eigenen Joystick haben."),
    "cabinet.noticeSeconds": {
      label: "STARTHINWEIS",
      hint: "Wie lange er nach dem Einschalten steht.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.selectSeconds": {
      label: "ZEIT ZUM WÄHLEN",
      hint: "Die Zeit auf jeder Seite vor einem Spiel.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.inviteSeconds": {
      label: "ZEIT FÜR ANTWORT",
      hint: "Wie lange ein Herausforderer auf Antwort wartet.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.sides.*": row("SITZT", "Am Tisch: der Bildrand, an dem dieser Spieler sitzt."),
    "cabinet.resultSeconds": {
      label: "ZEIT FÜR ERGEBNIS",
      hint: "Wie lange ein Ergebnis steht.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.initialsSeconds": {
      label: "ZEIT FÜR INITIALEN",
      hint: "Die Zeit, um sich in die Bestenliste einzutragen.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.pauseSeconds": {
      label: "ZEIT FÜR PAUSEN",
      hint: "Alle Pausen eines bezahlten Spiels zusammen.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "cabinet.keyHints": row("TASTEN ANZEIGEN", "Nennt die Tasten an einem Platz ohne Joystick."),
    "books.dayStartsAt": { label: "TAGESBEGINN", hint: "Damit eine lange Nacht als ein Tag gebucht wird." },
    "service.deadSwitchGames": {
      label: "WARNUNG: TASTE DEFEKT",
      hint: "Warnt, wenn ein Schalter so viele Spiele lang nicht betätigt wird.",
      amount: "{count} {count|SPIEL|SPIELE}",
    },
    "venue.id": row("KENNUNG", "Unterscheidet diesen Automaten von den anderen im Haus."),
    "service.pin": row("PIN", "Öffnet dieses Menü vom Bedienfeld aus, ohne Testschalter."),
    "coins.freePlay": row("FREISPIEL", "Spiele kosten nichts. Münzen werden gezählt und bleiben als Kredite."),
    "coins.perCredit": row(
      "EIN KREDIT KOSTET",
      "Links oder rechts drücken, oder wählen und eintippen. Boni passen sich an.",
    ),
    "coins.currency": row("WÄHRUNG", "Das Zeichen oder Kürzel bei einem Betrag, etwa CHF."),
    "coins.slots.value": row("WERT EINES IMPULSES", "Die meisten Münzprüfer senden einen Impuls je Münze."),
    "coins.slots.station": row("ZAHLT FÜR SPIELER", "Nur wichtig, wenn jeder Spieler eigene Kredite hat."),
    "coins.slots.minPulseMs": {
      label: "KÜRZESTER IMPULS",
      hint: "Kürzeres ist keine Münze. Senken, wenn Münzen keinen Kredit geben.",
      amount: "{count} MS",
    },
    "coins.slots.minGapMs": {
      label: "IMPULSABSTAND",
      hint: "Engere Impulse gelten als einer. Erhöhen, wenn eine Münze doppelt zählt.",
      amount: "{count} MS",
    },
    "coins.minPulseMs": {
      label: "KÜRZESTER IMPULS",
      hint: "Kürzeres ist keine Münze. Senken, wenn Münzen keinen Kredit geben.",
      amount: "{count} MS",
    },
    "coins.minGapMs": {
      label: "IMPULSABSTAND",
      hint: "Engere Impulse gelten als einer. Erhöhen, wenn eine Münze doppelt zählt.",
      amount: "{count} MS",
    },
    "coins.bonus.value": row("BETRAG", "Was vor einem Spiel für diesen Bonus einzuwerfen ist."),
    "coins.bonus.credits": {
      label: "EXTRA",
      hint: "Kredite zusätzlich zu den bezahlten.",
      amount: "{count} {count|KREDIT|KREDITE}",
    },
    "coins.prices.*": {
      label: "PREIS",
      hint: "Was jeder Spieler für diesen Modus zahlt.",
      amount: "{count} {count|KREDIT|KREDITE}",
    },
    "coins.playTime": {
      label: "ZEIT JE KREDIT",
      hint: "Eine Uhr, die gutes Spiel auffüllt. NORMAL reicht meist 3 bis 4 Minuten.",
      choices: { off: "UNBEGRENZT", short: "KURZ", normal: "NORMAL", long: "LANG" },
    },
    "coins.twoPlayersOneCredit": row("2 SPIELER, 1 KREDIT", "Wer ein Match zahlt, bringt einen Freund gratis mit."),
    "coins.credits": {
      label: "KREDITE",
      hint: "Hat jeder eigene, kann niemand fremde ausgeben.",
      choices: { shared: "GEMEINSAM", "per-station": "JE SPIELER" },
    },
    "controls.swapSides": row("SEITEN TAUSCHEN", "Tauscht die Joysticks von Spieler 1 und 2."),
    "controls.diagonals": {
      label: "DIAGONALEN",
      hint: "Was ein Joystick in der Ecke bewirkt.",
      choices: { keep: "WIE ZUVOR", sideways: "SEITLICH", both: "BEIDES" },
    },
    "controls.rumble": row("VIBRATION", "Lässt Pads vibrieren, die es können."),
    "controls.keyboard": {
      label: "TASTATUR",
      hint: "Was die Tasten tun. Manche Bedienfelder sind als Tastatur verdrahtet.",
      choices: { guideline: "PC-TASTATUR", mame: "ARCADE (MAME)", phone: "TELEFONTASTEN", remote: "FERNBEDIENUNG" },
    },
    "sound.music": { label: "MUSIK", hint: "Die Lautstärke der Musik.", amount: "{count}\u00a0%" },
    "sound.effects": {
      label: "EFFEKTE",
      hint: "Die Lautstärke von Münzen, Zügen und Reihen.",
      amount: "{count}\u00a0%",
    },
    "sound.attract": {
      label: "DEMOMODUS",
      hint: "Die Lautstärke, wenn niemand spielt, als Anteil der anderen beiden.",
      amount: "{count}\u00a0%",
    },
    "sound.tune": { label: "MELODIE", hint: "Die Musik während eines Spiels.", choices: { alternate: "ABWECHSELND" } },
    "display.renderer": {
      label: "DARSTELLUNG",
      hint: "Auto: voll, wo der Grafikchip es kann, sonst einfach.",
      choices: { webgpu: "VOLL", canvas: "EINFACH" },
    },
    "display.rotation": { label: "DREHUNG", hint: "Dreht das Bild im Uhrzeigersinn." },
    "display.overscan": {
      label: "RAND",
      hint: "Erhöhen, wenn die Bildränder abgeschnitten sind.",
      amount: "{count}\u00a0%",
    },
    "display.quality": row("QUALITÄT", "Auto senkt sie, wenn das Bild nicht mitkommt."),
    "display.crt": row("RÖHRENOPTIK", "Bildzeilen und ein Leuchten."),
    "display.palette": {
      label: "FARBEN",
      hint: "Farbenblind und einfarbig geben jedem Tetrimino auch ein Muster.",
      choices: { colour: "STANDARD", "colour-blind": "FARBENBLIND" },
    },
    "display.accent": row("AKZENTFARBE", "Die Farbe von Titeln und Markierungen, passend zu Ihrem Lokal."),
    "display.reducedMotion": row(
      "WENIGER BEWEGUNG",
      "Kein Wackeln, keine Funken oder Blitze, und ein stiller Hintergrund.",
    ),
    "rules.randomizer": {
      label: "VERTEILUNG",
      hint: "Der gemischte Beutel ist Standard. Die anderen sind zufällig, meiden aber Wiederholungen.",
      choices: { bag: "BEUTEL", "history-4": "SELTEN GLEICH", "history-6": "KAUM GLEICH" },
    },
    "rules.bag": {
      label: "IM BEUTEL",
      hint: "Ein Buchstabe je Tetrimino. Ein wiederholter kommt öfter.",
      rule: "Verwenden Sie 1 bis 100 der Großbuchstaben I, O, T, S, Z, J und L.",
    },
    "rules.nextCount": row("VORSCHAU", "Wie viele kommende Tetriminos zu sehen sind."),
    "rules.ghost": row("SCHATTEN", "Zeigt, wo der Tetrimino landen wird."),
    "rules.hold": row("HALTEN", "Mit X lässt sich ein Tetrimino beiseitelegen."),
    "rules.dasTicks": {
      label: "ZEIT BIS ZUM GLEITEN",
      hint: "Wie lange der Joystick gehalten wird, bis der Tetrimino von selbst gleitet.",
      amount: "{ticks|0=KEINE|{seconds} S}",
    },
    "rules.arrTicks": {
      label: "ZEIT JE SCHRITT",
      hint: "Beim Gleiten. Ohne geht er sofort bis zur Wand.",
      amount: "{ticks|0=KEINE|{seconds} S}",
    },
    "rules.softDropFactor": {
      label: "SOFT-DROP-TEMPO",
      hint: "Wievielmal schneller er fällt, wenn der Joystick unten ist.",
      amount: "{count}-FACH",
    },
    "rules.entryDelayTicks": {
      label: "PAUSE NACH LANDUNG",
      hint: "Vom Absetzen eines Tetriminos bis zum nächsten.",
      amount: "{ticks|0=KEINE|{seconds} S}",
    },
    "rules.clearDelayTicks": {
      label: "PAUSE NACH REIHE",
      hint: "Eine weitere Pause, wenn Reihen verschwinden.",
      amount: "{ticks|0=KEINE|{seconds} S}",
    },
    "rules.initialActions": row(
      "VORAB DRÜCKEN",
      "Halten oder Drehen in dieser Pause wirkt, sobald der Tetrimino erscheint.",
    ),
    "rules.lockDown": {
      label: "ZÜGE AM BODEN",
      hint: "Wie viele Züge das Absetzen aufschieben. In bezahlten Spielen und Matches immer 15.",
      choices: { infinite: "UNBEGRENZT", classic: "KEINE" },
    },
    "rules.tSpin": {
      label: "T-SPINS",
      hint: "Streng zählen sie nicht, wenn das T per Kick hineinkam.",
      choices: { "3-corner": "STANDARD", "3-corner-no-kick": "STRENG" },
    },
    "rules.bonuses": row("BONUSPUNKTE", "Für Combos und Perfect Clears."),
    "rules.goal": {
      label: "REIHEN JE LEVEL",
      hint: "Immer zehn, oder fünfmal das Level, wobei bessere Züge mehr zählen.",
      choices: { fixed: "ZEHN", variable: "STEIGEND" },
    },
    "rules.ultraSeconds": {
      label: "DAUER VON ULTRA",
      hint: "Wie lange ein Ultra-Spiel dauert.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "modes.offered": {
      label: "ANGEBOTENE MODI",
      hint: "Ob Spieler diesen Modus wählen können.",
      rule: "Mindestens ein Modus muss an bleiben.",
    },
    "modes.versus.bestOf": {
      label: "MATCHLÄNGE",
      hint: "Die Runden eines Matches.",
      amount: "{count|EINE RUNDE|BEST OF {count}}",
    },
    "modes.versus.winnerStays": {
      label: "SIEGER BLEIBT",
      hint: "Weitere Matches, die der Sieger gegen einen Menschen gratis spielt.",
      amount: "{count|0=NEIN|{count} {count|MATCH|MATCHES}}",
    },
    "modes.tower.cardsOfEach": row("KARTEN JE FORM", "Mehr Karten machen das Spiel länger."),
    "modes.tower.minoSupply": row("MINOS AM TISCH", "Alle, samt dem einen, mit dem jeder beginnt."),
    "modes.tower.rowPoints": {
      label: "EINE VOLLE REIHE",
      hint: "Was das einbringt.",
      amount: "{count} {count|PUNKT|PUNKTE}",
    },
    "modes.tower.bonusPoints": {
      label: "EIN BONUSSYMBOL",
      hint: "Was das einbringt.",
      amount: "{count} {count|PUNKT|PUNKTE}",
    },
    "modes.tower.turnSeconds": {
      label: "ZEIT JE ZUG",
      hint: "So lange dauert eine Runde höchstens.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
    "eventNight.hours": {
      label: "DAUER",
      hint: "Ab dem Start auf der ersten Seite dieses Menüs.",
      amount: "{count} {count|STUNDE|STUNDEN}",
    },
    "eventNight.bestOf": {
      label: "MATCHLÄNGE",
      hint: "Die Runden eines Matches an diesem Abend.",
      amount: "{count|EINE RUNDE|BEST OF {count}}",
    },
    "eventNight.seed": {
      label: "MISCHNUMMER",
      hint: "Automaten mit derselben Nummer geben dieselben Tetriminos.",
      amount: "{count|0=JEDEN ABEND NEU|{count}}",
    },
    "attract.sound": row("TON", "Wenn niemand spielt. Manchmal heißt jeder vierte Durchlauf."),
    "attract.quietFrom": { label: "STILL AB", hint: "Ab dieser Stunde schweigt der Automat, wenn niemand spielt." },
    "attract.quietUntil": { label: "STILL BIS", hint: "Dieselbe Stunde für beide heißt: nie still." },
    "attract.messages": {
      label: "MITTEILUNGEN",
      hint: "Die eigenen Worte des Hauses, je eine Tafel.",
      rule: "Für eine weitere Mitteilung ist kein Platz.",
    },
    "attract.order": {
      label: "SEITEN",
      hint: "Ob diese Seite erscheint, wenn niemand spielt.",
      rule: "Mindestens eine Seite muss an bleiben.",
    },
    "attract.seconds.*": {
      label: "SEKUNDEN",
      hint: "Wie lange diese Seite steht. Das gilt für jede Liste und jede Tafel.",
      amount: "{count} {count|SEKUNDE|SEKUNDEN}",
    },
  },
};
