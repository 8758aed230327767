import { Field, type InstanceList, Kind, STRIDE } from "../../../ui/draw-list.ts";
import type { SamplingBreaks } from "../../loop/sampling-breaks.ts";
import { isGlass } from "../glass.ts";
import type { Pictures } from "../pictures.ts";
import { fitCanvas, type Look, type Renderer } from "../renderer.ts";
import { createBackdrop } from "./backdrop.ts";
import { drawBlock, drawGhost } from "./blocks.ts";
import { drawGlyph, prepareGlyphs } from "./glyphs.ts";
import { drawArrow, drawPanel } from "./panels.ts";
import { createParticles, drawDebris, drawParticles, throwBurst, throwDebris } from "./particles.ts";
import { createPictureDrawer } from "./pictures.ts";
import { type Pen, solid } from "./sprites.ts";

/** The back end for a cabinet with no WebGPU. */
export function createCanvasRenderer(pictures: Pictures): Renderer {
  const canvas = document.createElement("canvas");
  // Not opaque, or text would get coloured fringes that suit one way up of one kind of screen.
  // Unless it is told, Chromium takes a canvas off the GPU once it has been read from.
  const pen = canvas.getContext("2d", { willReadFrequently: false })!;
  const backdrop = createBackdrop();
  let drawPicture = createPictureDrawer(pictures);
  const particles = createParticles();
  const debris = createParticles();
  canvas.addEventListener("contextrestored", () => {
    drawPicture = createPictureDrawer(pictures);
  });

  let lastList: InstanceList | undefined;
  let lastLook: Look;
  // As on WebGPU, this marks a canvas that does not yet show the last list in full.
  canvas.toggleAttribute("data-behind", true);
  void backdrop.loaded.then(() => {
    if (lastList !== undefined && canvas.width > 0) draw(lastList, lastLook);
    canvas.toggleAttribute("data-behind", false);
  });

  function drawInstance(list: InstanceList, at: number, look: Look): void {
    const kind = list.words[at + Field.kind];
    if (kind === Kind.block) drawBlock(pen, list, at);
    else if (kind === Kind.glyph) drawGlyph(pen, list, at);
    else if (kind === Kind.panel) drawPanel(pen, list, at);
    else if (kind === Kind.ghost) drawGhost(pen, list, at);
    else if (kind === Kind.arrow) drawArrow(pen, list, at);
    else if (kind === Kind.picture) drawPicture(pen, list, at, look.monochrome);
    else if (kind === Kind.emitter) throwBurst(particles, list, at, look.effects.particles);
  }

  /** Makes the browser paint what it has been given so far, which it would otherwise do all at once after the frame. */
  function takeBreak(breaks: SamplingBreaks): void {
    breaks.take();
    pen.getImageData(0, 0, 1, 1);
    breaks.take();
  }

  function draw(list: InstanceList, look: Look, breaks?: SamplingBreaks): boolean {
    lastList = list;
    lastLook = look;
    const slice = breaks !== undefined && breaks.slices > 1 ? workIn(list) / breaks.slices : Infinity;
    // The backdrop covers the screen.
    let work = list.width * list.height;
    breaks?.take();
    fitCanvas(canvas, list);
    prepareGlyphs(pen);
    backdrop.draw(pen, list, look.monochrome);
    const { floats, words } = list;
    for (let at = 0; at < list.count * STRIDE; at += STRIDE) {
      if (words[at + Field.kind] === Kind.debris) throwDebris(debris, list, at);
    }
    drawDebris(pen, debris, list);
    let opacity = -1;
    for (let at = 0; at < list.count * STRIDE; at += STRIDE) {
      if (!(floats[at + Field.width]! > 0 && floats[at + Field.height]! > 0)) continue;
      // Any instance may need a new sprite, and a new screen needs dozens.
      breaks?.take();
      if (work >= slice) {
        takeBreak(breaks!);
        work = 0;
      }
      work += workOf(list, at);
      if (words[at + Field.colour]! >>> 24 !== opacity) {
        opacity = words[at + Field.colour]! >>> 24;
        pen.globalAlpha = opacity / 255;
      }
      const turned = floats[at + Field.angle] !== 0;
      if (turned) turn(pen, list, at);
      drawInstance(list, at, look);
      if (turned) pen.resetTransform();
      if (isGlass(list, at)) {
        drawDebris(pen, debris, list, at);
        opacity = -1;
      }
    }
    drawParticles(pen, particles, list);
    if (look.crt) drawScanLines(pen, list);
    if (slice < Infinity) takeBreak(breaks!);
    return true;
  }

  return {
    name: "canvas",
    canvas,
    gpuMs: null,
    draw,
    destroy() {
      canvas.width = 0;
    },
  };
}

/** A call costs about as much as this many pixels. */
const CALL_PIXELS = 2000;

function workOf({ floats }: InstanceList, at: number): number {
  return CALL_PIXELS + floats[at + Field.width]! * floats[at + Field.height]!;
}

function workIn(list: InstanceList): number {
  let work = list.width * list.height;
  for (let at = 0; at < list.count * STRIDE; at += STRIDE) work += workOf(list, at);
  return work;
}

function turn(pen: Pen, { floats }: InstanceList, at: number): void {
  const x = floats[at + Field.x]! + floats[at + Field.width]! / 2;
  const y = floats[at + Field.y]! + floats[at + Field.height]! / 2;
  pen.translate(x, y);
  pen.rotate(floats[at + Field.angle]!);
  pen.translate(-x, -y);
}

function drawScanLines(pen: Pen, { width, height }: InstanceList): void {
  const pitch = Math.max(2, Math.round(height / 360));
  pen.globalAlpha = 0.3;
  pen.fillStyle = solid(0);
  for (let y = 0; y < height; y += pitch) pen.fillRect(0, y, width, pitch >> 1);
}
