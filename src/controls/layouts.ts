import { type Control, MOST_AXES } from "../config/sections/controls.ts";
import { DIRECTIONS, type PadSwitch } from "./switches.ts";

/** As much as can be known of a pad without pressing anything. */
export interface Encoder {
  readonly id: string;
  /** Whether the browser has put it into the standard gamepad's layout. */
  readonly standard?: boolean;
  readonly buttons: ArrayLike<unknown>;
  readonly axes: ArrayLike<number>;
}

/** A switch that works with no set-up. `guessed` marks what may be no hat at all, but a trigger or a spare axis. */
export interface UsualSwitch {
  readonly switch: PadSwitch;
  readonly use: Control | "coin";
  readonly guessed: boolean;
}

/** The buttons for each use. A stick is also on axes 0 and 1, and on a hat unless `stick` is given. */
interface Layout {
  readonly ccw: number;
  readonly cw: number;
  readonly hold: readonly number[];
  /** Select or Back. Null on a pad that has neither. */
  readonly coin: number | null;
  readonly start: number;
  /** Up, right, down and left. */
  readonly stick?: readonly number[];
  /** Its last two axes are a hat, however many it has. */
  readonly hatIsLast?: boolean;
}

/** What a family is told by. Where the axes rest is no guide, since Chromium shows a trigger as 0 until it moves. */
interface Traits {
  readonly id: string;
  /** Empty if it is not known. */
  readonly usb: string;
  readonly buttons: number;
  readonly axes: number;
}

export const WINDOWS_HAT = 9;
/** Where the coin is unless a family has it elsewhere. */
export const PLAIN_COIN = 8;

/** Four face buttons, four shoulders, Select and Start: PlayStation and Switch sticks, and most encoders. */
const PLAIN: Layout = { ccw: 0, cw: 1, hold: [2, 4, 5], coin: PLAIN_COIN, start: 9 };
const STANDARD: Layout = { ...PLAIN, stick: [12, 15, 13, 14] };
/** The order of Linux's gamepad codes, with gaps for C and Z: 8BitDo, and pads made for Android. */
const ANDROID: Layout = { ...PLAIN, hold: [3, 4, 6, 7], coin: 10, start: 11, hatIsLast: true };
/** Six buttons and then Back and Start, as from Linux's `xpad` driver. */
const XBOX: Layout = { ...PLAIN, coin: 6, start: 7 };
/** The same with Start first, as MAME numbers a panel. */
const START_FIRST: Layout = { ...PLAIN, coin: 7, start: 6 };
/** Sega's eight play buttons and then Start, with no Select. */
const SATURN: Layout = { ...PLAIN, coin: null, start: 8 };

/** Brook, Hori, Qanba, Mad Catz, Razer, PDP and Sony. */
const PLAYSTATION_MAKERS = /^(0c12|0f0d|2c22|0738|1532|0e6f|054c):/;
const XIN_MO = "16c0:05e1";
/** Two of Hori's Xbox sticks have triggers as buttons 6 and 7, which Chromium takes for Back and Start. */
const SHIFTED_BY_TRIGGERS = ["0f0d:0063", "0f0d:0078"];

/** Products that follow no family, or not the one that they seem to. */
const ODD_ONES: Readonly<Record<string, Layout>> = {
  "04b4:010a": SATURN, // Sega's own
  "0ae4:0703": { ccw: 4, cw: 2, hold: [8, 3], coin: 6, start: 7 }, // Taito Egret II Mini
  "0c12:0005": { ...PLAIN, coin: 11, start: 8 }, // Zeroplus PlayStation adapter
  "0e8f:0041": SATURN, // PlaySega
  "1080:0009": { ccw: 11, cw: 12, hold: [14, 15, 17, 18], coin: 21, start: 22 }, // 8BitDo F30 Arcade
  "10c4:82c0": PLAIN, // GP2040-CE in its generic mode, and KADE
  "14d8:6208": { ...PLAIN, start: 12 }, // Hit Box
  "16c0:75e1": { ...PLAIN, hold: [2, 3, 5], coin: 4, start: 7 }, // 3H Dual Arcade
  "1c5a:0024": START_FIRST, // Capcom Home Arcade, player 1
  "1c5b:0025": START_FIRST, // and player 2
  "2f24:006e": ANDROID, // Mayflash F101 in its Android mode
  "2f24:0073": ANDROID, // and the Magic NS in its
};

function isXbox({ id, usb, buttons, axes }: Traits): boolean {
  if (usb === "045e:028e") return true;
  // Over Bluetooth an Xbox pad has 15 buttons or more, in Android's order. A Wii adapter has the counts by chance.
  return axes === 8 && ((buttons === 11 && !usb.startsWith("0925:")) || (buttons < 15 ? /x-?box/i : /360/).test(id));
}

/** By its maker, or if it has a hat, by its name or as one of Mayflash's older products. */
function isPlayStation({ id, usb, buttons, axes }: Traits): boolean {
  if (buttons < 10) return false;
  return PLAYSTATION_MAKERS.test(usb) || (axes >= 6 && (/\bps[345]/i.test(id) || usb.startsWith("0079:18")));
}

function isAndroid(traits: Traits): boolean {
  const { id, usb, buttons, axes } = traits;
  if (/8bitdo/i.test(id) || usb.startsWith("2dc8:")) return buttons >= 11;
  // A PlayStation 5 stick may have 15 buttons too.
  if (isPlayStation(traits) && !/steam/i.test(id)) return false;
  return (buttons === 15 && axes === 6) || (buttons >= 15 && buttons <= 20 && axes === 8);
}

/** The layout of a pad that the browser has not mapped, or null if it is of no family that we know. */
function familyOf(traits: Traits): Layout | null {
  const { id, usb, buttons, axes } = traits;
  if (usb in ODD_ONES) return ODD_ONES[usb]!;
  if (isXbox(traits) || /daemonbite arcade/i.test(id)) return XBOX;
  if (isAndroid(traits)) {
    if (buttons === 11) return { ...ANDROID, coin: null, start: 10 };
    // These have a play button or Start where Select would be.
    return /\b(N64|S30(?! Modkit))\b|gamecube/i.test(id) ? { ...ANDROID, coin: null } : ANDROID;
  }
  if (usb.startsWith("057e:") && buttons >= 11 && axes <= 6) {
    // Linux's Nintendo driver puts Capture among the play buttons. With any other count, button 9 may be Start.
    if (buttons === 11 || buttons === 14) return { ...PLAIN, hold: [2, 3, 5, 6], coin: 9, start: 10 };
    return { ...PLAIN, coin: null };
  }
  // Raphnet's adapters keep the order in which a NES or SNES pad sends its buttons.
  if (/raphnet.*nes/i.test(id)) return { ccw: 0, cw: 4, hold: [1, 5, 6, 7], coin: 2, start: 3 };
  // Mayflash's adapters for the GameCube, N64 and Mega Drive, none of which has Select.
  if (/^(0079:18|0e8f:30)/.test(usb) && buttons >= 16 && (axes < 6 || /gamecube|\bN64\b/i.test(id)))
    return { ...PLAIN, coin: null, stick: [12, 13, 14, 15] };
  if (isPlayStation(traits)) return PLAIN;
  return (buttons === 13 || buttons === 14) && axes >= 6 && axes <= WINDOWS_HAT + 1 ? PLAIN : null;
}

/** The likeliest layout of a pad of no known family. */
function guessLayout({ usb, buttons, axes }: Traits): Layout {
  // Whoever builds a Xin-Mo panel chooses its wiring. These are the kits' own, which are told by their size.
  if (usb === XIN_MO && buttons === 15) return { ...XBOX, ccw: 4, cw: 3, hold: [0, 1, 2], stick: [11, 14, 12, 13] };
  if (usb === XIN_MO) return buttons <= 10 ? START_FIRST : PLAIN;
  // With no id, it may be a device that has not told us of all its buttons.
  if (usb !== "" && buttons >= 4 && buttons < 10) {
    // A small pad ends with Start. Select comes before it only where six or four play buttons make an even count.
    const [start, coin] = [buttons - 1, buttons === 6 || buttons === 8 ? buttons - 2 : null];
    return { ...PLAIN, hold: PLAIN.hold.filter((button) => button < (coin ?? start)), coin, start };
  }
  // With fewer buttons, or with a hat, button 12 is Home.
  return buttons >= 16 && axes < 6 ? STANDARD : PLAIN;
}

/** "0079:0006", from a pad's id as Chromium or Firefox writes it. */
export function usbOf(id: string): string | null {
  const found = /vendor: ([\da-f]{4}) product: ([\da-f]{4})/i.exec(id) ?? /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(id);
  return found && `${found[1]!.padStart(4, "0")}:${found[2]!.padStart(4, "0")}`.toLowerCase();
}

function traitsOf({ id, buttons, axes }: Encoder): Traits {
  return { id, usb: usbOf(id) ?? "", buttons: buttons.length, axes: axes.length };
}

/** Whether its layout is more than a guess. */
export function isKnownPad(encoder: Encoder): boolean {
  return encoder.standard === true || familyOf(traitsOf(encoder)) !== null;
}

const NO_JOYSTICK = /\b(led|rgb|mystic light|keyboard|keychron|mouse|touchpad|(system|consumer) control)\b/i;
const JOYSTICK = /stick|game ?pad|joy|arcade|encoder|fight/i;

/** Linux lists some lighting chips, keyboards and mice as joysticks. Ask when it is first seen. */
export function isJoystick({ id, standard, buttons, axes }: Encoder): boolean {
  if (standard || JOYSTICK.test(id)) return true;
  const isPinned = axes.length > 2 && Array.from(axes).every((value) => Math.abs(value) > 0.9);
  return !NO_JOYSTICK.test(id) && !isPinned && buttons.length > 0 && axes.length < MOST_AXES;
}

function button(use: UsualSwitch["use"], index: number): UsualSwitch {
  return { use, guessed: false, switch: { kind: "button", pad: null, index } };
}

function axisPair(across: number, guessed: boolean): UsualSwitch[] {
  return DIRECTIONS.map((use) => {
    const index = use === "left" || use === "right" ? across : across + 1;
    return { use, guessed, switch: { kind: "axis", pad: null, index, sign: use === "left" || use === "up" ? -1 : 1 } };
  });
}

function hat({ buttons, axes }: Traits, { hatIsLast = false }: Layout): UsualSwitch[] {
  // Under six axes, the last two are as likely a second stick or a second player's, except on a small pad.
  if (axes < (hatIsLast || buttons <= 10 ? 4 : 6)) return [];
  // Linux puts a hat after every other axis.
  if (axes <= WINDOWS_HAT || (hatIsLast && axes > WINDOWS_HAT + 1)) return axisPair(axes - 2, true);
  return DIRECTIONS.map((use) => ({
    use,
    guessed: true,
    switch: { kind: "hat", pad: null, index: WINDOWS_HAT, direction: use },
  }));
}

/** What each switch of a pad does with no set-up. */
export function usualSwitches(encoder: Encoder): UsualSwitch[] {
  const traits = traitsOf(encoder);
  const mapped = SHIFTED_BY_TRIGGERS.includes(traits.usb) ? { ...STANDARD, coin: 16, start: 10 } : STANDARD;
  const layout = encoder.standard ? mapped : (familyOf(traits) ?? guessLayout(traits));
  return [
    ...axisPair(0, false),
    ...(layout.stick?.map((index, way) => button(DIRECTIONS[way]!, index)) ?? hat(traits, layout)),
    button("ccw", layout.ccw),
    button("cw", layout.cw),
    ...layout.hold.map((index) => button("hold", index)),
    button("start", layout.start),
    ...(layout.coin === null ? [] : [button("coin", layout.coin)]),
  ];
}
