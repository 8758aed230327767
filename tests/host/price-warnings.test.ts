import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, hostForTest, nextSignal } from "./rig.ts";

test("a sum that is now read differently is on the screen at each start, until the fault log is reset", async () => {
  const config = '{ "version": 1, "coins": { "currency": "$", "perCredit": 1.00, "slots": [{ "value": 25 }] } }';
  const host = await hostForTest({ prepare: (folder) => writeFileSync(join(folder, "cabinet-config.json"), config) });
  await host.restart();
  const link = await host.link();
  expect(link.welcome).toMatchObject({
    config: { coins: { perCredit: 100 } },
    alerts: [
      { code: "prices", text: "The price of a credit is written 1.00, and is read as $1.00, no longer as $0.01." },
    ],
  });
  await commit(link, { type: "reset", what: "faults" });
  await nextSignal(link, { type: "alerts", alerts: [] });
  link.close();
  await host.kill("SIGTERM");
  await host.restart();
  expect([(await host.link()).welcome.alerts, (await host.audit()).faults]).toEqual([[], []]);
});
