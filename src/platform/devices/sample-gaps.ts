import { MINUTE_MS } from "../../config/time-units.ts";

// The browser keeps only a pad's latest state, so a coin's pulse that falls between two reads leaves no trace.

/** What installers are told to set. */
const PULSE_MS = 50;
/** Blind for this long in a minute, the page would lose one coin in a hundred. */
const MOST_BLIND_MS = MINUTE_MS / 100;
/** A machine that is always slow must not fill the fault log. */
const QUIET_MS = 60 * MINUTE_MS;

/** Gives a function to call at each read. `takesCoins` is whether a coin switch is being read through the browser. */
export function watchSampleGaps(onFault: (detail: string) => void): (now: number, takesCoins: boolean) => void {
  let readAt = Number.NaN;
  let [since, blindMs, worstMs] = [0, 0, 0];
  let toldAt = -Infinity;
  return (now, takesCoins) => {
    const gap = now - readAt;
    readAt = takesCoins ? now : Number.NaN;
    if (!(gap > PULSE_MS) || !takesCoins) return;
    if (now - since > MINUTE_MS) [since, blindMs, worstMs] = [now, 0, 0];
    blindMs += gap - PULSE_MS;
    worstMs = Math.max(worstMs, gap);
    if (blindMs < MOST_BLIND_MS || now - toldAt < QUIET_MS) return;
    toldAt = now;
    onFault(
      `The coin switches went unread for up to ${Math.round(worstMs)} ms at a time, so coins may have been lost.`,
    );
  };
}
