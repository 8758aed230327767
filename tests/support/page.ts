import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { PNG } from "pngjs";
import { build, preview } from "vite";

/** A bundled test page, served on loopback. */
export interface Site {
  readonly url: string;
  /** The folder that is served. A file written there can be fetched by the page. */
  readonly folder: string;
  close(): Promise<void>;
}

/** Bundles a module as the product is bundled, into a page whose global `entry` holds its exports. */
export async function servePage(module: URL): Promise<Site> {
  const root = await mkdtemp(join(tmpdir(), "stackade-page-"));
  const path = JSON.stringify(relative(root, fileURLToPath(module)).replaceAll("\\", "/"));
  const script = `import * as entry from ${path}; window.entry = entry;`;
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  await writeFile(join(root, "index.html"), `${head}<body><script type="module">${script}</script>`);
  const config = { root, configFile: false, logLevel: "error", build: { target: "es2023" } } as const;
  await build(config);
  // Isolation gives the page's clock its finest grain, which benchmarks need.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const server = await preview({ ...config, appType: "mpa", preview: { host: "127.0.0.1", port: 0, headers } });
  return {
    url: server.resolvedUrls!.local[0]!,
    folder: join(root, "dist"),
    async close() {
      await server.close();
      await rm(root, { recursive: true, force: true });
    },
  };
}

type Functions = Record<string, (...values: never[]) => unknown>;

/** An open page. `Entry` is `typeof import("./the-module.ts")`. */
export interface OpenPage<Entry> {
  readonly page: Page;
  /** Uncaught errors, and those on the console. */
  readonly errors: string[];
  /** Calls a function that the module exports. Arguments and result must be plain data. */
  call<Name extends keyof Entry>(
    name: Name,
    ...values: Entry[Name] extends (...values: infer Values) => unknown ? Values : never
  ): Promise<Entry[Name] extends (...values: never[]) => infer Result ? Awaited<Result> : never>;
}

/** Opens a site, at 640 by 480 unless `options` say otherwise. Close `page` when done. */
export async function openPage<Entry>(
  browser: Browser,
  site: Site,
  options: BrowserContextOptions = {},
): Promise<OpenPage<Entry>> {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, ...options });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(site.url);
  await page.waitForFunction(() => "entry" in window);
  const call = (name: keyof Entry, ...values: unknown[]): Promise<unknown> =>
    page.evaluate(
      ({ name, values }) => (window as unknown as { entry: Functions }).entry[name]!(...(values as never[])),
      {
        name: String(name),
        values,
      },
    );
  return { page, errors, call: call as OpenPage<Entry>["call"] };
}

export type Pixel = [red: number, green: number, blue: number];

export interface Screenshot {
  readonly width: number;
  readonly height: number;
  readonly png: Buffer;
  at(x: number, y: number): Pixel;
}

/** The screen once it shows the last frame that was drawn, even if a slow GPU had put that frame off. */
export async function screenshot(page: Page): Promise<Screenshot> {
  await page.locator("canvas:not([data-behind])").waitFor();
  const png = await page.screenshot();
  const { width, height, data } = PNG.sync.read(png);
  const at = (x: number, y: number): Pixel => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [data[start]!, data[start + 1]!, data[start + 2]!];
  };
  return { width, height, png, at };
}
