import { numbered, phrase } from "../../../ui/phrases/phrase.ts";

const letter = (seat: number): { letter: string } => ({ letter: "ABCD"[seat]! });

/** What only Tower says, in English. */
export const en = {
  listing: {
    name: "Tower",
    blurb: "The tabletop game, for one to four",
    help: [
      "Each round, everyone drops the same Tetrimino. Full rows stay, and score.",
      "Cover an icon with its Tetrimino for a bonus. Minos plug gaps.",
      "Be first to meet an achievement for its best token.",
    ],
  },
  advancedName: "Advanced Tower",
  format: {
    outOf: phrase("{part}/{whole}"),
    plus: phrase("+{points}"),
  },
  options: {
    advanced: {
      label: "GAME",
      hint: "Advanced draws two of twelve achievements",
      value: numbered(["BASIC", "ADVANCED"]),
    },
    towers: { label: "TOWERS", hint: "The CPU takes any empty seat", value: phrase("{count}") },
    cpu: { label: "CPU", hint: "How well the CPU builds" },
  },
  hints: {
    aim: "AIM",
    drop: "DROP",
    mino: "MINO",
    useMino: "USE A MINO",
    dropMino: "DROP MINO",
    undo: "UNDO",
    hold: "HOLD",
    turnOver: "TURN OVER",
    yes: "YES",
    /** Stands before one player's hints, where players have different controls. */
    whose: phrase("{player}:"),
  },
  guide: {
    skip: "SKIP THE GUIDE",
    turnPage: "PAGE",
    isReady: phrase("{player} IS READY"),
    rowsTitle: "FILL ROWS",
    rows: phrase("Everyone drops the same Tetrimino.\nEach full row stays, and scores {points}."),
    iconsTitle: "COVER ICONS",
    icons: phrase("Cover an icon with its Tetrimino to score {points}.\nA round icon gives you a Mino."),
    minosTitle: "MINOS AND HOLD",
    minos: "Drop Minos first, to plug gaps.\nHold skips a card, once a game.",
    tokensTitle: "RACE FOR TOKENS",
    tokens: "Be first, for the best token.\nThe most points win.",
    diamondsTitle: "DIAMONDS",
    diamonds: "Anything can cover a diamond.\nThey count only for the Diamonds card.",
    outTitle: "GOING OUT",
    out: "No room? Your Hold is spent for you.\nAfter that you are out, but keep your points.",
    endsTitle: "WHICH END UP?",
    ends: "First, turn your tower over if you like.\nThe icons at the bottom come first.",
  },
  deck: {
    whichEnd: "WHICH END UP?",
    finalCount: "FINAL COUNT",
    finalScore: "FINAL SCORE",
    now: "NOW",
    next: "NEXT",
    last: "LAST",
    round: "ROUND",
  },
  key: {
    fullRow: "Full row",
    bonusIcon: "Its Tetrimino",
    minoIcon: "Cover it",
    gainMino: "+ MINO",
  },
  seat: {
    cpu: phrase("CPU {letter}", letter),
    /** Where there is no room for more. */
    letter: phrase("{letter}", letter),
    minos: phrase("{count} {count|MINO|MINOS}"),
    out: "OUT",
    holds: "HOLDS",
    noRoom: "NO ROOM",
    tooHigh: "TOO HIGH",
    holdQuestion: "HOLD?",
    holdNote: "Skip this card, once a game",
    held: "HELD",
    heldNote: "No room",
    outNote: "No room. Points are kept",
    bothCards: "BOTH CARDS",
    late: "LATE",
  },
  result: {
    points: "POINTS",
    /** Stands before the parts, which head columns of points and not of counts. */
    pointsFor: "POINTS FOR",
    parts: ["ROWS", "ICONS", "TOKENS"],
  },
  cards: {
    tetris: { name: "Tetris", rule: "Complete 4 rows with one I" },
    "six-rows": { name: "Six rows", rule: "Fill any 6 rows" },
    "three-rows": { name: "Three rows", rule: "Complete 3 rows with one L or J" },
    "two-rows": { name: "Two rows", rule: "Complete 2 rows with one O" },
    "all-seven-side": { name: "All seven", rule: "All 7 kinds touch one wall" },
    column: { name: "Column", rule: "Fill a column to the top" },
    "five-bonus": { name: "Five icons", rule: "Earn 5 bonus icons" },
    "four-diamonds": { name: "Diamonds", rule: "Cover 4 diamonds" },
    "four-pairs": { name: "Four pairs", rule: "Make 4 touching pairs of a kind" },
    "connect-lj": { name: "Join L and J", rule: "Join any four of L or J" },
    "connect-sz": { name: "Join S and Z", rule: "Join any four of S or Z" },
    "connect-io": { name: "Join I and O", rule: "Join any four of I or O" },
  },
};
