import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const outputs: Translation<ServicePhrases> = {
  outputs: {
    open: row("LAMPES ET BOBINES", "Lampes Start, compteur de pièces, blocage des pièces, et leur test."),
    lamp: row("LAMPE START {player}", "Elle clignote quand ce joueur peut appuyer sur Start."),
    meter: row("COMPTEUR", "Il reçoit une impulsion par pièce comptée, à partir de son réglage."),
    lockOut: row("BLOCAGE PIÈCES", "Il refuse les pièces quand elles ne pourraient pas être comptées."),
    mame: row("SORTIE MAME"),
    chooseIntro: "Chaque sortie choisie s'allume un instant. Un compteur avance alors\u00a0: relevez-le ensuite.",
    onDevice: "{part} SUR {device}",
    ledHint: "Son nom complet est {name}",
    looking: row("RECHERCHE..."),
    noLeds: row("AUCUNE SORTIE TROUVÉE", "Branchez la carte. La liste se met à jour seule."),
    onMame: row(
      "PAR LA SORTIE MAME",
      "Un logiciel d'éclairage actionne le compteur. Les impulsions attendent qu'il écoute.",
    ),
    lit: row("UTILISER CELLE-CI", "La bonne lampe s'est-elle allumée\u00a0? Sinon, revenez et essayez-en une autre."),
    clicked: row("UTILISER CELLE-CI", "La bonne bobine a-t-elle cliqué\u00a0? Sinon, revenez et essayez-en une autre."),
    move: row("UTILISER CELLE-CI", "Elle sert déjà à ceci, qui restera sans sortie\u00a0: {job}."),
    isMeters: "Cette sortie actionne le compteur. Retirez-la d'abord du compteur.",
    dropMeter: row("ARRÊTER LE COMPTEUR", "Il ne comptera plus les pièces, et ne rattrapera rien s'il est remis."),
    troubles: {
      missing: row("ABSENT", "Sa carte est débranchée. Branchez-la, ou choisissez une autre sortie."),
      twins: row("QUELLE CARTE\u00a0?", "Deux cartes de ce modèle sont branchées. Choisissez de nouveau la sortie."),
      denied: row("INTERDIT", "La borne n'a pas le droit de l'utiliser. Réinstallez le programme."),
      failing: row("SANS RÉPONSE", "La sortie ne répond pas. Débranchez sa carte, puis rebranchez-la."),
      "port-taken": row(
        "PORT OCCUPÉ",
        "Un autre programme a ce port. Changez-en, ici et dans le logiciel d'éclairage.",
      ),
      "no-listener": row("NON CONNECTÉ", "Aucun logiciel d'éclairage n'écoute\u00a0: les impulsions attendent."),
      "mame-off": row("NON CONNECTÉ", "Activez SORTIE MAME. D'ici là, les impulsions attendent."),
      "no-record": row("EN ATTENTE", "Le disque ne peut pas être écrit\u00a0: les impulsions attendent."),
    },
    test: row("TEST DES SORTIES", "Fait clignoter chaque lampe, actionne le blocage et le compteur."),
    lampTest: row("LAMPE START {player}", "Seule cette lampe doit clignoter."),
    blinking: "CLIGNOTE",
    accepting: "ACCEPTE",
    refusing: "REFUSE",
    lockOutTest: "Validez pour refuser les pièces, puis essayez-en une. Une pièce qui passe est comptée.",
    refusals: {
      test: "Une pièce doit être rendue. Validez encore, ou quittez la page, pour les accepter.",
      jam: "Un contact de monnayeur est bloqué.",
      unplugged: "L'encodeur qui lit le monnayeur est débranché.",
      "no-books": "Les comptes ne peuvent pas être écrits.",
      "no-page": "Le programme de la borne démarre.",
      "first-boot": "L'installation n'est pas finie.",
      "free-play": "Le jeu est gratuit. Hors de ce menu, les pièces sont refusées.",
      shut: "Le lieu est fermé. Hors de ce menu, les pièces sont refusées.",
    },
    pulse: row(
      "TESTER LE COMPTEUR",
      "Il indiquera un de plus que les comptes. Cette page tient le total de ces impulsions.",
    ),
    pulsed: "Le compteur doit avoir avancé de un.",
    counts: {
      coins: row("IMPULSIONS DE PIÈCES", "Depuis le réglage du compteur."),
      tests: row("IMPULSIONS DE TEST", "Retirez-les du relevé avant de le comparer aux comptes."),
      owed: row("IMPULSIONS EN ATTENTE", "Pièces comptées que le compteur n'a pas encore reçues."),
    },
    listeners: row("LOGICIELS À L'ÉCOUTE", "Nombre de logiciels connectés à la sortie MAME."),
  },
  settings: {
    "outputs.meterPulseMs": {
      label: "IMPULSION DU COMPTEUR",
      hint: "Allongez-la si le compteur rate des pièces.",
      amount: "{count} MS",
    },
    "outputs.meterGapMs": {
      label: "REPOS DU COMPTEUR",
      hint: "Le temps entre deux impulsions. Allongez-le si le compteur rate des pièces rapprochées.",
      amount: "{count} MS",
    },
    "outputs.lockOutLit": {
      label: "BLOCAGE SOUS TENSION",
      hint: "Câblez-le pour accepter sous tension. Il refuse alors aussi pendant le démarrage.",
      choices: { accepts: "ACCEPTE", refuses: "REFUSE" },
    },
    "outputs.refuseOnFreePlay": row("BLOQUER EN JEU GRATUIT", "Rend les pièces tant que les parties sont gratuites."),
    "outputs.mame": row(
      "SORTIE MAME",
      "Envoie les lampes, le compteur et le blocage à un logiciel d'éclairage de cette machine.",
    ),
    "outputs.mamePort": row("PORT DE LA SORTIE MAME", "Les logiciels d'éclairage attendent 8000."),
  },
  faults: {
    output: { label: "LAMPE OU BOBINE", account: "Une sortie ne peut pas être actionnée. ({detail})" },
    "meter-test": { label: "COMPTEUR TESTÉ", account: "Il a avancé sans pièce. ({detail})" },
    "meter-doubt": {
      label: "COMPTEUR INCERTAIN",
      account: "Une impulsion a été coupée\u00a0: il peut être faux de un. ({detail})",
    },
    "meter-behind": { label: "COMPTEUR EN RETARD", account: "Il lui manque des pièces des comptes. ({detail})" },
    "meter-ahead": {
      label: "COMPTEUR EN AVANCE",
      account: "Les comptes ont perdu des pièces qu'il a comptées. ({detail})",
    },
  },
};
