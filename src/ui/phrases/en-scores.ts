import { phrase, ranked } from "./phrase.ts";

/** The score tables, and the place that a game has earned in them. */
export const scoresEn = {
  scores: {
    title: phrase("BEST OF {game}", (game: string = "") => ({ game: game.toUpperCase() })),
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
    placed: phrase("{place} {list}", (place: number, list: string) => ({ place: ranked(place), list })),
    placedInBoth: phrase("{one}, {other}"),
    labelled: phrase("{label} {figure}"),
    noPlace: {
      "too-low": phrase("FOR A PLACE, BEAT {figure}"),
      "own-row": phrase(
        "{initials} STAYS {place} WITH {figure}",
        (initials: string, place: number, figure: string) => ({ initials, place: ranked(place), figure }),
      ),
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
