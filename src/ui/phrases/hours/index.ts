import { catalogue } from "../index.ts";
import { en } from "./en.ts";

export const hoursPhrases = catalogue("hours", en, {
  fr: () => import("./fr.ts"),
  es: () => import("./es.ts"),
  de: () => import("./de.ts"),
  ja: () => import("./ja.ts"),
});
