// The thread that reads and plays the venue's replays, so that no coin waits for one.
import { parentPort } from "node:worker_threads";
import { prove } from "./proof.ts";

parentPort?.on("message", (text: string) => parentPort?.postMessage(prove(text)));
