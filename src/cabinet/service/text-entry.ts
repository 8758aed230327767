import { Panel } from "../../controls/panel.ts";
import { across, cycle, downward } from "../panel-state.ts";
import type { TextPage } from "./menu.ts";

export const DIGITS = " 0123456789";
export const WRITING = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'&%+-/$£€¥";

export function textPage(
  page: Pick<TextPage, "title" | "hint" | "alphabet" | "longest" | "submit"> & { secret?: boolean },
  text: string,
): TextPage {
  return { kind: "text", secret: false, ...page, letters: [...(text || " ")], place: 0 };
}

/** Up and down turn a letter; right, past the last, adds one. */
export function stepText(page: TextPage, pressed: number, repeated: number): void {
  const { letters, alphabet } = page;
  const turn = downward(repeated);
  // At the PIN, A goes on to the next digit, and on a blank it finishes.
  const goesOn = page.secret && pressed & Panel.confirm && letters[page.place] !== " " && page.place + 1 < page.longest;
  if (pressed & Panel.confirm && !goesOn) page.submit(letters.join("").trim());
  else if (turn !== 0) {
    const now = Math.max(0, alphabet.indexOf(letters[page.place]!.toUpperCase()));
    letters[page.place] = alphabet[cycle(now, turn, alphabet.length)]!;
  } else {
    page.place = Math.max(0, Math.min(page.longest - 1, page.place + (goesOn ? 1 : across(repeated))));
    letters[page.place] ??= " ";
  }
}
