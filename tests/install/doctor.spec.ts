import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import type { Finding } from "../../kiosk/doctor/finding.ts";
import { testBrowserPath } from "../support/browser.ts";
import { CLI } from "../support/host.ts";

function doctor(browser: string): { status: number | null; findings: Record<string, Finding> } {
  const options = { env: { ...process.env, STACKADE_BROWSER: browser }, encoding: "utf8" } as const;
  const { status, stdout } = spawnSync(process.execPath, [CLI, "doctor", "--json", "--data", tmpdir()], options);
  return { status, findings: JSON.parse(stdout) };
}

test("the doctor opens the browser to learn the renderer, and has a remedy for all that is not right", () => {
  const { findings } = doctor(testBrowserPath());
  expect(findings.browser).toMatchObject({ verdict: "ok", found: expect.stringMatching(/version \d+/) });
  expect(findings.renderer?.found).toContain("WebGPU");
  expect(Object.values(findings).filter(({ verdict, remedy }) => verdict !== "ok" && !remedy)).toEqual([]);
});

test("a browser that does not work fails the doctor", () => {
  expect(doctor(process.execPath)).toMatchObject({ status: 1, findings: { browser: { verdict: "failure" } } });
});
