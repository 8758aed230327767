/** The part of `localStorage` that the link uses. */
export interface BrowserStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Gives false where there is no storage, or no room in it. */
export function store(storage: BrowserStorage | null, key: string, text: string): boolean {
  try {
    storage?.setItem(key, text);
    return storage !== null;
  } catch {
    return false;
  }
}

/** What is stored under a key, or undefined if that is nothing or not JSON. */
export function readStored(storage: BrowserStorage | null, key: string): unknown {
  try {
    return JSON.parse(storage?.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}
