// The limits on an operator's slides.

export const MOST_PICTURE_MEGABYTES = 20;
export const MOST_VIDEO_MEGABYTES = 50;
/** The longest side of a slide that moves, in pixels. */
export const MOST_FILM_SIDE = 1920;
/** A video is shown to its end, or for this long. */
export const MOST_VIDEO_SECONDS = 60;
