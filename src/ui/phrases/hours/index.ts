import { catalogue } from "../index.ts";
import { en } from "./en.ts";

export const hoursPhrases = catalogue("hours", en);
