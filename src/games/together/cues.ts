/** What a match adds to a seat's mask of the engine's `Cue`. What happens to the whole team is told to one seat. */
export const TeamCue = {
  sharedLine: 1 << 24,
  timeWon: 1 << 25,
  topOut: 1 << 26,
  /** Ten seconds are left, and then each of the last five. */
  timeLow: 1 << 27,
  lastSecond: 1 << 28,
  hint: 1 << 29,
} as const;
