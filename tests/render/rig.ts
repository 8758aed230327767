import { type Browser, type BrowserContextOptions, test } from "@playwright/test";
import { launchBrowser } from "../support/browser.ts";
import {
  type OpenPage,
  openPage,
  type Pixel,
  type Screenshot,
  type Site,
  screenshot,
  servePage,
} from "../support/page.ts";
import type * as ScreenModule from "./screen.ts";
import type { Sheet } from "./sheets.ts";

export interface Screen extends OpenPage<typeof ScreenModule> {
  /** Draws a sheet and gives what the screen then shows. */
  show(sheet: Sheet, first?: number, last?: number): Promise<Screenshot>;
}

export interface Rig {
  readonly site: Site;
  open(settings: Partial<ScreenModule.Settings>, options?: BrowserContextOptions): Promise<Screen>;
}

/** One browser for the tests of a file or group, with screens of 320 by 240. */
export function useRig(gpu: "software" | "off"): Rig {
  let browser: Browser;
  let site: Site;
  test.beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(gpu), servePage(new URL("./screen.ts", import.meta.url))]);
  });
  test.afterAll(() => Promise.all([browser.close(), site.close()]));
  return {
    get site() {
      return site;
    },
    async open(settings, options) {
      const open = await openPage<typeof ScreenModule>(browser, site, {
        viewport: { width: 320, height: 240 },
        ...options,
      });
      await open.call("open", settings);
      return {
        ...open,
        async show(sheet, first = 0, last = first) {
          await open.call("draw", sheet, first, last);
          return screenshot(open.page);
        },
      };
    },
  };
}

export const isRed = ([red, green, blue]: Pixel): boolean => red > 150 && green < 90 && blue < 90;
export const isGreen = ([red, green, blue]: Pixel): boolean => isRed([green, red, blue]);
export const isBlue = ([red, green, blue]: Pixel): boolean => isRed([blue, red, green]);
export const brightness = (pixel: Pixel): number => Math.max(...pixel);
const linear = (value: number): number => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
/** Relative luminance, as WCAG defines it. */
export const luminance = ([red, green, blue]: Pixel): number =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
/** The largest difference in any channel. */
export const difference = (a: Pixel, b: Pixel): number => Math.max(...a.map((value, at) => Math.abs(value - b[at]!)));

export function pixelsOf(shot: Screenshot): Pixel[] {
  return Array.from({ length: shot.width * shot.height }, (_, index) =>
    shot.at(index % shot.width, index / shot.width),
  );
}

/** How many pixels pass a test, and the box round them. `right` and `bottom` are just outside it. */
export function find(shot: Screenshot, passes: (pixel: Pixel) => boolean) {
  const found = { count: 0, left: shot.width, top: shot.height, right: 0, bottom: 0 };
  for (let y = 0; y < shot.height; y++) {
    for (let x = 0; x < shot.width; x++) {
      if (!passes(shot.at(x, y))) continue;
      found.count++;
      found.left = Math.min(found.left, x);
      found.top = Math.min(found.top, y);
      found.right = Math.max(found.right, x + 1);
      found.bottom = y + 1;
    }
  }
  return found;
}
