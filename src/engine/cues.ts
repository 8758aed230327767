/** What happened on the last tick, as bits of `game.cues`. Sound and effects read them; the rules never do. */
export const Cue = {
  shift: 1 << 0,
  rotate: 1 << 1,
  /** The Tetrimino came to rest on something. */
  land: 1 << 2,
  /** A shift ended against a wall or the stack, or a fresh press found one there. */
  wall: 1 << 3,
  /** `game.lastLock` is new. */
  lock: 1 << 4,
  hardDrop: 1 << 5,
  softDrop: 1 << 6,
  hold: 1 << 7,
  spawn: 1 << 8,
  levelUp: 1 << 9,
  /** An attack has joined `game.garbage`. */
  garbageWarning: 1 << 10,
  garbageRise: 1 << 11,
  /** A step of a chain after the first has begun: `clearingChainStep` says which. */
  chain: 1 << 12,
  over: 1 << 13,
} as const;
