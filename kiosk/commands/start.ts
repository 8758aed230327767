import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { fileError } from "../files.ts";
import type { StartOptions } from "../host/host.ts";
import { runHost } from "../run-host.ts";

export async function start(options: StartOptions): Promise<void> {
  const data = resolve(options.data);
  try {
    mkdirSync(data, { recursive: true });
  } catch (error) {
    throw fileError(`The data folder ${data}`, "written", error);
  }
  // A terminal or a journal that has gone away must not take the cabinet with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  await runHost({ ...options, data });
}
