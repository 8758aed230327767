/** By a name that a phrase had in an earlier release: its new name, or null if it was dropped. */
export type Retired = Readonly<Record<string, string | null>>;

/** Venues' configs hold the names of phrases, and must open in every later release, so no name leaves this list. */
export const RETIRED: Retired = {};
