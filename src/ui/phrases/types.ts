import type { en } from "./en.ts";
import type { serviceEn } from "./service/en.ts";
import type { Translation } from "./wording.ts";

// English gives the types of the cabinet's own phrases.

export type PlayerPhrases = typeof en;
export type ServicePhrases = typeof serviceEn;
export type CabinetPhrases = PlayerPhrases & { readonly service: ServicePhrases };
export type CabinetTranslation = Translation<CabinetPhrases>;
