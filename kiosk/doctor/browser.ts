import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { findBrowser, isSnap, whyNoBrowser } from "../browser/find.ts";
import { launch } from "../browser/launch.ts";
import { type Finding, failure, ok, unknown, warning } from "./finding.ts";

const LONGEST_MS = 45_000;
const GET_ONE = "Debian: sudo apt install chromium. Elsewhere, install Google Chrome.";

/** What a page in the cabinet's browser sees. */
export interface Sighting {
  readonly version: string;
  readonly adapter: { readonly name: string; readonly isSoftware: boolean } | null;
}

const PROBE = `<script type="module">
  const info = (await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" }).catch(() => null))?.info;
  const name = info && [info.vendor, info.architecture, info.description].filter(Boolean).join(" ");
  const adapter = info ? { name, isSoftware: info.isFallbackAdapter || /swiftshader|llvmpipe/i.test(name) } : null;
  const version = navigator.userAgent.match(/Chrome\\/(\\d+)/)?.[1] ?? "unknown";
  fetch("?" + encodeURIComponent(JSON.stringify({ version, adapter })));
</script>`;

/** Opens a page with the cabinet's own flags, but no window. Gives a sentence if that fails. */
async function probe(program: string): Promise<Sighting | string> {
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
  const timer = setTimeout(settle, LONGEST_MS, `It showed no page within ${LONGEST_MS / 1000} s.`);
  const browser = launch(program, { url, gpu: "auto", headless: true }, ({ detail }) => settle(detail));
  await outcome;
  clearTimeout(timer);
  await browser.end();
  server.close().closeAllConnections();
  return outcome;
}

export function judgeRenderer({ adapter }: Sighting): Finding {
  if (adapter !== null && !adapter.isSoftware) return ok(`WebGPU on ${adapter.name}`);
  return warning(
    `${adapter === null ? "No WebGPU" : `WebGPU only in software (${adapter.name})`}, so Canvas 2D will draw`,
    "Install the GPU's Vulkan driver (Debian: sudo apt install mesa-vulkan-drivers) and its firmware. Canvas 2D is plainer, but plays the same.",
  );
}

export async function checkBrowser(setting: string): Promise<{ browser: Finding; renderer: Finding }> {
  const renderer = unknown("Not checked without a browser", "Mend the browser first.");
  const program = findBrowser(setting);
  if (program === null) return { browser: failure(whyNoBrowser(setting), GET_ONE), renderer };
  const seen = await probe(program);
  if (typeof seen === "string") return { browser: failure(`${program} does not work. ${seen}`, GET_ONE), renderer };
  const browser = isSnap(program)
    ? warning(`${program} is a snap, which does not run as a system service`, "For a cabinet, install Google Chrome.")
    : ok(`${program}, version ${seen.version}`);
  return { browser, renderer: judgeRenderer(seen) };
}
