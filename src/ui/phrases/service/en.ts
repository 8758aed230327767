/** What the operator reads in the service menu, in English. */
export const serviceEn = {};
