import { byNumber, byString } from "../format.ts";

export const rank = byNumber((place) => {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["TH", "ST", "ND", "RD"][place % 10]) || "TH"}`;
});

/** The score tables, and the place that a game has earned in them. */
export const scoresEn = {
  scores: {
    title: byString((game) => `BEST OF ${game.toUpperCase()}`),
    eventNight: "EVENT NIGHT",
    venue: "BEST IN THE VENUE",
    today: "TODAY",
    month: "THIS MONTH",
    allTime: "ALL TIME",
    beFirst: "BE THE FIRST",
    tonight: "TONIGHT",
    /** What a table's number is, unless its game says otherwise. */
    score: "SCORE",
    highScores: "HIGH SCORES",
    /** `list` is one of the names above. */
    placed: (place: number, list: string) => `${rank(place)} ${list}`,
    placedInBoth: (one: string, other: string) => `${one}, ${other}`,
    labelled: (label: string, figure: string) => `${label} ${figure}`,
    noPlace: {
      "too-low": (figure: string) => `FOR A PLACE, BEAT ${figure}`,
      "own-row": (initials: string, place: number, figure: string) => `${initials} STAYS ${rank(place)} WITH ${figure}`,
      handicap: "NOT RANKED WITH A HANDICAP",
      "raised-start": "NOT RANKED WITH A HEAD START",
      "cpu-partner": "NOT RANKED WITH A CPU PARTNER",
      continued: "NOT RANKED AFTER A CONTINUE",
      "gave-up": "NOT RANKED AFTER GIVING UP",
      unattended: "ENDED: NOBODY WAS PLAYING",
      "no-attack": "SEND AN ATTACK TO EARN A PLACE",
      lost: "WIN TO EARN A PLACE",
      unfinished: "FINISH TO EARN A PLACE",
      "no-score": "SCORE TO EARN A PLACE",
    },
  },
};
