import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { release } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import { PICTURE_CAUSES, type PictureCause, type PictureStep } from "../../src/protocol/machine.ts";
import { writeAtomically } from "../files.ts";
import type { Gpu, Graphics } from "./flags.ts";

// The ways of getting a picture, best first, and the note on the disk of which one works on this machine.

export interface Step {
  readonly name: PictureStep;
  /** For a log or a terminal: "Drawing with ...". */
  readonly says: string;
  readonly graphics: Graphics;
  /** The compositor draws with the processor. */
  readonly pixman?: boolean;
  /** The browser talks to the compositor itself, in place of through Xwayland. */
  readonly wayland?: boolean;
}

const VULKAN: Step = { name: "vulkan", says: "the GPU through Vulkan", graphics: "vulkan" };
const DEFAULT: Step = { name: "default", says: "the browser's own choice of driver", graphics: "default" };
const SOFTWARE: Step = { name: "software-webgpu", says: "WebGPU in software", graphics: "software" };
const NO_GPU: Step = { name: "no-gpu", says: "no GPU in the browser", graphics: "off" };
const COMPOSITOR_STEPS: readonly Step[] = [
  { name: "software-compositor", says: "no GPU in the browser or the compositor", graphics: "off", pixman: true },
  { name: "no-x", says: "no GPU and no Xwayland", graphics: "off", pixman: true, wayland: true },
];

export function stepsFor(gpu: Gpu, ownCompositor: boolean, platform: NodeJS.Platform = process.platform): Step[] {
  // Outside Linux, WebGPU is on already.
  const withGpu = { auto: platform === "linux" ? [VULKAN, DEFAULT] : [DEFAULT], software: [SOFTWARE], off: [] }[gpu];
  return [...withGpu, NO_GPU, ...(ownCompositor ? COMPOSITOR_STEPS : [])];
}

/** Whether a driver, as the browser names it, is the processor standing in for a GPU. */
export function isSoftwareDriver(name: string): boolean {
  return /^$|^disabled$|llvmpipe|softpipe|swiftshader/i.test(name);
}

const noteSchema = z.object({
  /** The `fingerprint` of the machine that the rest is true of. */
  machine: z.string(),
  step: z.string(),
  /** Why the step above was given up. */
  reason: z.object({ cause: z.literal(PICTURE_CAUSES), detail: z.string() }).nullable(),
  /** What the page last drew with, or null if this step has yet to show a picture. */
  renderer: z.string().nullable(),
  /** The browser's name for the graphics driver at this step, once it has said. */
  driver: z.string(),
  /** How long the last start took to show a picture. */
  startSeconds: z.number().min(0),
  /** Starts of the host since there was last a picture. */
  darkStarts: z.int().min(0),
});

export type PictureNote = z.output<typeof noteSchema>;

const NOTE_NAME = "picture.json";

export function readNote(dataFolder: string): PictureNote | null {
  try {
    return noteSchema.parse(JSON.parse(readFileSync(join(dataFolder, NOTE_NAME), "utf8")));
  } catch {
    return null;
  }
}

function writeNote(dataFolder: string, note: PictureNote): void {
  try {
    writeAtomically(join(dataFolder, NOTE_NAME), Buffer.from(`${JSON.stringify(note, null, 2)}\n`), 0o644);
  } catch {
    // Without it the next start is only slower. The books report a disk that takes no writes.
  }
}

function orNothing(read: () => unknown): string {
  try {
    return String(read()).trim();
  } catch {
    return "";
  }
}

/** Changes with an update of Stackade, the browser or the system's packages, and with the graphics card or its driver. */
export function fingerprint(browser: string): string {
  const files = [fileURLToPath(import.meta.url), browser, "/var/lib/dpkg/status"];
  const cards = orNothing(() => readdirSync("/sys/class/drm"))
    .split(",")
    .filter((name) => /^card\d+$/.test(name))
    .map((name) => join("/sys/class/drm", name, "device"))
    .map(
      (card) =>
        orNothing(() => readFileSync(`${card}/device`)) + orNothing(() => basename(readlinkSync(`${card}/driver`))),
    );
  return [release(), ...files.map((file) => orNothing(() => statSync(file).mtimeMs)), ...cards.sort()].join(" ");
}

/** A driver can hang the whole machine, which leaves nothing to see but starts that never got as far as a picture. */
const MOST_DARK_STARTS = 3;
const UNTRIED = { renderer: null, driver: "", darkStarts: 0 };

/** Which step is in use. Each change is noted on the disk, so that the next start begins there. */
export class Ladder {
  readonly steps: readonly Step[];
  readonly #folder: string;
  readonly #fingerprint: () => string;
  #note: PictureNote;

  constructor(steps: readonly Step[], dataFolder: string, machine: () => string) {
    this.steps = steps;
    this.#folder = dataFolder;
    // Another `--gpu` or `--compositor` is another ladder.
    this.#fingerprint = () => `${machine()} / ${steps.map(({ name }) => name).join(" ")}`;
    const kept = readNote(dataFolder);
    this.#note = kept ?? { machine: "", step: "", reason: null, startSeconds: 0, ...UNTRIED };
    if (this.hasMachineChanged || this.index < 0) this.backToTop();
    else if (this.#note.darkStarts >= MOST_DARK_STARTS) {
      this.stepDown("machine-stopped", `The machine stopped ${MOST_DARK_STARTS} times before there was a picture.`);
    }
    this.#change({ darkStarts: this.#note.darkStarts + 1 });
  }

  get note(): PictureNote {
    return this.#note;
  }

  get index(): number {
    return this.steps.findIndex(({ name }) => name === this.#note.step);
  }

  get step(): Step {
    return this.steps[this.index]!;
  }

  get hasMachineChanged(): boolean {
    return this.#note.machine !== this.#fingerprint();
  }

  backToTop(): void {
    const step = this.steps[0]!.name;
    this.#change({ machine: this.#fingerprint(), step, reason: null, ...UNTRIED });
  }

  /** The next step that could help. */
  nextStep(cause: PictureCause): Step | undefined {
    const below = this.steps.slice(this.index + 1);
    // A GPU with no Vulkan may have OpenGL. With neither, the compositor's pixman is far quicker than software OpenGL.
    if (cause === "software-driver") return below.find(({ graphics, pixman }) => graphics === "default" || pixman);
    // No flag of the browser's mends a compositor.
    return below.find(({ pixman }) => cause !== "compositor-died" || pixman);
  }

  /** Moves to the next step that could help. At the bottom it goes back to the top, and returns false. */
  stepDown(cause: PictureCause, detail: string): boolean {
    const next = this.nextStep(cause);
    if (next === undefined) this.backToTop();
    else this.#change({ step: next.name, reason: { cause, detail }, ...UNTRIED });
    return next !== undefined;
  }

  noteStart(startSeconds: number): void {
    this.#change({ startSeconds });
  }

  noteDriver(driver: string): void {
    if (driver !== this.#note.driver) this.#change({ driver });
  }

  notePicture(renderer: string): void {
    if (renderer !== this.#note.renderer || this.#note.darkStarts > 0) this.#change({ renderer, darkStarts: 0 });
  }

  /** The host is stopping in good order, so this start says nothing against the step. */
  noteStop(): void {
    if (this.#note.darkStarts > 0) this.#change({ darkStarts: 0 });
  }

  #change(changes: Partial<PictureNote>): void {
    this.#note = { ...this.#note, ...changes };
    writeNote(this.#folder, this.#note);
  }
}
