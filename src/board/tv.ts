import type { Programme } from "./programme.ts";

/** Many a TV's browser takes its 1920 by 1080 for 960 by 540. A phone on its side is lower than this. */
const TV_SIZE = "(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 4/3)";
/** A phone that is asked for the desktop site is as large, but is worked by touch. */
const UPRIGHT_TV_SIZE =
  "(min-width: 500px) and (min-height: 900px) and (max-aspect-ratio: 3/5) and (not (pointer: coarse))";
const PAGE_MS = 10_000;
/** A TV goes back to its round after this long untouched. */
const ATTENDED_MS = 45_000;
/** Against burn-in, all of the page moves by up to this many rem at each turn, and changes sides every so many. */
const DRIFT = 0.35;
const TURNS_A_SIDE = 30;
/** A cabinet that is out of reach for longer than a restart takes has been switched off for the night. */
const OFF_AFTER_MS = 5 * 60_000;

let absence: number | undefined;

/** Call it when the cabinet goes out of reach, and when it is back. */
export function noteAbsence(isAbsent: boolean): void {
  const { classList } = document.documentElement;
  clearTimeout(absence);
  if (isAbsent) absence = setTimeout(() => classList.add("off"), OFF_AFTER_MS);
  else classList.remove("off");
}

/** Tells a TV from a phone, by its size or by `?tv` or `?phone`, and turns a TV's pages. */
export function runTv(programme: Programme, onTurn: () => void): void {
  const { classList, style } = document.documentElement;
  const size = matchMedia(`${TV_SIZE}, ${UPRIGHT_TV_SIZE}`);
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
