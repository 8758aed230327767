// The CPU's worker: a `Plan` goes back for each `Question`, in order.
import { answer, type Question } from "../../bot/think.ts";

self.addEventListener("message", ({ data }: MessageEvent<Question>) => self.postMessage(answer(data)));
