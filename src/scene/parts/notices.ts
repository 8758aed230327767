import { offersWizard } from "../../cabinet/service/controls-pages.ts";
import { faultRow } from "../../cabinet/service/plain-words.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Alert } from "../../protocol/messages.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { capitals } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";

/** A host that restarts is back sooner than this, and nobody need hear of it. */
const LINK_GRACE_TICKS = 5 * TICKS_PER_SECOND;
const TURN_TICKS = 6 * TICKS_PER_SECOND;

export interface Notice {
  words: string;
  colour: Colour;
}

const notice: Notice = { words: "", colour: 0 };

function say(words: string, colour: Colour): Notice {
  notice.words = words;
  notice.colour = colour;
  return notice;
}

function isLinkDown({ health: { linkDownSince, isHostHung }, tick }: Cabinet): boolean {
  return isHostHung || (linkDownSince !== null && tick - linkDownSince >= LINK_GRACE_TICKS);
}

function toast(p: Painter, { toasts }: Cabinet): Notice | null {
  return toasts.length === 0 ? null : say(capitals(toasts[toasts.length - 1]!.text), p.theme.accent);
}

function wizardOffer(p: Painter, cabinet: Cabinet): Notice | null {
  for (let station = 0; station < cabinet.party.stations.length; station++)
    if (offersWizard(cabinet, station)) return say(p.phrases.notices.unknownPad(station), p.theme.accent);
  return null;
}

/** Kept, since an alert stays on the screen for hours. */
let worded: { readonly alert: Alert; readonly phrases: Painter["phrases"]; readonly words: string } | null = null;

/** The host's own account is for its log. Anyone in the room may read this. */
function alertInWords({ phrases }: Painter, cabinet: Cabinet, alert: Alert): string {
  if (worded?.alert !== alert || worded.phrases !== phrases) {
    const { code, text } = alert;
    const line = /, line (\d+):/.exec(text)?.[1] ?? "";
    const words =
      code === "config"
        ? phrases.notices.badSettings(line)
        : phrases.notices.alerts[code](faultRow(cabinet, code, text).hint);
    worded = { alert, phrases, words };
  }
  return worded.words;
}

/** A few words, for someone who is busy: only what touches their stick or their money. Valid until the next call. */
export function briefNotice(p: Painter, cabinet: Cabinet): Notice | null {
  if (cabinet.toasts.length > 0) return toast(p, cabinet);
  if (cabinet.health.jammedSlots.size > 0) return say(p.phrases.notices.coinJam, p.theme.danger);
  let unwritten = isLinkDown(cabinet);
  for (let index = 0; index < cabinet.health.alerts.length; index++)
    unwritten ||= cabinet.health.alerts[index]!.code === "storage";
  return unwritten ? say(p.phrases.notices.callOperator, p.theme.danger) : null;
}

/** All that is wrong, in full and in turn, for a screen that nobody is using. Valid until the next call. */
export function fullNotice(p: Painter, cabinet: Cabinet): Notice | null {
  if (cabinet.toasts.length > 0) return toast(p, cabinet);
  const { tick } = cabinet;
  const { alerts, jammedSlots } = cabinet.health;
  // The host's own alerts must not hide that it is out of reach.
  const count = jammedSlots.size + (isLinkDown(cabinet) ? 1 : alerts.length);
  if (count === 0) return wizardOffer(p, cabinet);
  let turn = Math.floor(tick / TURN_TICKS) % count;
  for (const slot of jammedSlots) if (turn-- === 0) return say(p.phrases.notices.slotJammed(slot), p.theme.danger);
  if (isLinkDown(cabinet)) return say(p.phrases.notices.linkDown, p.theme.danger);
  return say(alertInWords(p, cabinet, alerts[turn]!), alerts[turn]!.code === "storage" ? p.theme.danger : p.theme.gold);
}
