import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Config } from "../../src/config/schema.ts";
import { findBrowser, isSnap, whyNoBrowser } from "../browser/find.ts";
import { fingerprint, isSoftwareDriver, type PictureNote, readNote, type Step, stepsFor } from "../browser/ladder.ts";
import { launch } from "../browser/launch.ts";
import { hasDisplay } from "../browser/supervisor.ts";
import { type Finding, failure, ok, unknown, warning } from "./finding.ts";

const LONGEST_MS = 45_000;
const GET_ONE = "Debian: sudo apt install chromium. Elsewhere, install Google Chrome.";
const GET_DRIVER =
  "Install the GPU's Vulkan driver (Debian: sudo apt install mesa-vulkan-drivers) and its firmware. Canvas 2D is plainer, but plays the same.";

/** What a page in the cabinet's browser sees. */
export interface Sighting {
  readonly version: string;
  readonly adapter: { readonly name: string; readonly isSoftware: boolean } | null;
}

/** It reports only once it has had frames, since a page can load and never be painted. */
const PROBE = `<body style="background: #050818; color: #dfe8ff">Checking the picture.<script type="module">
  const info = (await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" }).catch(() => null))?.info;
  const name = info && [info.vendor, info.architecture, info.description].filter(Boolean).join(" ");
  const adapter = info ? { name, isSoftware: info.isFallbackAdapter || /swiftshader|llvmpipe/i.test(name) } : null;
  const version = navigator.userAgent.match(/Chrome\\/(\\d+)/)?.[1] ?? "unknown";
  do await new Promise(requestAnimationFrame);
  while (performance.getEntriesByType("paint").length === 0);
  fetch("?" + encodeURIComponent(JSON.stringify({ version, adapter })));
</script>`;

/** Opens a page with a step's own flags, in a window if there is a screen. Gives a sentence if that fails. */
async function probe(program: string, { graphics }: Step): Promise<Sighting | string> {
  const path = `/${randomUUID()}`;
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  let settle: (outcome: Sighting | string) => void = () => {};
  const outcome = new Promise<Sighting | string>((resolve) => {
    settle = resolve;
  });
  server.on("request", (request, response) => {
    const [asked, report] = (request.url ?? "").split("?");
    response.writeHead(200, { "content-type": "text/html" }).end(asked === path ? PROBE : "");
    if (asked === path && report) settle(JSON.parse(decodeURIComponent(report)));
  });
  const timer = setTimeout(settle, LONGEST_MS, `It showed no picture within ${LONGEST_MS / 1000} s.`);
  const view = { url, graphics, windowed: true, headless: !hasDisplay() };
  const browser = launch(program, view, ({ detail }) => settle(detail));
  await outcome;
  clearTimeout(timer);
  await browser.end();
  server.close().closeAllConnections();
  return outcome;
}

/** What a cabinet that has never run here would draw with. */
export function judgeRenderer({ adapter }: Sighting): Finding {
  if (adapter !== null && !adapter.isSoftware) return ok(`WebGPU on ${adapter.name}`);
  const found = adapter === null ? "No WebGPU" : `WebGPU only in software (${adapter.name})`;
  return warning(`${found}, so Canvas 2D will draw`, GET_DRIVER);
}

/** What the cabinet itself last drew with. */
export function judgeNote({ step, reason, renderer, driver }: PictureNote, setting: string): Finding {
  const steps = [...stepsFor("auto", true), ...stepsFor("software", true)];
  const how = `${steps.find(({ name }) => name === step)?.says ?? step}${driver === "" ? "" : ` (${driver})`}`;
  const why = reason === null ? "" : `\nIt stepped down to that: ${reason.detail}`;
  if (renderer === null) {
    const remedy = "If it is starting, wait a minute. The reasons are in the fault log, which `stackade audit` prints.";
    return failure(`The cabinet has shown no picture yet with ${how}${why}`, remedy);
  }
  const found = `The cabinet last drew with ${renderer === "webgpu" ? "WebGPU" : "Canvas 2D, not WebGPU"}, using ${how}${why}`;
  const isAsWanted = renderer === "webgpu" ? !isSoftwareDriver(driver) : setting === "canvas" && reason === null;
  return isAsWanted ? ok(found) : warning(found, GET_DRIVER);
}

export async function checkBrowser(config: Config, data: string): Promise<{ browser: Finding; renderer: Finding }> {
  const unchecked = unknown("Not checked without a browser", "Mend the browser first.");
  const program = findBrowser(config.browser.path);
  if (program === null) return { browser: failure(whyNoBrowser(config.browser.path), GET_ONE), renderer: unchecked };
  const note = readNote(data);
  const hasRunHere = note?.machine.startsWith(`${fingerprint(program)} /`) === true;
  // The cabinet's own note says more than a trial could, and a trial on the GPU could upset a cabinet that is running.
  const steps = stepsFor(hasRunHere ? "off" : "auto", false);
  const failures: string[] = [];
  for (const step of steps) {
    const seen = await probe(program, step);
    if (typeof seen === "string") {
      failures.push(`With ${step.says}: ${seen}`);
      continue;
    }
    const browser = isSnap(program)
      ? warning(`${program} is a snap, which does not run as a system service`, "For a cabinet, install Google Chrome.")
      : ok(`${program}, version ${seen.version}`);
    if (hasRunHere) return { browser, renderer: judgeNote(note, config.display.renderer) };
    const judged = judgeRenderer(seen);
    const caveat = hasDisplay() ? [] : ["This was a trial with no screen. Run it again once the cabinet has started."];
    return { browser, renderer: { ...judged, found: [judged.found, ...failures, ...caveat].join("\n") } };
  }
  return { browser: failure(`${program} does not work.\n${failures.join("\n")}`, GET_ONE), renderer: unchecked };
}
