import { getMetadata, setMetadata } from "../books/metadata.ts";
import { thisBoot } from "../machine/this-boot.ts";
import type { Part } from "./host.ts";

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
