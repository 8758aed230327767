import { phrase } from "./phrase.ts";

/** The pages that show while nobody plays. */
export const attractEn = {
  attract: {
    demo: "DEMO",
    replay: "REPLAY",
    champion: "THE CHAMPION'S GAME",
    streak: phrase("STREAK TO BEAT: {wins} WINS{initials|=| BY {initials}}"),
    howToPlay: "HOW TO PLAY",
  },
  /** What the how-to-play demo has just done. */
  captions: {
    move: "Move left and right",
    clockwise: "Rotate clockwise",
    counterClockwise: "Rotate counter-clockwise",
    softDrop: "Soft Drop to fall faster",
    hardDrop: "Hard Drop to lock it at once",
    hold: "Hold a Tetrimino for later",
    clear: "Fill a row to clear it",
  },
};
