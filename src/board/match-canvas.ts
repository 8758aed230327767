import { createCanvasRenderer } from "../platform/render/canvas/renderer.ts";
import { createFont } from "../platform/render/font.ts";
import type { ImageFiles } from "../platform/render/image-files.ts";
import { createPictures } from "../platform/render/pictures.ts";
import { EFFECTS } from "../platform/render/quality.ts";
import {
  createSpectator,
  drawSpectator,
  noteWatchedTick,
  type SpectatorFrame,
  type Watched,
} from "../scene/spectator.ts";

/** A TV's processor is slow, so a larger picture is drawn at this many pixels and stretched. */
const MOST_PIXELS = 1920 * 1080;
/** The operator's pictures are not served to the board. */
const NO_FILES: ImageFiles = { image: () => null, film: () => null, aspect: () => 0 };

/** The one canvas, which goes to whichever part of the page is showing a match. */
export interface MatchCanvas {
  /** Call it sixty times a second. */
  tick(): void;
  noteTick(game: Watched): void;
  draw(frame: HTMLElement, games: readonly Watched[], style: Omit<SpectatorFrame, "width" | "height">): void;
}

/** Throws in a browser that is too old to draw. The font must have been loaded. */
export function createMatchCanvas(): MatchCanvas {
  const font = createFont();
  const pictures = createPictures(font, NO_FILES);
  const renderer = createCanvasRenderer(pictures);
  const spectator = createSpectator({ advance: font.advance, aspect: pictures.aspect });
  return {
    tick: () => void spectator.tick++,
    noteTick: (game) => noteWatchedTick(spectator, game),
    draw(frame, games, style): void {
      const { clientWidth, clientHeight } = frame;
      if (clientWidth * clientHeight === 0) return;
      if (renderer.canvas.parentNode !== frame) frame.append(renderer.canvas);
      const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
      const size = { width: Math.round(clientWidth * scale), height: Math.round(clientHeight * scale) };
      const list = drawSpectator(spectator, games, { ...style, ...size });
      renderer.draw(list, { effects: EFFECTS.medium, crt: false, monochrome: style.display.palette === "monochrome" });
      for (const { detail } of spectator.faults.fresh.splice(0)) console.error(detail);
    },
  };
}
