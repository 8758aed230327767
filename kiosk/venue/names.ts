import { isBlocked } from "../../src/cabinet/initials.ts";
import { printable } from "../terminal.ts";

export function shownInitials(initials: string, blocked: readonly string[]): string {
  return isBlocked(initials, blocked) ? "" : initials;
}

/** A cabinet's name with each blocked word struck out. A plain number, as in "Room 455", is not read as letters. */
export function shownName(name: string, blocked: readonly string[]): string {
  const text = printable(name).trim();
  if (isBlocked(text, blocked) && /\D/.test(text)) return "---";
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => (isBlocked(word, blocked) && /\D/.test(word) ? "---" : word));
}
