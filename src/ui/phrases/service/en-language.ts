import { phrase, row } from "../phrase.ts";

/** The service menu's pages about language, and the venue's own words. */
export const languageEn = {
  open: row("LANGUAGE", "For players and this menu. Also a second language, and your own words."),
  pick: "Players and this menu will be in this language.",
  own: row("YOUR OWN WORDS", "Change any phrase that the cabinet says."),
  loading: row("ONE MOMENT"),
  find: row("FIND A PHRASE", "Give a few of its letters, and then DONE."),
  notFound: "No phrase has those letters.",
  changed: row("CHANGED SO FAR"),
  players: row("ALL THAT PLAYERS READ", "In a list, push left or right to jump to another letter."),
  operator: row("ALL THAT THIS MENU SAYS", "In a list, push left or right to jump to another letter."),
  isOfMenu: "THIS MENU",
  isChanged: "CHANGED",
  original: phrase("It was: {text}"),
  edit: row("YOUR WORDS", "DONE saves them. With no words at all, the original comes back."),
  editValues: "The cabinet fills in what stands in curly brackets. With no words at all, the original comes back.",
  noValues: "This phrase can have no curly brackets.",
  onlyValues: phrase("Curly brackets go in pairs, and can hold only {values}."),
  saved: "Your words are saved.",
  restored: "The original is back.",
};
