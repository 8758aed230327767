/** For plain data, whatever the order of its keys. */
export function isSameValue(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return one === other;
  const [these, those] = [one, other] as Record<string, unknown>[];
  return Object.keys({ ...these, ...those }).every((key) => isSameValue(these![key], those![key]));
}
