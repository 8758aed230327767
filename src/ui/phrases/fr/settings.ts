import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const settings: Translation<ServicePhrases> = {
  settings: {
    "cabinet.name": row("NOM", "Le nom de cette borne dans les comptes et les records du lieu."),
    "cabinet.secondLanguage": {
      label: "SECONDE LANGUE",
      hint: "Les joueurs y passent avec X quand personne ne joue. La première revient seule.",
      choices: { none: "AUCUNE" },
    },
    "cabinet.stations": row("POSTES", "Combien de joueurs ont leur propre joystick."),
    "cabinet.noticeSeconds": {
      label: "AVIS AU DÉMARRAGE",
      hint: "Sa durée après la mise sous tension.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.selectSeconds": {
      label: "TEMPS DE CHOIX",
      hint: "Le temps laissé sur chaque page avant une partie.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.inviteSeconds": {
      label: "TEMPS DE RÉPONSE",
      hint: "Combien de temps un défi attend sa réponse.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.sides.*": row("ASSIS CÔTÉ", "Sur une table\u00a0: le bord de l'image où ce joueur est assis."),
    "cabinet.resultSeconds": {
      label: "DURÉE DU RÉSULTAT",
      hint: "Combien de temps un résultat reste affiché.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.initialsSeconds": {
      label: "TEMPS POUR SIGNER",
      hint: "Le temps laissé pour signer un record.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.pauseSeconds": {
      label: "TEMPS DE PAUSE",
      hint: "Le total des pauses d'une partie payante.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "cabinet.keyHints": row("MONTRER LES TOUCHES", "Indique les touches à un poste sans joystick."),
    "books.dayStartsAt": { label: "DÉBUT DE JOURNÉE", hint: "Pour qu'une longue soirée compte pour un seul jour." },
    "service.deadSwitchGames": {
      label: "ALERTE CONTACT MORT",
      hint: "Signale un contact que personne n'actionne pendant autant de parties.",
      amount: "{count} {count|PARTIE|PARTIES}",
    },
    "venue.id": row("IDENTIFIANT", "Ce qui distingue cette borne des autres du lieu."),
    "service.pin": row("CODE", "Permet d'ouvrir ce menu depuis le panneau, sans bouton de test."),
    "coins.freePlay": row(
      "JEU GRATUIT",
      "Les parties sont gratuites. Les pièces sont comptées, et gardées en crédits.",
    ),
    "coins.perCredit": row(
      "UN CRÉDIT COÛTE",
      "Poussez à gauche ou à droite, ou validez pour saisir. Les bonus suivent.",
    ),
    "coins.currency": row("DEVISE", "Le symbole ou les lettres qui accompagnent une somme, comme CHF."),
    "coins.slots.value": row("UNE IMPULSION VAUT", "La plupart des monnayeurs envoient une impulsion par pièce."),
    "coins.slots.station": row("PAIE POUR LE JOUEUR", "Utile seulement si chaque joueur a ses propres crédits."),
    "coins.slots.minPulseMs": {
      label: "IMPULSION MINIMALE",
      hint: "Plus court, ce n'est pas une pièce. Baissez si les pièces ne créditent pas.",
      amount: "{count} MS",
    },
    "coins.slots.minGapMs": {
      label: "ÉCART MINIMAL",
      hint: "Plus proches, deux impulsions n'en font qu'une. Montez si une pièce compte double.",
      amount: "{count} MS",
    },
    "coins.minPulseMs": {
      label: "IMPULSION MINIMALE",
      hint: "Plus court, ce n'est pas une pièce. Baissez si les pièces ne créditent pas.",
      amount: "{count} MS",
    },
    "coins.minGapMs": {
      label: "ÉCART MINIMAL",
      hint: "Plus proches, deux impulsions n'en font qu'une. Montez si une pièce compte double.",
      amount: "{count} MS",
    },
    "coins.bonus.value": row("SOMME", "Ce qu'il faut insérer avant une partie pour ce bonus."),
    "coins.bonus.credits": {
      label: "EN PLUS",
      hint: "Crédits en plus de ceux que la somme achète.",
      amount: "{count} {count|CRÉDIT|CRÉDITS}",
    },
    "coins.prices.*": {
      label: "PRIX",
      hint: "Ce que chaque joueur paie pour ce mode.",
      amount: "{count} {count|CRÉDIT|CRÉDITS}",
    },
    "coins.playTime": {
      label: "DURÉE D'UN CRÉDIT",
      hint: "Un chrono que le bon jeu recharge. NORMALE donne en général 3 ou 4 minutes.",
      choices: { off: "ILLIMITÉE", short: "COURTE", normal: "NORMALE", long: "LONGUE" },
    },
    "coins.twoPlayersOneCredit": row("2 JOUEURS, 1 CRÉDIT", "Qui paie un match invite un ami gratuitement."),
    "coins.credits": {
      label: "CRÉDITS",
      hint: "Si chacun a les siens, personne ne dépense ceux d'un autre.",
      choices: { shared: "COMMUNS", "per-station": "PAR JOUEUR" },
    },
    "controls.swapSides": row("INVERSER LES CÔTÉS", "Échange les joysticks des joueurs 1 et 2."),
    "controls.diagonals": {
      label: "DIAGONALES",
      hint: "Ce que fait un joystick poussé dans un coin.",
      choices: { keep: "MAINTENIR", sideways: "LATÉRAL", both: "LES DEUX" },
    },
    "controls.rumble": row("VIBRATIONS", "Fait vibrer les manettes qui le peuvent."),
    "controls.keyboard": {
      label: "CLAVIER",
      hint: "Le rôle des touches. Certains panneaux sont câblés en clavier.",
      choices: { guideline: "CLAVIER DE PC", mame: "ARCADE (MAME)", phone: "TÉLÉPHONE", remote: "TÉLÉCOMMANDE" },
    },
    "sound.music": { label: "MUSIQUE", hint: "Le volume de la musique.", amount: "{count}\u00a0%" },
    "sound.effects": {
      label: "EFFETS",
      hint: "Le volume des pièces, des mouvements et des lignes.",
      amount: "{count}\u00a0%",
    },
    "sound.attract": {
      label: "MODE DÉMO",
      hint: "Le volume quand personne ne joue, en part des deux autres.",
      amount: "{count}\u00a0%",
    },
    "sound.tune": { label: "MORCEAU", hint: "La musique pendant une partie.", choices: { alternate: "EN ALTERNANCE" } },
    "display.renderer": {
      label: "RENDU",
      hint: "Auto\u00a0: complet si la puce graphique le permet, simple sinon.",
      choices: { webgpu: "COMPLET", canvas: "SIMPLE" },
    },
    "display.rotation": { label: "ROTATION", hint: "Tourne l'image dans le sens horaire." },
    "display.overscan": {
      label: "MARGE",
      hint: "Augmentez-la si les bords de l'image sont coupés.",
      amount: "{count}\u00a0%",
    },
    "display.quality": row("QUALITÉ", "Auto la baisse dès que l'image ne suit plus."),
    "display.crt": row("EFFET CATHODIQUE", "Lignes de balayage et halo."),
    "display.palette": {
      label: "COULEURS",
      hint: "Daltonien et monochrome donnent aussi un motif à chaque Tétrimino.",
      choices: { colour: "STANDARD", "colour-blind": "DALTONIEN" },
    },
    "display.accent": row("COULEUR D'ACCENT", "La couleur des titres et des repères, assortie à votre lieu."),
    "display.reducedMotion": row("ANIMATIONS RÉDUITES", "Ni secousses, ni étincelles, ni flashs, et un fond fixe."),
    "rules.randomizer": {
      label: "TIRAGE",
      hint: "Le sac mélangé est la norme. Les autres sont au hasard, mais évitent les répétitions.",
      choices: { bag: "SAC MÉLANGÉ", "history-4": "PEU DE DOUBLONS", "history-6": "TRÈS PEU" },
    },
    "rules.bag": {
      label: "CONTENU DU SAC",
      hint: "Une lettre par Tétrimino. Une lettre répétée sort plus souvent.",
      rule: "Utilisez 1 à 100 des majuscules I, O, T, S, Z, J et L.",
    },
    "rules.nextCount": row("FILE D'ATTENTE", "Combien de Tétriminos à venir sont montrés."),
    "rules.ghost": row("FANTÔME", "Montre où le Tétrimino va se poser."),
    "rules.hold": row("RÉSERVE", "Permet de mettre un Tétrimino de côté avec X."),
    "rules.dasTicks": {
      label: "DÉLAI DE GLISSE",
      hint: "Le temps à tenir le joystick avant que le Tétrimino glisse seul.",
      amount: "{ticks|0=AUCUN|{seconds} S}",
    },
    "rules.arrTicks": {
      label: "DURÉE D'UN PAS",
      hint: "Pendant la glisse. Sans délai, il file droit au mur.",
      amount: "{ticks|0=AUCUN|{seconds} S}",
    },
    "rules.softDropFactor": {
      label: "VITESSE DE DESCENTE",
      hint: "Combien de fois plus vite il tombe, joystick vers le bas.",
      amount: "{count} FOIS",
    },
    "rules.entryDelayTicks": {
      label: "DÉLAI APRÈS LA POSE",
      hint: "Entre la pose d'un Tétrimino et l'arrivée du suivant.",
      amount: "{ticks|0=AUCUN|{seconds} S}",
    },
    "rules.clearDelayTicks": {
      label: "DÉLAI APRÈS UNE LIGNE",
      hint: "Un délai de plus quand des lignes s'effacent.",
      amount: "{ticks|0=AUCUN|{seconds} S}",
    },
    "rules.initialActions": row(
      "APPUIS ANTICIPÉS",
      "Une réserve ou une rotation faite pendant ce délai agit dès l'arrivée du Tétrimino.",
    ),
    "rules.lockDown": {
      label: "COUPS AU SOL",
      hint: "Combien de coups retardent la pose. Toujours 15 en partie payante ou en match.",
      choices: { infinite: "ILLIMITÉS", classic: "AUCUN" },
    },
    "rules.tSpin": {
      label: "T-SPINS",
      hint: "En strict, ils ne comptent pas si le T a été décalé pour entrer.",
      choices: { "3-corner": "STANDARD", "3-corner-no-kick": "STRICT" },
    },
    "rules.bonuses": row("POINTS BONUS", "Pour les combos et les Perfect Clears."),
    "rules.goal": {
      label: "LIGNES PAR NIVEAU",
      hint: "Toujours dix, ou cinq fois le niveau, les beaux coups comptant plus.",
      choices: { fixed: "DIX", variable: "CROISSANT" },
    },
    "rules.ultraSeconds": {
      label: "DURÉE D'ULTRA",
      hint: "La durée d'une partie d'Ultra.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "modes.offered": {
      label: "MODES PROPOSÉS",
      hint: "Si les joueurs peuvent choisir ce mode.",
      rule: "Il faut garder au moins un mode.",
    },
    "modes.versus.bestOf": {
      label: "DURÉE DU MATCH",
      hint: "Les manches d'un match.",
      amount: "{count|UNE MANCHE|EN {count} MANCHES}",
    },
    "modes.versus.winnerStays": {
      label: "LE GAGNANT RESTE",
      hint: "Les matchs gratuits qu'obtient celui qui bat un autre joueur.",
      amount: "{count|0=NON|{count} {count|MATCH|MATCHS}}",
    },
    "modes.tower.cardsOfEach": row("CARTES PAR FORME", "Plus de cartes, c'est une partie plus longue."),
    "modes.tower.minoSupply": row("MINOS EN JEU", "Tous, y compris celui que chacun a au départ."),
    "modes.tower.rowPoints": {
      label: "UNE LIGNE PLEINE",
      hint: "Ce que cela rapporte.",
      amount: "{count} {count|POINT|POINTS}",
    },
    "modes.tower.bonusPoints": {
      label: "UNE ICÔNE BONUS",
      hint: "Ce que cela rapporte.",
      amount: "{count} {count|POINT|POINTS}",
    },
    "modes.tower.turnSeconds": {
      label: "DURÉE D'UN TOUR",
      hint: "La durée maximale d'un tour.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
    "eventNight.hours": {
      label: "DURÉE",
      hint: "À partir de son lancement, en première page de ce menu.",
      amount: "{count} {count|HEURE|HEURES}",
    },
    "eventNight.bestOf": {
      label: "DURÉE DU MATCH",
      hint: "Les manches d'un match ce soir-là.",
      amount: "{count|UNE MANCHE|EN {count} MANCHES}",
    },
    "eventNight.seed": {
      label: "NUMÉRO DE TIRAGE",
      hint: "Les bornes de même numéro donnent les mêmes Tétriminos.",
      amount: "{count|0=UN PAR SOIRÉE|{count}}",
    },
    "attract.sound": row("SON", "Quand personne ne joue. Parfois, c'est un tour sur quatre."),
    "attract.quietFrom": { label: "SILENCE DÈS", hint: "Dès cette heure, la borne se tait quand personne ne joue." },
    "attract.quietUntil": { label: "SILENCE JUSQU'À", hint: "La même heure pour les deux\u00a0: jamais de silence." },
    "attract.messages": {
      label: "MESSAGES",
      hint: "Les mots de la maison, un écran chacun.",
      rule: "Il n'y a plus de place pour un message.",
    },
    "attract.order": {
      label: "PAGES",
      hint: "Si cette page s'affiche quand personne ne joue.",
      rule: "Il faut garder au moins une page.",
    },
    "attract.seconds.*": {
      label: "SECONDES",
      hint: "La durée de cette page. Chaque classement et chaque écran dure autant.",
      amount: "{count} {count|SECONDE|SECONDES}",
    },
  },
};
