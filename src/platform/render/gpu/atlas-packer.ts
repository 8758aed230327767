export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Gives out places in an atlas until it is full, and then null. */
export type AtlasPacker = (width: number, height: number) => Place | null;

/** Packs in rows, each as tall as the first thing put in it. */
export function createAtlasPacker(atlasWidth: number, atlasHeight: number): AtlasPacker {
  const rows: { readonly y: number; readonly height: number; used: number }[] = [];
  let usedHeight = 0;
  return (width, height) => {
    let row = rows.find((one) => one.height >= height && one.height <= 2 * height && one.used + width <= atlasWidth);
    if (row === undefined) {
      if (width > atlasWidth || usedHeight + height > atlasHeight) return null;
      row = { y: usedHeight, height, used: 0 };
      rows.push(row);
      usedHeight += height;
    }
    row.used += width;
    return { x: row.used - width, y: row.y, width, height };
  };
}
