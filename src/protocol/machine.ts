import * as z from "zod";

// What the service menu and the host say to each other about the machine itself.

/** In order. The controls come first, because nothing else can be answered without them. */
export const FIRST_BOOT_STEPS = ["controls", "sockets", "copy", "zone", "clock", "sound", "price", "pin"] as const;

export const firstBootSchema = z.strictObject({
  step: z.literal(FIRST_BOOT_STEPS),
  /** The host takes each encoder that it finds as wired input, by its USB socket. */
  tieEncoders: z.boolean(),
});

export type FirstBoot = z.output<typeof firstBootSchema>;

export const machineActionSchema = z.discriminatedUnion("name", [
  z.strictObject({ name: z.literal(["status", "copy-to-stick", "check-stick", "copy-from-stick"]) }),
  z.strictObject({ name: z.literal("set-zone"), zone: z.string().max(64) }),
  z.strictObject({ name: z.literal("set-clock"), local: z.string().regex(/^\d{4}-\d\d-\d\d \d\d:\d\d$/) }),
  z.strictObject({ name: z.literal("set-sound"), output: z.string().max(40) }),
  z.strictObject({ name: z.literal("restart-picture"), fromBest: z.boolean() }),
  /** Notes how far first boot has got, so that a power cut does not lose it. Null ends it. */
  z.strictObject({ name: z.literal("first-boot"), reached: firstBootSchema.nullable() }),
]);

export type MachineAction = z.output<typeof machineActionSchema>;

/** The ways of getting a picture. */
export type PictureStep = "vulkan" | "default" | "software-webgpu" | "no-gpu" | "software-compositor" | "no-x";

/** Why one was given up. */
export const PICTURE_CAUSES = [
  "software-driver",
  "no-picture",
  "not-on-screen",
  "slow-start",
  "page-frozen",
  "page-crashed",
  "browser-died",
  "compositor-died",
  "machine-stopped",
] as const;
export type PictureCause = (typeof PICTURE_CAUSES)[number];

export interface SoundOutput {
  readonly id: string;
  readonly kind: "speakers" | "screen" | "usb" | "digital";
  /** As its driver names it. */
  readonly name: string;
}

export interface MachineStatus {
  readonly firstBoot: FirstBoot | null;
  /** Null where the host did not open the browser. `place` counts from 1, which is the best. */
  readonly picture: {
    readonly step: PictureStep;
    readonly place: number;
    readonly steps: number;
    readonly cause: PictureCause | null;
  } | null;
  /** Null on a desktop, which has its own settings for these. */
  readonly system: {
    readonly zone: string;
    readonly zones: readonly string[];
    /** Like "2026-12-25 19:30". */
    readonly local: string;
    readonly outputs: readonly SoundOutput[];
    readonly output: string | null;
    /** The game's own sound moves to another output only when the picture is restarted. */
    readonly needsRestart: boolean;
  } | null;
}

/** How an action ended. `detail` is the system's own words, or the name of a file and what is wrong with it. */
export type MachineOutcome =
  | { readonly name: "done" | "busy" | "no-stick" | "no-settings"; readonly action: MachineAction["name"] }
  | { readonly name: "failed"; readonly action: MachineAction["name"]; readonly detail: string }
  /** The settings on the stick are sound, and `copy-from-stick` will use them. */
  | { readonly name: "checked"; readonly from: string; readonly pictures: number; readonly changesPin: boolean };

export interface MachineNews {
  readonly type: "machine";
  readonly status: MachineStatus;
  readonly outcome?: MachineOutcome;
}
