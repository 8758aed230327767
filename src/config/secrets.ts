const HIDDEN = "***";

/** Hides the password of an address such as mqtt://user:password@host, even one too badly typed to parse. */
export function hidePassword(text: string): string {
  const end = text.lastIndexOf("@");
  const start = text.indexOf(":", /^\s*\w+:\/\//.exec(text)?.[0].length ?? 0);
  return start >= 0 && start < end ? `${text.slice(0, start + 1)}${HIDDEN}${text.slice(end)}` : text;
}

/** A `JSON.stringify` replacer for a config that is to be shown. */
export function hideSecrets(key: string, value: unknown): unknown {
  if (typeof value !== "string" || value === "") return value;
  if (key === "password") return HIDDEN;
  return key === "broker" ? hidePassword(value) : value;
}
