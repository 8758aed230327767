// How page and host find each other, and how much they may say at once.

/** The host adds a `<meta>` of this name to the page that it serves. Its content tells one data folder from another. */
export const HOST_META = "stackade-host";

export const LINK_PATH = "/link";

/** The host gives its own browser a key by this name in the page's query, which the page passes on to its link. */
export const SCREEN_KEY = "screen";

/** Takes the picture's name in the config as `?name=`. */
export const PICTURE_PATH = "/picture";

/** A score carries its replay, and this holds over ten hours at ten changes of buttons a second. */
export const MOST_MESSAGE_BYTES = 8 * 1024 * 1024;

export const MOST_ENTRIES = 1000;
