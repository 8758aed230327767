import { expect, test } from "vitest";
import { usualBrowsers } from "../../kiosk/browser/find.ts";
import { browserFlags, gpuFlags } from "../../kiosk/browser/flags.ts";

const url = "http://127.0.0.1:1/";

test.each(["auto", "software", "off"] as const)(
  "with the GPU %s no flag is given twice, since Chromium honours only the last",
  (gpu) => {
    const names = browserFlags({ url, gpu }, "profile").map((flag) => flag.split("=")[0]);
    expect(names).toEqual([...new Set(names)]);
  },
);

test("the browser is a kiosk unless a window is asked for", () => {
  expect(browserFlags({ url, gpu: "auto" }, "profile")).toContain("--kiosk");
  expect(browserFlags({ url, gpu: "auto", windowed: true }, "profile")).not.toContain("--kiosk");
});

test("only Linux needs WebGPU turned on", () => {
  expect(gpuFlags("auto", "linux")).toContain("--enable-unsafe-webgpu");
  expect([...gpuFlags("auto", "win32"), ...gpuFlags("auto", "darwin")]).toEqual([]);
});

test("Chrome is looked for where Windows and macOS put it", () => {
  expect(usualBrowsers("win32", { PROGRAMFILES: "C:\\Program Files" })[0]).toBe(
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  );
  expect(usualBrowsers("darwin", {})[0]).toBe("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
});
