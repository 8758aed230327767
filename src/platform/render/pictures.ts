import type { Picture } from "../../ui/draw-list.ts";
import { PICTURE_HEIGHT } from "../../ui/typeface.ts";
import { cssFontFor, type Font } from "./font.ts";
import type { ImageFiles } from "./image-files.ts";

/** The longest side of a painted picture, in pixels. */
export const MOST_PICTURE_SIDE = 4096;
const MOST_LINES = 2000;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** What only the browser can draw: lines of text in any script, and image files. */
export interface Pictures {
  /** Width over height; 0 for a file that is not there to draw. */
  aspect(picture: Picture): number;
  /** The picture stretched to a size, or null if it is not there to draw. */
  paint(picture: Picture, width: number, height: number, monochrome: boolean): OffscreenCanvas | null;
  /** For a file that moves, the frame to draw now, in place of a painting. */
  frame(picture: Picture): ImageBitmap | null;
}

export function createPictures(font: Font, files: ImageFiles): Pictures {
  const lines = new Map<string, number>();

  function aspect({ source, name }: Picture): number {
    if (source === "file") return files.aspect(name);
    if (!lines.has(name)) {
      if (lines.size === MOST_LINES) lines.clear();
      lines.set(name, font.lineWidth(name) / PICTURE_HEIGHT);
    }
    return lines.get(name)!;
  }

  function paint(picture: Picture, width: number, height: number, monochrome: boolean): OffscreenCanvas | null {
    const ratio = aspect(picture);
    if (ratio === 0) return null;
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d")!;
    // Emoji have colours of their own, so text needs this too.
    if (monochrome) pen.filter = "grayscale(1)";
    if (picture.source === "file") {
      const image = files.image(picture.name);
      if (image === null) return null;
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, 0, 0, width, height);
    } else {
      const capital = height / PICTURE_HEIGHT;
      pen.font = cssFontFor(picture.name, capital);
      pen.fillStyle = "white";
      pen.direction = RIGHT_TO_LEFT.test(picture.name) ? "rtl" : "ltr";
      pen.textAlign = "left";
      // Measured again, because a system font's widths are not in proportion to its size.
      pen.scale(width / pen.measureText(picture.name).width, 1);
      pen.fillText(picture.name, 0, (height + capital) / 2);
    }
    return canvas;
  }

  function frame({ source, name }: Picture): ImageBitmap | null {
    return source === "file" ? (files.film(name)?.frame() ?? null) : null;
  }

  return { aspect, paint, frame };
}

/** How many pixels to paint for a side that is drawn `length` long. */
export function paintedSide(length: number): number {
  return Math.max(1, Math.min(MOST_PICTURE_SIDE, Math.round(length)));
}

/** Whether a side painted at one length will do for another, so that a zoom does not repaint in every frame. */
export function willDo(painted: number, wanted: number): boolean {
  return wanted <= painted * 1.1 && wanted >= painted * 0.7;
}
