import { choice, flag, section, whole } from "../../games/common/setting-fields.ts";

export const displaySection = section(
  {
    renderer: choice(
      ["auto", "webgpu", "canvas"],
      "auto",
      "auto takes WebGPU on a real GPU and Canvas 2D otherwise; webgpu also accepts a software adapter.",
    ),
    rotation: choice([0, 90, 180, 270], 0, "Degrees to turn the picture clockwise."),
    overscan: whole(0, 15, 5, "The margin that is kept clear at each edge, in percent."),
    quality: choice(
      ["auto", "high", "medium", "low", "lowest"],
      "auto",
      "auto steps down when frames run late, and back up when they do not.",
    ),
    crt: flag(false, "Scan lines and a tube's glow."),
    palette: choice(["colour", "colour-blind", "monochrome"], "colour", "The last two give each Tetrimino a pattern."),
    accent: choice(
      ["standard", "blue", "violet", "pink", "red", "orange", "yellow", "green", "white"],
      "standard",
      "The colour of headings, highlights and the word for a Tetris, to match the venue's own.",
    ),
    reducedMotion: flag(false, "No shaking, particles or flashes, and the camera and the world stand still."),
  },
  "The picture.",
);
