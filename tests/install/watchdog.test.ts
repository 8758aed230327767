import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../support/host.ts";

test.skipIf(process.platform === "win32")(
  "under systemd, the host says that it is ready and feeds the watchdog",
  async () => {
    const bin = mkdtempSync(join(tmpdir(), "notify-"));
    const heard = join(bin, "heard");
    writeFileSync(heard, "");
    writeFileSync(join(bin, "systemd-notify"), '#!/bin/sh\necho "$1" >> "$NOTIFY_SOCKET"\n', { mode: 0o755 });
    const host = await startHost({
      env: { PATH: bin, NOTIFY_SOCKET: heard, WATCHDOG_USEC: "400000", WATCHDOG_PID: "1" },
    });
    onTestFinished(async () => {
      await host.stop();
      rmSync(bin, { recursive: true, maxRetries: 5 });
    });
    await expect.poll(() => readFileSync(heard, "utf8"), { timeout: 50_000 }).toMatch(/READY=1\n(WATCHDOG=1\n){3}/);
  },
);

test.skipIf(process.platform === "win32")(
  "a host that was killed is a fault, and one that was stopped is not",
  async () => {
    const host = await startHost();
    onTestFinished(() => host.stop());
    await host.kill("SIGTERM");
    await host.restart();
    expect((await host.audit()).faults).toEqual([]);
    await host.restart();
    expect((await host.audit()).faults).toMatchObject([{ code: "host-died" }]);
  },
);
