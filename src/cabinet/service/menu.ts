import type { Change } from "../../config/settings.ts";
import type { RawDevice } from "../../controls/panel.ts";
import type { Wizard } from "../../controls/wizard.ts";
import type { Readout } from "../../engine/state.ts";
import type { Report } from "../../protocol/books.ts";
import type { Machine } from "../machine.ts";

/** Words, a sum in the currency's smallest unit, or a figure as a mode shows it. */
export type Value =
  string | { readonly money: number } | { readonly figure: number; readonly format: Readout["format"] };

/** One line of a list. With neither `adjust` nor `choose`, it is only read. */
export interface Item {
  readonly label: string;
  readonly value?: Value;
  readonly hint?: string;
  /** Needs the operator's attention. */
  readonly warning?: boolean;
  /** The stick went left or right. `step` grows while it is held. */
  adjust?(step: number): void;
  choose?(): void;
}

/** What a list holds now. It is asked afresh each time, so it is never stale. */
export type Items = (cabinet: Machine, menu: ServiceMenu) => Item[];

export interface ListPage {
  readonly kind: "list";
  readonly title: string;
  readonly items: Items;
  row: number;
}

export interface TextPage {
  readonly kind: "text";
  readonly title: string;
  readonly hint: string;
  /** What the stick turns through, from a space. */
  readonly alphabet: string;
  readonly longest: number;
  /** Shows only the letter being chosen. */
  readonly secret: boolean;
  readonly letters: string[];
  place: number;
  submit(text: string): void;
}

export interface ChartPage {
  readonly kind: "chart";
  readonly title: string;
  readonly span: "period" | "lifetime";
  readonly by: "byDay" | "byWeekday" | "byHour";
  figure: "cash" | "plays";
  /** Screens of days back from the latest. */
  back: number;
}

export interface Pulse {
  readonly slot: number;
  readonly widthMs: number;
  readonly paid: boolean;
}

export interface InputTestPage {
  readonly kind: "input-test";
  readonly title: string;
  /** The latest, newest first. */
  pulses: Pulse[];
  /** How long back has been held, since a tap of it is only a test. */
  backHeld: number;
}

export interface WizardPage {
  readonly kind: "wizard";
  readonly title: string;
  readonly wizard: Wizard;
  /** It goes on to each later station in turn. */
  readonly chained: boolean;
}

export interface ScreenTestPage {
  readonly kind: "screen-test";
  readonly title: string;
  pattern: number;
}

export type Page = ListPage | TextPage | ChartPage | InputTestPage | WizardPage | ScreenTestPage;

export interface ServiceMenu {
  /** The last is showing. The menu closes when there is none. */
  readonly pages: Page[];
  /** Since the last press. */
  idleTicks: number;
  /** Settings that are in force and have yet to be sent to the host. */
  unsaved: Change[];
  /** Null until the host has sent it. */
  report: Report | null;
  /** The tick on which to ask for it again. */
  reportDue: number;
  devices: readonly RawDevice[];
  /** The fewest raw buttons seen down, which are stuck or latched, and how long more than that have been. */
  restingButtons: number;
  rescueTicks: number;
  /** The outcome of the last thing done. It goes at the next press. */
  message: { readonly text: string; readonly ok: boolean } | null;
}

/** The way in by the panel. It lasts while the menu is shut. */
export interface ServiceAccess {
  comboTicks: number;
  wrongPins: number;
  /** The tick before which no PIN is taken. */
  barredUntil: number;
}
