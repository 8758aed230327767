/** What happened at a Tower seat on the last tick, as bits. Sound and effects read them; the rules never do. */
export const TowerCue = {
  /** A card came into play. Set for the first seat only. */
  card: 1 << 0,
  aim: 1 << 1,
  rotate: 1 << 2,
  /** A press that could not be carried out. */
  refused: 1 << 3,
  minoPlayed: 1 << 4,
  commit: 1 << 5,
  hold: 1 << 6,
  land: 1 << 7,
  rowFilled: 1 << 8,
  bonus: 1 << 9,
  minoGained: 1 << 10,
  achievement: 1 << 11,
  out: 1 << 12,
  /** One of a round's last seconds has gone with this seat yet to commit. */
  hurry: 1 << 13,
  /** A step of the final count. */
  count: 1 << 14,
} as const;
