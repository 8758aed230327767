import { createRequire } from "node:module";

// The boot splash: a theme for Plymouth, with the name in blocks and a row of squares that light in turn.

interface Png {
  readonly data: Buffer;
}
// pngjs has no types.
const { PNG } = createRequire(import.meta.url)("pngjs") as {
  PNG: (new (size: { width: number; height: number }) => Png) & { sync: { write(png: Png): Buffer } };
};

type Colour = readonly [red: number, green: number, blue: number];

const NAME = [
  "### ### ### ### # # ### ##  ###",
  "#    #  # # #   # # # # # # #  ",
  "###  #  ### #   ##  ### # # ## ",
  "  #  #  # # #   # # # # # # #  ",
  "###  #  # # ### # # # # ##  ###",
];
/** Where STACK ends and ADE begins. */
const SECOND_PART = 20;
const CELL = 40;
const BEVEL = 5;
const COOL: readonly [Colour, Colour] = [
  [0x22, 0xe4, 0xff],
  [0x35, 0x60, 0xff],
];
const WARM: readonly [Colour, Colour] = [
  [0xff, 0xd2, 0x1f],
  [0xff, 0x3d, 0x6e],
];

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** A block is lit from above and the left. */
function shade(colour: Colour, x: number, y: number): Colour {
  const [lit, dark] = [Math.min(x, y), CELL - 1 - Math.max(x, y)];
  if (Math.min(lit, dark) >= BEVEL) return colour;
  return lit < dark ? mix(colour, [255, 255, 255], 0.45) : mix(colour, [0, 0, 0], 0.4);
}

function drawBlocks(rows: readonly string[]): Buffer {
  const [width, height] = [rows[0]!.length * CELL, rows.length * CELL];
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
      if (rows[row]![column] !== "#") continue;
      const colour = mix(...(column < SECOND_PART ? COOL : WARM), row / (NAME.length - 1));
      png.data.set([...shade(colour, x % CELL, y % CELL), 255], 4 * (y * width + x));
    }
  }
  return PNG.sync.write(png);
}

const FOLDER = "/usr/share/plymouth/themes/stackade";

const SCRIPT = `Window.SetBackgroundTopColor(0.02, 0.03, 0.09);
Window.SetBackgroundBottomColor(0.02, 0.03, 0.09);
name = Image("name.png");
block = Image("block.png");
logo = Sprite();
for (i = 0; i < 4; i++) squares[i] = Sprite();
width = 0;
frame = 0;

# The screen changes size when the graphics driver takes over from the firmware.
fun lay_out() {
  global.width = Window.GetWidth();
  cell = Math.Int(global.width * 0.6 / ${NAME[0]!.length});
  x = Window.GetX() + global.width / 2;
  y = Window.GetY() + Window.GetHeight() / 2;
  logo.SetImage(name.Scale(cell * ${NAME[0]!.length}, cell * ${NAME.length}));
  logo.SetPosition(x - cell * ${NAME[0]!.length / 2}, y - cell * 4, 0);
  for (i = 0; i < 4; i++) {
    squares[i].SetImage(block.Scale(cell, cell));
    squares[i].SetPosition(x + cell * (i - 2), y + cell * 4, 0);
  }
}

fun refresh() {
  if (global.width != Window.GetWidth()) lay_out();
  global.frame++;
  lit = global.frame % 5;
  for (i = 0; i < 4; i++) {
    if (i < lit) squares[i].SetOpacity(1);
    else squares[i].SetOpacity(0.2);
  }
}

lay_out();
Plymouth.SetRefreshRate(3);
Plymouth.SetRefreshFunction(refresh);
`;

/** The theme's files, and the setting that chooses it, by path. */
export function splashFiles(): Record<string, string | Buffer> {
  return {
    // It draws on the firmware's screen at once, in place of waiting for the graphics driver.
    "/etc/plymouth/plymouthd.conf": "[Daemon]\nTheme=stackade\nShowDelay=0\nDeviceTimeout=0.1\n",
    [`${FOLDER}/stackade.plymouth`]: `[Plymouth Theme]\nName=Stackade\nModuleName=script\n\n[script]\nImageDir=${FOLDER}\nScriptFile=${FOLDER}/stackade.script\n`,
    [`${FOLDER}/stackade.script`]: SCRIPT,
    [`${FOLDER}/name.png`]: drawBlocks(NAME),
    [`${FOLDER}/block.png`]: drawBlocks(["#"]),
  };
}
