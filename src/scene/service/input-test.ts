import type { Station } from "../../cabinet/party/station.ts";
import type { InputTestPage, ServiceMenu } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { KEYBOARD_INDEX, Panel, type RawDevice } from "../../controls/panel.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { ServicePhrases } from "../../ui/phrases/index.ts";
import { arrow, outline, panel, Towards } from "../../ui/primitives.ts";
import { Align, paragraph, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";

type Words = ServicePhrases["inputTest"];

const PITCH = 58;
const LAMP = 48;
const LAMPS = [
  [Panel.left, Towards.left],
  [Panel.right, Towards.right],
  [Panel.hard, Towards.up],
  [Panel.soft, Towards.down],
  [Panel.ccw, "A"],
  [Panel.cw, "B"],
  [Panel.hold, "X"],
  [Panel.start, null],
] as const;

function drawLamps(p: Painter, words: Words, { index, held }: Station, x: number, y: number): void {
  text(p, words.player(index + 1), x, y, Size.small, p.theme.stations[index]!, Align.left, 222);
  LAMPS.forEach(([bit, icon], place) => {
    const mark = icon ?? words.start;
    const left = x + 230 + place * (LAMP + 12);
    const width = bit === Panel.start ? 160 : LAMP;
    const ink = held & bit ? p.theme.night : p.theme.dim;
    if (held & bit) panel(p, left, y - LAMP / 2, width, LAMP, p.theme.good, 10);
    else outline(p, left, y - LAMP / 2, width, LAMP, p.theme.line, 10, 3);
    if (typeof mark === "string") text(p, mark, left + width / 2, y, Size.small, ink, Align.centre);
    else arrow(p, left + width / 2, y, 24, mark, ink);
  });
}

/** The buttons that are down and the axes that are off centre, by the numbers that bindings use. */
function rawWords(words: Words, { id, index, buttons, axes, keys = [] }: RawDevice): string {
  if (index === KEYBOARD_INDEX) return words.keyboard(keys.map((key) => words.key(key)).join(", ") || words.atRest);
  const usb = /([0-9a-f]{4})(?: Product: |-)([0-9a-f]{4})/i.exec(id);
  const readings = [
    ...buttons.flatMap((down, button) => (down ? [words.button(button)] : [])),
    ...axes.flatMap((value, axis) => (Math.abs(value) >= 0.005 ? [words.axis(axis, value)] : [])),
  ];
  return words.pad(index + 1, usb ? `${usb[1]}:${usb[2]}` : id.slice(0, 24), readings.join(", ") || words.atRest);
}

export function drawInputTest(
  p: Painter,
  body: Box,
  { party: { stations }, phrases }: Cabinet,
  { devices }: ServiceMenu,
  { pulses }: InputTestPage,
): string {
  const words = phrases.service.inputTest;
  for (const station of stations) drawLamps(p, words, station, body.x, body.y + station.index * PITCH + PITCH / 2);
  const top = body.y + stations.length * PITCH + 20;
  const noPad = devices.every(({ index }) => index === KEYBOARD_INDEX);
  const raw = [...devices.map((device) => rawWords(words, device)), ...(noPad ? [words.noPad] : [])].join("\n");
  const coinsTop = body.y + body.height - 2 * PITCH;
  paragraph(p, raw, body.x, top, body.width, coinsTop - top, Size.small, p.theme.text);
  pulses.forEach(({ slot, widthMs, paid }, index) => {
    const pulse = (paid ? words.pulse : words.noise)(slot + 1, Math.round(widthMs));
    const [x, y] = [body.x + (index % 2) * (body.width >> 1), coinsTop + (index >> 1) * PITCH + PITCH / 2];
    text(p, pulse, x, y, Size.small, paid ? p.theme.gold : p.theme.danger, Align.left, (body.width >> 1) - 20);
  });
  return words.hint;
}
