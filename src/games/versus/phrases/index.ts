import { catalogue } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

export const versusPhrases = catalogue("versus", en, {
  fr: () => import("./fr.ts"),
  es: () => import("./es.ts"),
  de: () => import("./de.ts"),
  ja: () => import("./ja.ts"),
});
