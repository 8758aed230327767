import * as z from "zod";
import {
  fallingPlayerSchema,
  fallingReplayFields,
  handlingSchema,
  matrixSchema,
  rulesSchema,
  seatFields,
  setupFields,
  startSchema,
} from "../common/schemas.ts";

// Saved games and replays outlive releases, so these may only widen.

const seat = z.object({ ...seatFields, handling: handlingSchema });
const setup = { ...setupFields, rules: rulesSchema };
const player = fallingPlayerSchema.omit({ handicap: true });

export const easySetupSchema = z.object({ ...setup, mode: z.literal("easy"), seats: z.array(seat).length(1) });
export const togetherSetupSchema = z.object({ ...setup, mode: z.literal("together"), seats: z.array(seat).length(2) });

export const easyReplaySchema = z.strictObject({
  ...fallingReplayFields,
  mode: z.literal("easy"),
  players: z.array(player).length(1),
});

const noOwnMatrix = z.never("is shared in Together, so it belongs in the replay's own start").optional();

export const togetherReplaySchema = z.strictObject({
  ...fallingReplayFields,
  mode: z.literal("together"),
  start: startSchema.extend({ matrix: matrixSchema(14).optional() }).optional(),
  players: z.array(player.extend({ start: startSchema.extend({ matrix: noOwnMatrix }).optional() })).length(2),
});

export type TeamSetup = z.output<typeof easySetupSchema | typeof togetherSetupSchema>;
export type TeamReplay = z.output<typeof easyReplaySchema | typeof togetherReplaySchema>;
