import { type Controls, moveKey, releaseKeys } from "../../controls/controls.ts";

/** Gestures that would zoom, scroll, select, open a menu or leave the page. `gesturestart` is Safari's pinch. */
const GESTURES = ["wheel", "touchmove", "gesturestart", "contextmenu", "selectstart", "dragover", "drop"];
const MOUSE_BACK = 3;

/** Quitting, full screen and the developer's tools. No panel has these keys. */
function isLeftToBrowser({ code, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (altKey && code === "F4") || code === "F11" || code === "F12";
}

/** Sends keys to `controls`, and keeps them from the browser: two players can type Ctrl+R or Alt+← between them. */
export function captureKeyboard(controls: Controls): void {
  window.addEventListener("keydown", (event) => {
    if (isLeftToBrowser(event)) return;
    event.preventDefault();
    if (!event.repeat) moveKey(controls, event, true, event.timeStamp);
  });
  window.addEventListener("keyup", (event) => {
    // Alt by itself moves the focus to the browser's menu as it comes up.
    event.preventDefault();
    moveKey(controls, event, false, event.timeStamp);
    // macOS says nothing of keys that came up while Command was down.
    if (event.key === "Meta") releaseKeys(controls, event.timeStamp);
  });
  window.addEventListener("blur", (event) => releaseKeys(controls, event.timeStamp));
}

export function blockGestures(): void {
  for (const type of GESTURES) window.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  window.addEventListener("mouseup", (event) => {
    if (event.button >= MOUSE_BACK) event.preventDefault();
  });
  Object.assign(document.documentElement.style, { touchAction: "none", overscrollBehavior: "none" });
}
