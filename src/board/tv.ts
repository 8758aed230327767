import type { Programme } from "./programme.ts";

/** Many a TV's browser takes its 1920 by 1080 for 960 by 540. A phone on its side is lower than this. */
const TV_SIZE = "(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 4/3)";
const PAGE_MS = 10_000;
/** A TV goes back to its round after this long untouched. */
const ATTENDED_MS = 45_000;
/** Against burn-in, all of the page moves by up to this many rem at each turn, and changes sides every so many. */
const DRIFT = 0.35;
const TURNS_A_SIDE = 30;

/** Tells a TV from a phone, by its size or by `?tv` or `?phone`, and turns a TV's pages. */
export function runTv(programme: Programme, onTurn: () => void): void {
  const { classList, style } = document.documentElement;
  const size = matchMedia(TV_SIZE);
  const asked = new URLSearchParams(location.search);
  let turns = 0;
  let attended: number | undefined;

  function fit(): void {
    programme.isTv = asked.has("tv") || (size.matches && !asked.has("phone"));
    classList.toggle("tv", programme.isTv);
    classList.toggle("phone", !programme.isTv);
    programme.show();
  }

  function attend(isAttended: boolean): void {
    if (!programme.isTv) return;
    clearTimeout(attended);
    if (isAttended) attended = setTimeout(() => attend(false), ATTENDED_MS);
    if (isAttended === programme.isAttended) return;
    programme.isAttended = isAttended;
    classList.toggle("attended", isAttended);
    if (isAttended) programme.show();
    else programme.pick(null);
  }

  size.addEventListener("change", fit);
  for (const type of ["pointermove", "pointerdown", "keydown"]) window.addEventListener(type, () => attend(true));
  fit();
  setInterval(() => {
    if (!programme.isTv) return;
    turns++;
    style.setProperty("--drift-x", `${(DRIFT * Math.sin(turns)).toFixed(2)}rem`);
    style.setProperty("--drift-y", `${(DRIFT * Math.sin(0.7 * turns)).toFixed(2)}rem`);
    classList.toggle("mirrored", Math.floor(turns / TURNS_A_SIDE) % 2 === 1);
    programme.turn();
    onTurn();
  }, PAGE_MS);
}
