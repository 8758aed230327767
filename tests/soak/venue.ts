import { writeTime } from "../../src/config/week.ts";
import { Board } from "../outputs/board.ts";

// What the venue has set up around the cabinet: its lamps and coils, and its hours.

const LEDS = { lamp1: "lamp1", lamp2: "lamp2", lamp3: "lamp3", lamp4: "lamp4", meter: "meter", lockOut: "coil" };
export const OUTPUTS = { ...LEDS, meterPulseMs: 20, meterGapMs: 20 };

/** For how much of each round a credit comes with another. */
const HAPPY_HOURS = ["all", "none", "part"] as const;
const happyHourOf = (round: number) => HAPPY_HOURS[round % HAPPY_HOURS.length]!;

export const createLeds = (folder: string): Board => new Board(folder, ...Object.values(LEDS));

/** The hours for a round that begins now. The clock shuts the venue in every other one. */
export function hoursOf(round: number): object {
  const now = new Date();
  const minutesOn = (minutes: number): string => writeTime(now.getHours() * 60 + now.getMinutes() + minutes);
  const happy = happyHourOf(round);
  const span = happy === "part" && { from: minutesOn(0), until: minutesOn(1) };
  return {
    specials: [{ name: `ROUND ${round}`, twoForOne: happy !== "none", volume: 50, ...span }],
    open: round % 2 === 0 ? [] : [{ from: minutesOn(3), until: minutesOn(2) }],
  };
}

/** A line for each round whose bonus credits do not follow from its hours. The totals are from before and after each. */
export function wrongBonuses(totals: readonly { bought: number; bonus: number }[]): string[] {
  return totals.slice(1).flatMap((after, round) => {
    const [bought, bonus] = [after.bought - totals[round]!.bought, after.bonus - totals[round]!.bonus];
    const happy = happyHourOf(round);
    const isRight = bonus >= (happy === "all" ? bought : 0) && bonus <= (happy === "none" ? 0 : bought);
    return isRight
      ? []
      : `Round ${round} gave ${bonus} credits with ${bought} bought, and ${happy} of it was two for one`;
  });
}
