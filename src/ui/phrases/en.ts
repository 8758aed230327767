/** What players read, in English. Each kind of game keeps its own phrases in its own folder. */
export const en = {};
