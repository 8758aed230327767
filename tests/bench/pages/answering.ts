// The limit for lag and for sample gaps: a page that reads the stick on the same timer, and draws in each frame.
import { PAD } from "../../support/pads.ts";
import { createBareDraw } from "./bare.ts";

const SQUARES = 600;
const SAMPLE_MS = 4;

const frame = await createBareDraw(SQUARES);
let place = 100;
let held = 0;

setInterval(() => navigator.getGamepads(), SAMPLE_MS);
requestAnimationFrame(function draw() {
  requestAnimationFrame(draw);
  const buttons = navigator.getGamepads()[0]?.buttons;
  const direction = buttons ? Number(buttons[PAD.right]!.pressed) - Number(buttons[PAD.left]!.pressed) : 0;
  if (direction !== held) place += 8 * direction;
  held = direction;
  frame(place);
});
