import { type Supervisor, superviseBrowser } from "../browser/supervisor.ts";
import type { Part } from "./host.ts";

/** Opens the page once it is served, and has it watched. */
export const openBrowser: Part = ({ events, fault, log, options, settings }) => {
  if (!options.browser) return;
  let supervisor: Supervisor | undefined;
  events.once("listening", (url) => {
    const started = superviseBrowser({
      url,
      gpu: options.gpu,
      windowed: options.windowed,
      headless: options.headless,
      browserPath: settings.config.browser.path,
      keepAlive: options.kiosk,
      log,
      onFault(code, detail): void {
        console.error(detail);
        fault(code, detail);
      },
      onClosed: () => events.emit("quit"),
    });
    if (typeof started !== "string") {
      supervisor = started;
      return;
    }
    console.log(`${started}\nOpen ${url} in a browser to play.`);
    if (options.kiosk) fault("no-browser", started);
  });
  events.on("heartbeat", () => supervisor?.heartbeat());
  return () => supervisor?.stop();
};
