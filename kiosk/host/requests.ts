import type { HostNews, Request, SettingChange } from "../../src/protocol/messages.ts";
import { BadInput } from "../bad-input.ts";
import { auditOf } from "../books/audit.ts";
import { historyOf } from "../books/history.ts";
import { runJob } from "./backup-jobs.ts";
import type { Host, Part } from "./host.ts";
import { findStick } from "./usb-stick.ts";

/** Tells the page, and the host's other parts, that the settings have changed. */
export function announceSettings(host: Host): void {
  const { events, settings } = host;
  events.emit("news", { type: "config", config: settings.forPage() });
  events.emit("news", { type: "alerts", alerts: host.alerts() });
  events.emit("config", settings.config);
  events.emit("config-in-force", settings.config);
}

export function saveSettings(host: Host, changes: readonly SettingChange[]): void {
  const { events, log, settings } = host;
  try {
    settings.save(changes);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    events.emit("news", { type: "config", config: settings.forPage(), refused: error.message });
    return;
  }
  log.info({ settings: changes.map(({ path }) => path.join(".")) }, "Settings saved");
  announceSettings(host);
}

async function exportBooks({ books, options }: Host): Promise<HostNews> {
  if (books === null) return { type: "exported", outcome: "no-books" };
  const stick = options.exportTo ?? (await findStick(options.data));
  if (stick === null) return { type: "exported", outcome: "no-stick" };
  books.flush();
  const { ok, text } = await runJob({ kind: "export", data: options.data, stick });
  return { type: "exported", outcome: ok ? "saved" : "failed", detail: text };
}

/** Does what the service menu asks. */
export const answerRequests: Part = (host) => {
  const { books, events } = host;
  let exporting = false;

  async function answer(request: Request): Promise<void> {
    if (request.type === "quit") {
      events.emit("quit");
    } else if (request.type === "save-settings") {
      saveSettings(host, request.changes);
    } else if (request.type === "report") {
      if (books?.isReadable)
        events.emit("news", { type: "report", report: books.read((store) => auditOf(store, Date.now())) });
    } else if (request.type === "history") {
      if (books?.isReadable) events.emit("news", { type: "history", history: books.read(historyOf) });
    } else if (request.type === "export" && !exporting) {
      exporting = true;
      events.emit("news", await exportBooks(host).finally(() => (exporting = false)));
    }
  }

  events.on("request", (request) => {
    answer(request).catch((error) => host.fault("host-error", `The ${request.type} request failed: ${error}`));
  });
};
