import { expect, test } from "vitest";
import { createRig } from "../cabinet/rig.ts";
import { choose, goTo, openMenu, shown } from "../cabinet/service.ts";

const tell = (rig, status) =>
  rig.signal({ type: "board", status: { addresses: [], urls: [], problem: null, ...status } });

test("the operator chooses one of the machine's addresses with the stick, and reads where the board is", () => {
  const rig = openMenu(tell(createRig(), { addresses: ["192.168.1.20", "10.0.0.7"] }));
  choose(rig, "TV AND PHONES", "ADDRESS", "10.0.0.7").step(120);
  expect(rig.requests).toContainEqual({
    type: "save-settings",
    changes: [{ path: ["board", "address"], value: "10.0.0.7" }],
  });
  const url = "http://10.0.0.7:7441";
  expect(shown(goTo(tell(rig, { urls: [`${url}/board`] }), url)).row).toBe(url);
  expect(shown(tell(rig, { problem: "no-address" })).row).toBe("WAITING FOR THE NETWORK");
  expect(choose(rig, "ADDRESS", "OFF").cabinet.config.board.address).toBe("");
});

test("a cabinet with no host has no board to set", () => {
  expect(() => goTo(openMenu(createRig()), "TV AND PHONES")).toThrow("no line");
});
