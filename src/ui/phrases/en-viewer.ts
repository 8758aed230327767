import { phrase } from "./phrase.ts";

/** The board: the page for a TV and for phones. */
export const viewerEn = {
  live: "LIVE",
  pair: phrase("{one} VS {other}"),
  now: phrase("NOW: {one} VS {other}"),
  enter: "ENTER AT THE CABINET",
  everything: "SHOW ALL",
  past: "PAST EVENTS",
  pastNight: phrase("{date}: event night"),
  pastTournament: phrase("{date}: tournament, won by {champion}"),
  watch: phrase("Watch the game of {initials}"),
  noBooks: "This cabinet keeps no books, so there is nothing to show.",
  loading: "LOADING",
  noReplay: "This replay is out of reach. Try again later.",
  cannotShow: "This game cannot be shown, but its replay can be saved.",
  position: "Position in the game",
  speed: "Speed",
  save: "SAVE REPLAY",
  close: "CLOSE",
  share: "SHARE",
  onYourPhone: "WATCH ON YOUR PHONE",
  sameNetwork: "Join the venue's Wi-Fi, then scan the code or type this address.",
  lost: "THE CABINET IS OUT OF REACH. TRYING AGAIN",
  full: "TOO MANY VIEWERS",
  fullHint: "Keep this page open, and it will start as soon as somebody leaves.",
};
