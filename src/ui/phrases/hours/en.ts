import { numbered, phrase, row, rowWith } from "../phrase.ts";

/** A time on both clocks, from minutes after midnight. `half` is 0 before noon and 1 after. */
function timeOfDay(minutes = 0): Record<string, string | number> {
  const hour = Math.floor(minutes / 60);
  return { hour, hour12: hour % 12 || 12, minute: String(minutes % 60).padStart(2, "0"), half: hour < 12 ? 0 : 1 };
}

/** What players and the operator read of happy hours and opening hours, in English. */
export const en = {
  time: phrase("{hour12}{minute|00=|:{minute}} {half|0=AM|PM}", timeOfDay),
  /** From Monday. */
  weekday: numbered(["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"]),
  dayAndTime: phrase("{day} {time}"),
  happyHour: "HAPPY HOUR",
  until: phrase("UNTIL {time}"),
  nameUntil: phrase("{name} UNTIL {time}"),
  modePrice: phrase("{mode}: {price}"),
  closingAt: phrase("CLOSING AT {time}"),
  closingNow: "CLOSING NOW",
  closed: "CLOSED",
  opensAt: phrase("OPENS AT {time}"),
  opensTomorrow: phrase("OPENS TOMORROW AT {time}"),
  opensOn: phrase("OPENS {day} AT {time}"),
  itIsNow: phrase("IT IS NOW {time}"),
  creditsKept: phrase("{count} {count|CREDIT|CREDITS} KEPT"),
  changeKept: phrase("{credits} + {sum} KEPT"),
  /** In place of an invitation, and of what Start would do at a result. */
  noNewGames: { closed: "CLOSED FOR NOW", wait: "NEXT GAME AFTER THIS ONE" },

  service: {
    open: row("HOURS", "When the cabinet is open, happy hours and quiet hours."),
    now: {
      label: "NOW",
      always: "The cabinet is always open. If the time above is wrong, set the clock.",
      open: phrase("The cabinet is open until {time}. If the time above is wrong, set the clock."),
      shut: phrase("By its hours the cabinet is closed until {time}. If the time above is wrong, set the clock."),
    },
    clockWrong: row("THE CLOCK IS WRONG", "Until it is set, the cabinet stays open at its usual prices."),
    late: row("STAY OPEN", "Just this once: push right to stay open later, or to open now."),
    opening: row("OPENING HOURS", "At other times the screen is dim and silent. With none, it is always open."),
    always: "ALWAYS",
    specials: row("HAPPY AND QUIET HOURS", "Prices, free play or a volume for certain hours of the week."),
    addOpening: row("ADD OPENING HOURS", "They begin as every day from 11:00 to 01:00, which you can then change."),
    addHappy: row(
      "ADD A HAPPY HOUR",
      "It begins as two for one on weekdays from 17:00 to 19:00, which you can then change.",
    ),
    addQuiet: row("ADD QUIET HOURS", "They begin as half volume from 22:00 to 06:00, which you can then change."),
    quietHours: "QUIET HOURS",
    otherHours: "SPECIAL HOURS",
    change: "Select it to change it or delete it.",
    overlaps: "Other opening hours keep it open for longer than these. Select it to mend that.",
    alsoOpen: rowWith(
      "ALSO OPEN {days}",
      "Other opening hours keep it open for longer than these. Select it to mend that.",
    ),
    giveWay: rowWith("USE THESE HOURS", "{days}: open {times}. The other hours keep their other days."),
    otherPrices: "While these hours last, their prices are charged in place of the usual ones.",
    onNow: "ON NOW",
    summary: phrase("{days}. Where two overlap, the lower price and the lower volume count."),
    days: row("DAYS", "The days on which it begins. Push left or right, or select it to pick each day."),
    everyDay: "EVERY DAY",
    range: phrase("{first}-{last}"),
    list: phrase("{one}, {other}"),
    lastDay: "It needs at least one day. To be rid of it, delete it.",
    from: row("FROM", "Push left or right."),
    until: row("UNTIL", "Push left or right. It may be after midnight."),
    untilNextDay: rowWith("UNTIL", "It ends at {time} on the next day."),
    name: row("NAME", "What the screen calls it."),
    freePlay: row("FREE PLAY", "Games cost nothing. Coins are still counted, and kept as credits."),
    twoForOne: row("TWO FOR ONE", "Each credit that is bought comes with another."),
    perCredit: row("ONE CREDIT COSTS", "Push left for a lower price than usual, or right for a higher one."),
    prices: row("PRICE OF EACH GAME", "What each player pays for a game during these hours."),
    volume: row("VOLUME", "Of all sound, as a share of the usual."),
    usual: "AS USUAL",
    percent: phrase("{count}%"),
    delete: row("DELETE", "These hours will be gone."),
    deleteLastOpening: row("DELETE", "The cabinet will then always be open."),
    deleted: "Deleted.",
  },
};
