import * as z from "zod";
import { choice, each, filePath, section, whole } from "../../games/common/setting-fields.ts";

export const ATTRACT_PAGES = ["title", "demo", "scores", "howto", "versus", "slides", "tower", "champion"] as const;
export type AttractPage = (typeof ATTRACT_PAGES)[number];

const SECONDS = { title: 8, demo: 25, scores: 5, howto: 24, versus: 30, slides: 6, tower: 25, champion: 25 };

export const attractSection = section(
  {
    messages: z
      .array(z.string().max(500))
      .max(100)
      .default([])
      .describe("The venue's own text, a slide each, in any script."),
    slides: z
      .array(filePath(260).min(1))
      .max(100)
      .default([])
      .describe("PNG, JPEG, WebP, GIF, MP4 or WebM files, relative to the config file."),
    order: z
      .array(z.literal(ATTRACT_PAGES))
      .min(1)
      .max(100)
      .default([...ATTRACT_PAGES])
      .describe("The loop. A page with nothing to show is skipped."),
    seconds: section(
      each(ATTRACT_PAGES, (page) =>
        whole(
          2,
          600,
          SECONDS[page],
          `Seconds for ${page === "scores" ? "each score table" : page === "slides" ? "each slide" : `the ${page} page`}.`,
        ),
      ),
      "How long each page shows.",
    ),
    sound: choice(
      ["off", "sometimes", "always"],
      "sometimes",
      "Sound while nobody plays; sometimes is one loop in four.",
    ),
    quietFrom: whole(0, 23, 0, "The local hour at which attract sound stops."),
    quietUntil: whole(
      0,
      23,
      0,
      "The local hour at which it may start again. The same hour for both means no quiet hours.",
    ),
  },
  "What shows while nobody plays.",
);
