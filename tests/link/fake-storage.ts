/** Browser storage with room for so many characters. */
export function createFakeStorage(room = Infinity) {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    // A browser lists its keys in no useful order.
    key: (index) => [...items.keys()].reverse()[index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join("").length > room) throw new Error("QuotaExceededError");
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
  };
}
