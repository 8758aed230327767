import { expect, test } from "vitest";
import { usualBrowsers } from "../../kiosk/browser/find.ts";
import { browserFlags, gpuFlags } from "../../kiosk/browser/flags.ts";
import { stepsFor } from "../../kiosk/browser/ladder.ts";

const url = "http://127.0.0.1:1/";

test.each(["vulkan", "default", "software", "off"] as const)(
  "with the GPU %s no flag is given twice, since Chromium honours only the last",
  (graphics) => {
    const names = browserFlags({ url, graphics }, "profile").map((flag) => flag.split("=")[0]);
    expect(names).toEqual([...new Set(names)]);
  },
);

test("the browser is a kiosk unless a window is asked for", () => {
  expect(browserFlags({ url, graphics: "vulkan" }, "profile")).toContain("--kiosk");
  expect(browserFlags({ url, graphics: "vulkan", windowed: true }, "profile")).not.toContain("--kiosk");
});

test("only Linux needs WebGPU turned on", () => {
  const best = (platform: NodeJS.Platform): string[] => gpuFlags(stepsFor("auto", false, platform)[0]!.graphics);
  expect(best("linux")).toContain("--enable-unsafe-webgpu");
  expect([...best("win32"), ...best("darwin")]).toEqual([]);
});

test("Chrome is looked for where Windows and macOS put it", () => {
  expect(usualBrowsers("win32", { PROGRAMFILES: "C:\\Program Files" })[0]).toBe(
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  );
  expect(usualBrowsers("darwin", {})[0]).toBe("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
});
