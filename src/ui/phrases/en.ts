import { byNumber, byString, formatFigure, formatMoney, formatNumber } from "../format.ts";
import { attractEn } from "./en-attract.ts";
import { boardEn } from "./en-board.ts";
import { rank, scoresEn } from "./en-scores.ts";

const CPU_NAMES = ["ROOKIE", "REGULAR", "VETERAN", "EXPERT", "LEGEND"];
const PRESETS = ["RELAXED", "STANDARD", "FAST", "EXPERT"];

const playerName = (station: number): string => `PLAYER ${station + 1}`;
const credits = (count: number): string => `${count} ${count === 1 ? "CREDIT" : "CREDITS"}`;

/** What players read, in English, by screen. Each kind of game keeps its own phrases in its own folder. */
export const en = {
  ...attractEn,
  ...boardEn,
  ...scoresEn,
  format: {
    number: formatNumber,
    /** A readout's value. */
    figure: formatFigure,
    money: formatMoney,
    /** 1ST, 2ND, 11TH */
    rank,
    /** Tetriminos a second, and the like. */
    rate: (value: number) => value.toFixed(2),
  },
  players: {
    /** By a station's index. */
    name: byNumber(playerName),
    shortName: byNumber((station) => `P${station + 1}`),
    cpu: "CPU",
    /** By its strength, from 1. */
    cpuName: (strength: number) => CPU_NAMES[strength - 1]!,
    ready: "READY",
  },
  /** What a control is called. */
  controls: {
    a: "A",
    b: "B",
    x: "X",
    start: "START",
    /** A handset's middle key. */
    ok: "OK",
    quit: "ALT+F4 / CMD+Q",
    /** By `KeyboardEvent.code` in capitals, without its side. Any other key goes by its code. */
    keys: {
      ESCAPE: "ESC",
      CONTEXTMENU: "MENU",
      CONTROL: "CTRL",
      SHIFT: "SHIFT",
      ALT: "ALT",
      SPACE: "SPACE",
      ENTER: "ENTER",
      BACKSPACE: "BACKSPACE",
    } as Partial<Record<string, string>>,
    numberPad: (key: string) => `NUM ${key}`,
  },
  /** What a control does. */
  hints: {
    move: "MOVE",
    softDrop: "SOFT DROP",
    hardDrop: "HARD DROP",
    rotate: "ROTATE",
    hold: "HOLD",
    pause: "PAUSE",
    coin: "COIN",
    start: "START",
    quit: "QUIT",
    choose: "CHOOSE",
    change: "CHANGE",
    help: "HELP",
    go: "GO",
    back: "BACK",
    leave: "LEAVE",
    join: "JOIN",
  },
  money: {
    freePlay: "FREE PLAY",
    eventNight: "EVENT NIGHT",
    credits: byNumber(credits),
    offer: (sum: string, count: number) => `${sum} = ${credits(count)}`,
    balance: (count: number) => `CREDIT ${count}`,
    /** With a sum of money, or some of the coins, towards the next credit. */
    balanceAndChange: (count: number, change: string) => `CREDIT ${count} + ${change}`,
    balanceAndCoins: (count: number, coins: number, perCredit: number) => `CREDIT ${count} + ${coins}/${perCredit}`,
  },
  prompts: {
    wait: "PLEASE WAIT",
    start: "PRESS START",
    coin: "INSERT COIN",
  },
  notices: {
    callOperator: "CALL THE OPERATOR",
    coinJam: "COIN JAM: CALL THE OPERATOR",
    slotJammed: byNumber((slot) => `Coin slot ${slot + 1} is jammed. Please call the operator.`),
    linkDown: "The books are out of reach. Coins still count. Please call the operator.",
    badSettings: (line: string | undefined) =>
      `The settings file has a mistake${line ? ` on line ${line}` : ""}. Operator: see the service menu.`,
    unknownPad: byNumber(
      (station) => `New pad for player ${station + 1}? To set it up, hold any button for 3 seconds.`,
    ),
    screenFault: "THIS SCREEN CANNOT BE SHOWN",
    legal: [
      "Tetris was designed by Alexey Pajitnov.",
      "The name Tetris is a trademark of Tetris Holding.",
      "Stackade is not a licensed Tetris product.",
    ],
  },
  toasts: {
    creditReturned: "CREDIT RETURNED",
    noCoinsNeeded: "FREE PLAY: NO COINS NEEDED",
    bonus: (count: number) => (count === 1 ? "BONUS CREDIT" : `${count} BONUS CREDITS`),
    stickConnected: (player: number) => `PLAYER ${player} STICK CONNECTED`,
    stickUnplugged: (player: number) => `PLAYER ${player} STICK UNPLUGGED`,
    creditNeeded: (player: number) => `PLAYER ${player} NEEDS A CREDIT`,
    playerLeft: (player: number) => `PLAYER ${player} HAS LEFT: THE CPU TAKES OVER`,
  },
  superseded: {
    title: "PLAYING ELSEWHERE",
    explanation:
      "The cabinet has been opened in another window, and its credits are there. Close this one, or reload it to take over.",
  },
  select: {
    title: "CHOOSE A GAME",
    join: "JOIN",
    experts: "FOR EXPERTS",
    toBeat: "THE ONE TO BEAT",
    best: (initials: string, figure: string) => `${initials}  ${figure}`,
    party: byNumber((people) => `${people} PLAYERS`),
    apart: "PLAY APART",
    apartBlurb: "Each of you chooses a game of your own.",
    freeBlurb: "Free once another player joins",
    alone: "PLAY ALONE?",
    free: "FREE",
    needsCoin: "INSERT COIN",
    waitingFor: byNumber((station) => `WAITING FOR ${playerName(station)}`),
  },
  options: {
    handling: {
      label: "HANDLING",
      hint: "How quickly a held stick repeats",
      value: (preset: number) => PRESETS[preset]!,
    },
    repeatDelay: { label: "REPEAT DELAY", hint: "The wait before a held direction repeats" },
    repeatRate: { label: "REPEAT RATE", hint: "The time between repeats" },
    softDrop: { label: "SOFT DROP", hint: "How much faster it falls" },
    diagonals: {
      label: "DIAGONALS",
      hint: "What a diagonal on the stick does",
      rules: { keep: "KEEP HELD", sideways: "SIDEWAYS", both: "BOTH" },
    },
    swapRotation: {
      label: "ROTATE",
      hint: "Exchange the two rotate buttons",
      value: (on: number): string => (on ? "SWAPPED" : "NORMAL"),
    },
    instant: "INSTANT",
    milliseconds: (ms: number) => `${ms} MS`,
    times: (factor: number) => `${factor}X`,
  },
  /** For an idle station, while others play. */
  invitations: {
    join: "START TO JOIN",
    challenge: "START TO CHALLENGE",
    play: "START TO PLAY",
    priced: (words: string, price: string) => `${words}: ${price}`,
    coin: { join: "INSERT COIN TO JOIN", challenge: "INSERT COIN TO CHALLENGE", play: "INSERT COIN TO PLAY" },
  },
  challenge: {
    title: "CHALLENGER!",
    against: "VS",
    waiting: byNumber((station) => `Player ${station + 1} can accept by pressing Start. If not, you keep your credit.`),
    withdraw: "MY OWN GAME",
    call: "CHALLENGE! HIT START",
    from: byNumber((station) => `${playerName(station)} CHALLENGES YOU`),
    terms: "Your game is saved, and goes on after the match.",
    termsPaid: "The match is free for you. Your game is saved, and goes on after it.",
    accept: "ACCEPT",
    decline: "PLAY ON",
  },
  playClock: {
    left: byNumber((seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    won: byNumber((seconds) => `+${seconds}`),
  },
  verdicts: {
    complete: "COMPLETE",
    timeUp: "TIME UP",
    gameOver: "GAME OVER",
    winner: "WINNER",
    defeated: "DEFEATED",
    draw: "DRAW",
  },
  pause: {
    paused: "PAUSED",
    restored: "RESTORED",
    waiting: "WAITING",
    goOn: "GO ON",
    asking: "ASKING TO PAUSE",
    agree: "START TO PAUSE",
    refused: "NO PAUSES LEFT",
    stillThere: byNumber((seconds) => `ENDS IN ${seconds}`),
    touchAnything: "STILL THERE? PRESS ANY BUTTON",
    howToGiveUp: "Hold Start to give up.",
    givingUp: "KEEP HOLDING TO GIVE UP",
    unpluggedPaid: "A stick came unplugged. Plug it back in, or wait to get your credit back.",
    pluggedBack: "The stick is back. Press Start to go on.",
    restoredScore: "Your game was saved. Go on with it, or it ends and keeps its score.",
    restoredPaid: "Your game was saved. Go on with it, or wait to get your credit back.",
  },
  pauseReasons: {
    player: "Pause time left in this game. Play goes on when it runs out.",
    unplugged: "A stick came unplugged. Plug it back in to go on.",
    service: "The operator has paused your game.",
    restored: "Your game was saved. Press Start to go on with it.",
    "picked-up": "Back to your own game, just as you left it.",
  },
  result: {
    addInitials: "ADD INITIALS",
    nextMatch: "NEXT MATCH",
    pickUp: "BACK TO MY GAME",
    challenge: "CHALLENGE AGAIN",
    continue: "CONTINUE",
    continueQuestion: "CONTINUE?",
    continueSame: byString((price) => `${price} buys more time in the same game.`),
    continueAgain: byString((price) => `${price} goes on from where you got to.`),
    continueCoin: "Insert a coin to go on.",
    otherGame: "OTHER GAME",
    stayOn: "STAY ON FREE",
    rematch: "REMATCH",
    streak: byNumber((wins) => `${wins} WINS IN A ROW`),
    playAgain: "PLAY AGAIN",
    choose: "CHOOSE A GAME",
    insertCoin: "INSERT COIN FOR MORE",
    coinKey: "COIN TO PLAY AGAIN",
    speed: "TETRIMINOS / SEC",
    tetrises: "TETRISES",
    tSpins: "T-SPINS",
    bestCombo: "BEST COMBO",
  },
  initials: {
    title: "YOUR INITIALS",
    refused: "PLEASE CHOOSE OTHERS",
    letter: "LETTER",
    type: "TYPE THEM",
    next: "NEXT",
    done: "DONE",
  },
};
