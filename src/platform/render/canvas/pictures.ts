import { Field, type InstanceList, type Picture } from "../../../ui/draw-list.ts";
import { type Pictures, paintedSide, willDo } from "../pictures.ts";
import { css, type Pen, paintSprite, RGB } from "./sprites.ts";

/** Beyond this many pixels, all are let go and painted again as they are needed: three of 4K. */
const MOST_PIXELS = 3 * 3840 * 2160;
/** How many sizes and tints of one picture are kept. */
const MOST_VERSIONS = 8;

interface Version {
  readonly sprite: ImageBitmap;
  readonly rgb: number;
  readonly monochrome: boolean;
}

export type DrawPicture = (pen: Pen, list: InstanceList, at: number, monochrome: boolean) => void;

export function createPictureDrawer(pictures: Pictures): DrawPicture {
  const painted = { text: new Map<string, Version[]>(), file: new Map<string, Version[]>() };
  let pixels = 0;

  function find(picture: Picture, width: number, height: number, rgb: number, monochrome: boolean): ImageBitmap | null {
    const frame = pictures.frame(picture);
    if (frame !== null) return frame;
    const versions = painted[picture.source].get(picture.name);
    for (let index = 0; versions !== undefined && index < versions.length; index++) {
      const version = versions[index]!;
      const fits = willDo(version.sprite.width, width) && willDo(version.sprite.height, height);
      if (fits && version.rgb === rgb && version.monochrome === monochrome) return version.sprite;
    }
    const plain = pictures.paint(picture, width, height, monochrome);
    if (plain === null) return null;
    const sprite = rgb === RGB ? plain.transferToImageBitmap() : tint(plain, rgb);
    keep(picture, { sprite, rgb, monochrome });
    return sprite;
  }

  function keep({ source, name }: Picture, version: Version): void {
    if (pixels > MOST_PIXELS) {
      for (const known of Object.values(painted)) {
        for (const { sprite } of [...known.values()].flat()) sprite.close();
        known.clear();
      }
      pixels = 0;
    }
    const versions = painted[source].get(name) ?? [];
    if (versions.length === MOST_VERSIONS) versions.shift()!.sprite.close();
    painted[source].set(name, [...versions, version]);
    pixels += version.sprite.width * version.sprite.height;
  }

  return (pen, list, at, monochrome) => {
    const { floats, words } = list;
    const picture = list.pictures[floats[at + Field.a]!];
    if (picture === undefined) return;
    const width = floats[at + Field.width]!;
    const height = floats[at + Field.height]!;
    const sprite = find(picture, paintedSide(width), paintedSide(height), words[at + Field.colour]! & RGB, monochrome);
    if (sprite === null) return;
    // On whole pixels, so that a sprite of the right size is copied without blurring.
    const x = Math.round(floats[at + Field.x]!);
    pen.drawImage(sprite, x, Math.round(floats[at + Field.y]!), Math.round(width), Math.round(height));
  };
}

function tint(plain: OffscreenCanvas, rgb: number): ImageBitmap {
  return paintSprite(plain.width, plain.height, (pen) => {
    pen.fillStyle = css(rgb);
    pen.fillRect(0, 0, plain.width, plain.height);
    pen.globalCompositeOperation = "multiply";
    pen.drawImage(plain, 0, 0);
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(plain, 0, 0);
  });
}
