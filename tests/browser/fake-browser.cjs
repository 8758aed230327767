#!/usr/bin/env node
// Stands in for Chromium. It reports to the test's socket, given as the page's address, and does what it is told there.
const { spawn } = require("node:child_process");
const { existsSync, symlinkSync, writeSync } = require("node:fs");
const { connect, Socket } = require("node:net");

const profile = process.argv.find((flag) => flag.startsWith("--user-data-dir=")).split("=")[1];
// As Chromium does, it refuses a profile that is locked, and never unlocks it when killed.
if (existsSync(`${profile}/SingletonLock`)) process.exit(21);
symlinkSync(profile, `${profile}/SingletonLock`);

const devTools = (method, params) => writeSync(4, `${JSON.stringify({ method, params })}\0`);
new Socket({ fd: 3 }).on("end", () => process.exit()).resume();
devTools("Target.targetCreated", { targetInfo: { type: "page", targetId: "tab" } });
devTools("Target.targetCreated", { targetInfo: { type: "worker", targetId: "worker" } });

const test = connect(process.argv.at(-1), () => {
  // The helper holds the socket too, so it closes only when both have gone.
  spawn("sleep", ["600"], { stdio: ["ignore", test, "ignore"] });
  test.resume().write(JSON.stringify({ pid: process.pid, profile, flags: process.argv }));
});
const orders = {
  "crash the tab": () => devTools("Target.targetCrashed", { targetId: "tab", status: "crashed" }),
  "close the tab": () => devTools("Target.targetDestroyed", { targetId: "tab" }),
  "have no GPU": () =>
    writeSync(4, `${JSON.stringify({ id: 2, result: { gpu: { auxAttributes: { glRenderer: "llvmpipe" } } } })}\0`),
  quit: () => process.exit(0),
  fail: () => process.exit(1),
};
test.on("data", (order) => orders[order]());
