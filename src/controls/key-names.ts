import { editDistance } from "../config/edit-distance.ts";
import type { Config } from "../config/schema.ts";
import { bindingsOf } from "./bindings.ts";
import { namesOfKey } from "./switches.ts";

/** Values of `KeyboardEvent.code`, and the names of a phone's or a remote's keys, which have none. */
const NAMES = `Control Shift Alt MetaLeft MetaRight Space Enter Tab Backspace Escape CapsLock ContextMenu
  Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
  IntlBackslash IntlRo IntlYen Convert NonConvert KanaMode Insert Delete Home End PageUp PageDown Help
  ArrowUp ArrowDown ArrowLeft ArrowRight PrintScreen ScrollLock Pause NumLock
  NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadComma NumpadEqual NumpadEnter
  AudioVolumeUp AudioVolumeDown AudioVolumeMute MediaPlayPause MediaStop MediaTrackNext MediaTrackPrevious
  MediaPlay MediaPause MediaRewind MediaFastForward MediaRecord MediaSelect
  BrowserBack BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop BrowserFavorites
  LaunchApp1 LaunchApp2 LaunchMail Eject Power Sleep WakeUp
  Select SoftLeft SoftRight Call EndCall ChannelUp ChannelDown Guide Info Exit GoBack
  ColorF0Red ColorF1Green ColorF2Yellow ColorF3Blue`.split(/\s+/);

const IN_A_SERIES = /^(key[a-z]|(digit|numpad|lang)\d|f([1-9]|1\d|2[0-4])|(control|shift|alt)(left|right))$/;

function isKnown(name: string): boolean {
  return IN_A_SERIES.test(name) || NAMES.some((known) => known.toLowerCase() === name);
}

/** The keys that the config binds and no keyboard is known to have, each with the name that is most like it. */
export function unknownKeysOf({ controls }: Config): { name: string; nearest: string }[] {
  const names = new Set(bindingsOf(controls).flatMap(({ switch: it }) => (it.kind === "key" ? [it.code] : [])));
  return [...names]
    .filter((name) => !namesOfKey(name).some(isKnown))
    .map((name) => {
      const distance = (known: string): number => editDistance(name.toLowerCase(), known.toLowerCase());
      return { name, nearest: NAMES.toSorted((a, b) => distance(a) - distance(b))[0]! };
    });
}
