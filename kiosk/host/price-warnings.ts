import type { Alert } from "../../src/protocol/messages.ts";
import { getMetadata, setMetadata } from "../books/metadata.ts";
import type { Host } from "./host.ts";

/**
 * Gives a way to list the config's warnings as alerts. A warning may be about a price that is just as the operator
 * wants it, so resetting the fault log dismisses it for good.
 */
export function watchPriceWarnings(host: Host): () => Alert[] {
  const { books, events, settings } = host;
  const readDismissed = (): readonly string[] => books?.read((store) => getMetadata(store, "dismissed-warnings")) ?? [];
  let dismissed = readDismissed();
  const shown = (): string[] => settings.warnings.filter((text) => !dismissed.includes(text));
  for (const text of shown()) host.fault("prices", text);
  books?.on("opened", () => {
    dismissed = readDismissed();
  });
  books?.on("committed", (entries) => {
    if (shown().length === 0 || !entries.some((entry) => entry.type === "reset" && entry.what === "faults")) return;
    dismissed = settings.warnings;
    books.write((store) => void setMetadata(store, "dismissed-warnings", dismissed));
    events.emit("news", { type: "alerts", alerts: host.alerts() });
  });
  return () => shown().map((text) => ({ code: "prices", text }));
}
