/** What one check found. With a `warning` the cabinet still earns; with a `failure` it does not. */
export interface Finding {
  readonly verdict: "ok" | "warning" | "failure" | "unknown";
  readonly found: string;
  readonly remedy?: string;
}

export function ok(found: string): Finding {
  return { verdict: "ok", found };
}

export function warning(found: string, remedy: string): Finding {
  return { verdict: "warning", found, remedy };
}

export function failure(found: string, remedy: string): Finding {
  return { verdict: "failure", found, remedy };
}

export function unknown(found: string, remedy: string): Finding {
  return { verdict: "unknown", found, remedy };
}
