import { catalogue } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

export const togetherPhrases = catalogue("together", en);
