export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Gives out places in an atlas until it is full, and then null. */
export type Shelves = (width: number, height: number) => Place | null;

/** Packs in rows, each as tall as the first thing put in it. */
export function createShelves(atlasWidth: number, atlasHeight: number): Shelves {
  const shelves: { readonly y: number; readonly height: number; used: number }[] = [];
  let usedHeight = 0;
  return (width, height) => {
    let shelf = shelves.find(
      (one) => one.height >= height && one.height <= 2 * height && one.used + width <= atlasWidth,
    );
    if (shelf === undefined) {
      if (width > atlasWidth || usedHeight + height > atlasHeight) return null;
      shelf = { y: usedHeight, height, used: 0 };
      shelves.push(shelf);
      usedHeight += height;
    }
    shelf.used += width;
    return { x: shelf.used - width, y: shelf.y, width, height };
  };
}
