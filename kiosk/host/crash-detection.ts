import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import { getMetadata, setMetadata } from "../books/metadata.ts";
import type { Part } from "./host.ts";

/** Differs each time that the machine is started. */
function thisBoot(): string {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  } catch {
    return String(Math.round((Date.now() / 1000 - uptime()) / 60));
  }
}

/** A host that is killed cannot say so, so the next one does. A power cut is no fault: it is how cabinets are turned off. */
export const detectCrashes: Part = ({ books, fault }) => {
  if (books === null) return;
  const boot = thisBoot();
  if (books.read((store) => getMetadata(store, "running")) === boot) {
    fault("host-died", "The host ended without warning, and has been started again.");
  }
  books.write((store) => void setMetadata(store, "running", boot));
  return () => books.write((store) => void setMetadata(store, "running", null));
};
