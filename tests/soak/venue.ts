import { readFileSync, writeFileSync } from "node:fs";
import { writeTime } from "../../src/config/week.ts";
import { Board } from "../outputs/board.ts";

// What the venue has set up around the cabinet: its lamps and coils, and its hours.

const LEDS = { lamp1: "lamp1", lamp2: "lamp2", lamp3: "lamp3", lamp4: "lamp4", meter: "meter", lockOut: "coil" };
export const OUTPUTS = { ...LEDS, meterPulseMs: 20, meterGapMs: 20 };

export const createLeds = (folder: string): Board => new Board(folder, ...Object.values(LEDS));

/** Edits the config file, so that the clock ends a happy hour in the coming round, and shuts the venue in every other. */
export function setHours(configFile: string, round: number): void {
  const now = new Date();
  const minutesOn = (minutes: number): string => writeTime(now.getHours() * 60 + now.getMinutes() + minutes);
  const hours = {
    specials: [{ name: `ROUND ${round}`, from: minutesOn(0), until: minutesOn(2), twoForOne: true, volume: 50 }],
    open: round % 2 === 0 ? [] : [{ from: minutesOn(3), until: minutesOn(2) }],
  };
  writeFileSync(configFile, JSON.stringify({ ...JSON.parse(readFileSync(configFile, "utf8")), hours }));
}
