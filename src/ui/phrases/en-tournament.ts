import { phrase } from "./phrase.ts";

/** Every round is given its number, though most names have no use for it. */
const round = (text: string) => phrase(text, (round: number) => ({ round }));

/** What players read of a tournament, in English. */
export const tournamentEn = {
  title: "TOURNAMENT",
  formats: { single: "SINGLE ELIMINATION", double: "DOUBLE ELIMINATION" },
  terms: phrase("{count} {count|PLAYER|PLAYERS}, {format}"),
  fee: phrase("{count|0=FREE TO ENTER|ENTRY: {count} {count|CREDIT|CREDITS}}"),
  needed: phrase("{count} MORE {count|PLAYER|PLAYERS} NEEDED"),
  beforeDraw: "THE OPERATOR MAKES THE DRAW",
  full: "ALL PLACES ARE TAKEN",
  enter: "PRESS START TO ENTER",
  entered: phrase("{initials} IS IN"),
  notEntered: "YOU ARE NOT ENTERED",
  confirm: "ENTER",
  refusals: { blank: "CHOOSE YOUR LETTERS", taken: "ALREADY TAKEN", blocked: "PLEASE CHOOSE OTHERS" },
  coinKept: "YOUR CREDIT IS KEPT FOR AFTER THE TOURNAMENT",
  comingUp: "A TOURNAMENT IS NEXT",

  rounds: {
    round: round("ROUND {round}"),
    "quarter-final": round("QUARTER-FINAL"),
    "semi-final": round("SEMI-FINAL"),
    final: round("FINAL"),
    "winners-round": round("WINNERS ROUND {round}"),
    "winners-final": round("WINNERS FINAL"),
    "losers-round": round("LOSERS ROUND {round}"),
    "losers-final": round("LOSERS FINAL"),
    "grand-final": round("GRAND FINAL"),
    reset: round("DECIDING FINAL"),
  },
  sections: { winners: "WINNERS", losers: "LOSERS" },
  bestOf: phrase("{count|ONE ROUND|BEST OF {count}}"),
  stick: phrase("STICK {player}", (station: number) => ({ player: station + 1 })),
  noStick: "NO STICK",
  needsTwoStations: "A match needs two stations. Please call the operator.",
  otherSticks: phrase("THIS MATCH IS ON STICKS {one} AND {other}"),
  next: phrase("NEXT: {one} VS {other}"),
  /** For somebody in the next match who comes out of this one. */
  unknown: { winner: "WINNER", loser: "LOSER" },
  mustWinTwice: phrase("{initials} MUST WIN TWICE"),
  winnerTakesAll: "WINNER TAKES ALL",

  score: phrase("{won}-{lost}"),
  forfeits: { "gave-up": "GAVE UP", "no-show": "NO-SHOW" },
  gaveUp: phrase("{initials} GAVE UP"),
  isOut: phrase("{initials} IS OUT"),
  playsOn: phrase("{initials} HAS ONE MORE LIFE"),
  again: {
    draw: "A DRAW: PLAY IT AGAIN",
    unattended: "NOBODY PLAYED: PLAY IT AGAIN",
    stopped: "THE MATCH STOPPED: PLAY IT AGAIN",
  },

  champion: "CHAMPION",
  putAway: "HOLD START FOR THE GAMES",
};
