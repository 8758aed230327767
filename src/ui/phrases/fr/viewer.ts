import { row } from "../phrase.ts";
import type { CabinetTranslation } from "../types.ts";

export const viewer: CabinetTranslation = {
  viewer: {
    live: "EN DIRECT",
    pair: "{one} VS {other}",
    now: "EN COURS\u00a0: {one} VS {other}",
    enter: "INSCRIVEZ-VOUS SUR LA BORNE",
    everything: "TOUT AFFICHER",
    past: "ÉVÉNEMENTS PASSÉS",
    pastNight: "{date}\u00a0: soirée défi",
    pastTournament: "{date}\u00a0: tournoi, gagné par {champion}",
    watch: "Voir la partie de {initials}",
    noBooks: "Cette borne ne tient pas de comptes, il n'y a donc rien à montrer.",
    loading: "CHARGEMENT",
    noReplay: "Cet enregistrement est inaccessible. Réessayez plus tard.",
    cannotShow: "Cette partie ne peut pas être affichée, mais vous pouvez la télécharger.",
    position: "Position dans la partie",
    speed: "Vitesse",
    save: "TÉLÉCHARGER",
    close: "FERMER",
    share: "PARTAGER",
    onYourPhone: "SUIVEZ SUR VOTRE TÉLÉPHONE",
    sameNetwork: "Connectez-vous au Wi-Fi du lieu, puis scannez le code ou saisissez cette adresse.",
    lost: "LA BORNE EST INJOIGNABLE. NOUVEL ESSAI EN COURS",
    full: "C'EST COMPLET",
    fullHint: "Il y a trop de spectateurs. Gardez cette page ouverte\u00a0: elle démarrera dès qu'une place se libère.",
  },
  service: {
    board: {
      open: row("TV ET TÉLÉPHONES", "Affiche les records, le tournoi et la partie en cours sur d'autres écrans."),
      everyAddress: "TOUTE ADRESSE",
      hints: {
        off: "Aucun autre appareil ne peut joindre la borne.",
        every: "Fonctionne sur tout réseau où la borne est branchée, même si son adresse change.",
        one: "Ne fonctionne que tant que la borne a cette adresse.",
      },
      typeThis:
        "Saisissez ceci dans le navigateur d'une TV ou d'un téléphone du même réseau. Ils ne peuvent que regarder.",
      noNetwork: row("PAS DE RÉSEAU", "Branchez un câble réseau sur la borne."),
      problems: {
        "no-address": row("EN ATTENTE DU RÉSEAU", "Vérifiez le câble réseau, ou choisissez une autre adresse."),
        "port-taken": row("LE PORT EST OCCUPÉ", "Un autre programme utilise ce port. Choisissez un autre numéro."),
        refused: row("ADRESSE INUTILISABLE", "Choisissez une autre adresse ou un autre port."),
      },
    },
    settings: {
      "board.address": row(
        "ADRESSE",
        "Où les autres appareils trouvent les records et les parties. Rien d'autre n'est partagé.",
      ),
      "board.port": row("PORT", "Le numéro qui suit l'adresse. Ne le changez que si un autre programme l'utilise."),
      "board.viewers": row("SPECTATEURS MAX", "Combien de TV et de téléphones peuvent regarder à la fois."),
    },
    faults: {
      "board-no-address": {
        label: "TV ET TÉLÉPHONES",
        instead: "La borne n'avait pas l'adresse choisie. Elle réessaie. Vérifiez le câble réseau.",
      },
      "board-port-taken": {
        label: "TV ET TÉLÉPHONES",
        instead: "Un autre programme utilisait le port choisi. La borne réessaie.",
      },
      "board-refused": {
        label: "TV ET TÉLÉPHONES",
        instead: "L'adresse choisie était inutilisable. Choisissez-en une autre.",
      },
    },
  },
};
