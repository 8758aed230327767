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
    allTime: "ALL TIME",
    highScores: "HIGH SCORES",
    placedTonight: (place: number) => `${rank(place)} TONIGHT`,
    placedToday: (place: number) => `${rank(place)} TODAY`,
    placedAllTime: (place: number) => `${rank(place)} ALL TIME`,
    placedInBoth: (today: number, allTime: number) => `${rank(today)} TODAY, ${rank(allTime)} ALL TIME`,
  },
};
