import * as z from "zod";
import { choice, flag, whole } from "../../games/common/setting-fields.ts";
import { MAME_METER, OUTPUTS } from "../output-names.ts";

export const ledName = z
  .string()
  .max(160)
  .regex(/^[^/\\\t\r\n]*$/, 'must be the name of an LED, such as "gpio17", and not a path');

const led = (description: string): z.ZodDefault<z.ZodString> => ledName.default("").describe(description);

export const outputsSection = z
  .strictObject({
    lamp1: led("The LED in /sys/class/leds that works station 1's Start lamp. Empty for none."),
    lamp2: led("The same for station 2."),
    lamp3: led("The same for station 3."),
    lamp4: led("The same for station 4."),
    meter: led(`The LED that works the coin meter, or ${MAME_METER} for a meter on MAME's network output alone.`),
    lockOut: led("The LED that works the coin lock-out."),
    meterPulseMs: whole(20, 500, 100, "How long the meter is energised for each coin."),
    meterGapMs: whole(20, 500, 100, "How long it rests between two pulses."),
    lockOutLit: choice(
      ["accepts", "refuses"],
      "accepts",
      "What the lock-out does to coins while its LED is lit. Only accepts is safe while the machine boots.",
    ),
    refuseOnFreePlay: flag(true, "The lock-out also refuses coins while play is free."),
    mame: flag(false, "Send the outputs to programs on this machine, as MAME's network output does."),
    mamePort: whole(1, 65_535, 8000, "The loopback port for that."),
  })
  .check(({ value, issues }) => {
    for (const output of OUTPUTS) {
      const input = value[output];
      const first = OUTPUTS.find((other) => value[other] === input);
      if (input !== "" && first !== output)
        issues.push({ code: "custom", input, path: [output], message: `must not be the same LED as ${first}` });
    }
  })
  .prefault({})
  .describe("Start lamps, the coin meter and the coin lock-out.");

export type OutputSettings = z.output<typeof outputsSection>;
