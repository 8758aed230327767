import type { Config } from "../../config/schema.ts";
import type { Special } from "../../config/sections/hours.ts";
import type { Change } from "../../config/settings.ts";
import type { RawDevice } from "../../controls/panel.ts";
import type { PressDetector } from "../../controls/press-detector.ts";
import type { Wizard } from "../../controls/wizard.ts";
import type { Readout } from "../../engine/state.ts";
import type { Report } from "../../protocol/books.ts";
import type { History } from "../../protocol/history.ts";
import type { MachineOutcome } from "../../protocol/machine.ts";
import type { Language } from "../../ui/phrases/languages.ts";
import type { Machine } from "../machine.ts";

/** Words, a sum in the currency's smallest unit, or a figure as a mode shows it. */
export type Value =
  string | { readonly money: number } | { readonly figure: number; readonly format: Readout["format"] };

/** The prices under some settings, and during a special if there is one. */
export interface PricePreview {
  readonly coins: Config["coins"];
  readonly special?: Special;
}

/** What players will see: prices, or a message's slide. */
export type Preview = PricePreview | { readonly slide: string };

/** One line of a list. With neither `adjust` nor `choose`, it is only read. */
export interface Item {
  readonly label: string;
  readonly value?: Value;
  readonly hint?: string;
  /** Needs the operator's attention. */
  readonly warning?: boolean;
  /** Drawn beside the list while the cursor is on this line. */
  readonly preview?: Preview;
  /** Drawn as a bar, from 0 to 1. */
  readonly level?: number;
  /** A held stick goes on adjusting it, as a number wants and a switch does not. */
  readonly repeats?: boolean;
  /** The stick went left or right. `step` grows while it is held. */
  adjust?(step: number): void;
  choose?(): void;
}

/** What a list holds now. It is asked afresh each time, so it is never stale. */
export type Items = (cabinet: Machine, menu: ServiceMenu) => Item[];

/** How a list or a grid may be left, other than by what it offers. */
export interface PageOptions {
  /** Called once Back, or running out of time, has closed it. */
  readonly onCancel?: () => void;
  /** Called if the whole menu closes while it is open. */
  readonly onMenuClosed?: () => void;
  /** The tick on which it is cancelled, whatever is pressed meanwhile. */
  readonly expiresAt?: number;
  /** Ticks without a press after which the menu closes, in place of the usual. */
  readonly idleLimit?: number;
}

export interface ListPage extends PageOptions {
  readonly kind: "list";
  readonly title: string;
  /** What the page asks, shown above its lines. */
  readonly intro?: string;
  /** Its lines are No and Yes. */
  readonly isQuestion?: boolean;
  readonly items: Items;
  row: number;
}

/** The column is kept while the cursor crosses a wide key, so that up and then down comes back to the same key. */
export interface Cursor {
  readonly row: number;
  readonly column: number;
}

/** Text or digits, picked from a grid of keys or typed on a keyboard. */
export interface TextPage extends PageOptions {
  readonly kind: "text";
  readonly title: string;
  readonly hint: string;
  /** In UTF-16 units, as the config counts. */
  readonly longest: number;
  /** Shows a star for each digit. */
  readonly secret?: boolean;
  /** Shows the digits as a number with its unit. */
  readonly format?: (value: number) => string;
  readonly showsSlide?: boolean;
  /** What the grid offers. A page of digits offers nothing else. */
  characters: "digits" | "letters" | "accents" | "signs" | "kana" | "voiced";
  lowerCase: boolean;
  cursor: Cursor;
  readonly original: string;
  /** Whole letters, each with its marks, and how many of them are before the caret. */
  readonly letters: string[];
  caret: number;
  /** How long X has been held. */
  deleteHeld: number;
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
  /** Pulses that may yet prove to be a button on the coin's input, each with the step at which it came. */
  coins: { readonly slot: number; readonly id: string | undefined; readonly at: number }[];
}

/** A new cabinet's first page, which lies under each player's wizard in turn. */
export interface WelcomePage {
  readonly kind: "welcome";
  readonly title: string;
  detector: PressDetector;
  /** Since a switch was let go, or null until one has been pressed. */
  quietTicks: number | null;
  /** How long a button has been held, and the language that it began in. */
  heldTicks: number;
  heldFrom: Language;
  /** How many players have been through the wizard, and the wizard that was last opened. */
  bound: number;
  wizard: Wizard | null;
}

export interface ScreenTestPage {
  readonly kind: "screen-test";
  readonly title: string;
  pattern: number;
}

export type Page = ListPage | TextPage | ChartPage | InputTestPage | WizardPage | WelcomePage | ScreenTestPage;

/** What all the stations do on one tick, as masks of `Panel`. Any of them works the menu, in case a stick is dead. */
export interface MenuInput {
  pressed: number;
  repeated: number;
  held: number;
  /** How far a push moves a number: further, the longer it is held. */
  stride: number;
}

export interface ServiceMenu {
  /** The last is showing. The menu closes when there is none. */
  readonly pages: Page[];
  /** The test switch opened it, which shows that the switch works. */
  openedBySwitch: boolean;
  /** What each station held on the last tick. */
  held: number[];
  /** Since the last press. */
  idleTicks: number;
  /** Settings that are in force and have yet to be sent to the host. */
  unsaved: Change[];
  /** Null until the host has sent it. */
  report: Report | null;
  /** Absent until a page has asked the host for it. */
  history?: History;
  /** The books have been out of reach or unwritable since it came, so its figures may lack some coins. */
  isReportOld: boolean;
  /** The tick on which to ask for it again. */
  reportDue: number;
  devices: readonly RawDevice[];
  /** The fewest raw buttons seen down, which are stuck or latched, and how long more than that have been. */
  restingButtons: number;
  rescueTicks: number;
  /** What follows when the host has done what it was last asked to do to the machine. */
  onMachineSuccess?: (outcome: MachineOutcome) => void;
  /** The outcome of the last thing done. It goes at the next press. */
  message: { readonly text: string; readonly ok: boolean } | null;
}

/** The way in by the panel. It lasts while the menu is shut. */
export interface ServiceAccess {
  comboTicks: number;
  /** In a row. The books keep the count. */
  wrongPins: number;
  /** The tick before which no PIN is taken, or null while there is no bar. */
  barredUntil: number | null;
}
