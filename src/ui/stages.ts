/** A world that play is set in. */
export interface Stage {
  /** Names its file in `shaders/stages`. */
  readonly id: string;
  readonly arrangement: "sea" | "desert" | "city" | "aurora" | "star";
}

export const STAGES: readonly Stage[] = [
  { id: "sea", arrangement: "sea" },
  { id: "desert", arrangement: "desert" },
  { id: "city", arrangement: "city" },
  { id: "aurora", arrangement: "aurora" },
  { id: "star", arrangement: "star" },
];
