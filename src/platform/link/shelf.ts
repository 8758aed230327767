/** The part of `localStorage` that the link uses. */
export interface Shelf {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Gives false where there is no storage, or no room in it. */
export function shelve(shelf: Shelf | null, key: string, text: string): boolean {
  try {
    shelf?.setItem(key, text);
    return shelf !== null;
  } catch {
    return false;
  }
}

/** What is stored under a key, or undefined if that is nothing or not JSON. */
export function unshelve(shelf: Shelf | null, key: string): unknown {
  try {
    return JSON.parse(shelf?.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}
