import { byNumber, byString, formatFigure, formatMoney, formatNumber } from "../format.ts";

const playerName = (station: number): string => `PLAYER ${station + 1}`;
const credits = (count: number): string => `${count} ${count === 1 ? "CREDIT" : "CREDITS"}`;
const rank = byNumber((place) => {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["TH", "ST", "ND", "RD"][place % 10]) || "TH"}`;
});

/** What players read, in English, by screen. Each kind of game keeps its own phrases in its own folder. */
export const en = {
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
    ready: "READY",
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
    startAt: byNumber((station) => `${playerName(station)}: PRESS START`),
    coinAt: byNumber((station) => `${playerName(station)}: INSERT COIN`),
  },
  notices: {
    callOperator: "CALL THE OPERATOR",
    coinJam: "COIN JAM: CALL THE OPERATOR",
    slotJammed: byNumber((slot) => `Coin slot ${slot + 1} is jammed. Please call the operator.`),
    linkDown: "The books are out of reach. Coins still count. Please call the operator.",
    screenFault: "THIS SCREEN CANNOT BE SHOWN",
    legal: [
      "Tetris was designed by Alexey Pajitnov.",
      "The name Tetris is a trademark of Tetris Holding.",
      "Stackade is not a licensed Tetris product.",
    ],
  },
  superseded: {
    title: "PLAYING ELSEWHERE",
    explanation:
      "The cabinet has been opened in another window, and its credits are there. Close this one, or reload it to take over.",
  },
  attract: {
    demo: "DEMO",
    replay: "REPLAY",
    champion: "THE CHAMPION'S GAME",
    howToPlay: "HOW TO PLAY",
  },
  scores: {
    title: byString((game) => `BEST OF ${game.toUpperCase()}`),
    eventNight: "EVENT NIGHT",
    venue: "BEST IN THE VENUE",
    today: "TODAY",
    allTime: "ALL TIME",
    highScores: "HIGH SCORES",
  },
  select: {
    title: "CHOOSE A GAME",
    join: "JOIN",
    experts: "FOR EXPERTS",
    toBeat: "THE ONE TO BEAT",
  },
  lobby: {
    openSeat: "OPEN SEAT",
    choosing: "CHOOSING",
  },
  board: {
    hold: "HOLD",
    next: "NEXT",
    danger: "DANGER",
    best: "BEST",
    ready: "READY",
  },
  callouts: {
    go: "GO",
    /** By the count of rows, less one. */
    clears: ["SINGLE", "DOUBLE", "TRIPLE", "TETRIS"],
    backToBack: "BACK-TO-BACK",
    tSpin: "T-SPIN",
    miniTSpin: "MINI T-SPIN",
    perfectClear: "PERFECT CLEAR",
    levelUp: "LEVEL UP",
    combo: byNumber((combo) => `COMBO ${combo}`),
    chain: byNumber((links) => `CHAIN ${links}`),
    points: byNumber((points) => `+${formatNumber(points)}`),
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
    howToGiveUp: "Hold Start to give up.",
    givingUp: "KEEP HOLDING TO GIVE UP",
    timeLeft: "Pause time left in this game. Play goes on when it runs out.",
    restoredPaid: "Your game was saved. Go on with it, or wait to get your credit back.",
  },
  pauseReasons: {
    player: "The game goes on when the timer ends.",
    unplugged: "A stick came unplugged. Plug it back in to go on.",
    service: "The operator has paused your game.",
    restored: "Your game was saved. Press Start to go on with it.",
  },
  result: {
    addInitials: "ADD INITIALS",
    playAgain: "PLAY AGAIN",
    choose: "CHOOSE A GAME",
    insertCoin: "INSERT COIN FOR MORE",
    coinKey: "COIN TO PLAY AGAIN",
    speed: "TETRIMINOS / SEC",
    tetrises: "TETRISES",
    tSpins: "T-SPINS",
    bestCombo: "BEST COMBO",
    placedTonight: (place: number) => `${rank(place)} TONIGHT`,
    placedToday: (place: number) => `${rank(place)} TODAY`,
    placedAllTime: (place: number) => `${rank(place)} ALL TIME`,
    placedInBoth: (today: number, allTime: number) => `${rank(today)} TODAY, ${rank(allTime)} ALL TIME`,
  },
  initials: {
    title: "YOUR INITIALS",
    refused: "PLEASE CHOOSE OTHERS",
    letter: "LETTER",
    next: "NEXT",
    done: "DONE",
  },
};
