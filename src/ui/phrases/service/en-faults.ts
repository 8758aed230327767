import { type Phrase, phrase } from "../phrase.ts";

/** A fault's title and, where its own account is for a programmer, the sentence to show instead. */
export interface FaultWords {
  readonly label: string;
  readonly instead?: string;
  /** Where its own account is fit to show. That is in English, so another language puts a sentence before it. */
  readonly account?: Phrase<[detail: string | number]>;
}

const told = (label: string): FaultWords => ({ label, account: phrase("{detail}") });

const BUG = "The cabinet carried on. If it happens again, export the books and send them with a report.";
const STOPPED = "The game stopped, and was started again. Credits were kept.";

/** By the code of a fault or an alert. One that is not here is shown by its code, spelt out. */
export const faultsEn: Readonly<Partial<Record<string, FaultWords>>> = {
  config: told("SETTINGS FILE"),
  prices: told("CHECK THE PRICES"),
  "disk-low": told("DISK NEARLY FULL"),
  storage: told("DISK"),
  restored: told("BOOKS RESTORED"),
  "no-books": { label: "NO BOOKS", instead: "The books cannot be opened, so play is free. Install the program again." },
  backup: told("BACKUP FAILED"),
  "coin-noise": told("COIN PULSE TOO SHORT"),
  overdrawn: told("CREDITS MADE UP"),
  "page-error": { label: "PROGRAM FAULT", instead: BUG },
  "host-error": { label: "PROGRAM FAULT", instead: BUG },
  "bad-entry": { label: "PROGRAM FAULT", instead: BUG },
  "screen-error": { label: "SCREEN FAULT", instead: BUG },
  screen: { label: "SCREEN FAULT", instead: BUG },
  "game-error": { label: "GAME FAULT", instead: "A game could not go on, and its credits were given back." },
  "cpu-worker": { label: "CPU PLAYER RESTARTED", instead: BUG },
  "host-crashed": { label: "PROGRAM RESTARTED", instead: BUG },
  "host-died": {
    label: "PROGRAM RESTARTED",
    instead: "The cabinet's program ended without warning, and was started again.",
  },
  "page-frozen": { label: "GAME RESTARTED", instead: STOPPED },
  "page-crashed": { label: "GAME RESTARTED", instead: STOPPED },
  "browser-died": { label: "GAME RESTARTED", instead: STOPPED },
  "browser-closed": { label: "GAME RESTARTED", instead: "The game's window was closed, and was opened again." },
  "font-missing": { label: "PLAIN LETTERING", instead: "The game's own lettering could not be loaded." },
  "renderer-fallback": {
    label: "PLAIN DRAWING",
    instead: "The graphics chip could not be used, so the picture is plainer. The games play the same.",
  },
  "picture-step": { label: "PICTURE STEPPED DOWN", instead: "The MACHINE page says why, and can try the best again." },
  "picture-failed": { label: "NO PICTURE", instead: "No way of drawing worked, so the cabinet started again." },
  "no-picture": { label: "BLANK SCREEN", instead: "No picture came, so the game was started again." },
  "not-on-screen": { label: "BLANK SCREEN", instead: "The game did not reach the screen, and was started again." },
  "no-screen": told("SCREEN UNPLUGGED"),
  "slow-start": { label: "SLOW START", instead: "The game took too long to start, and was started again." },
  "compositor-died": {
    label: "SCREEN RESTARTED",
    instead: "The program that drives the screen stopped, and was started again.",
  },
  "coin-gap": told("COINS MAY BE LOST"),
  "gpu-lost": { label: "GRAPHICS RESTARTED", instead: "The graphics chip stopped answering for a moment." },
  sound: { label: "NO SOUND", instead: "The sound card could not be opened. The cabinet keeps trying." },
  output: told("LAMP OR COIL"),
  "meter-test": told("METER TESTED"),
  "meter-doubt": told("METER MAY BE OUT"),
  "meter-behind": told("METER IS BEHIND"),
  "meter-ahead": told("METER IS AHEAD"),
  wired: told("WIRED STICK"),
  venue: told("VENUE LINK"),
  metrics: told("REMOTE MONITORING"),
  "board-no-address": {
    label: "TV AND PHONES",
    instead: "The cabinet did not have the chosen address. It keeps trying. Check the network cable.",
  },
  "board-port-taken": {
    label: "TV AND PHONES",
    instead: "Another program had the chosen port. The cabinet keeps trying.",
  },
  "board-refused": { label: "TV AND PHONES", instead: "The chosen address could not be used. Choose another." },
  "coin-jam": told("COIN JAM"),
  "bad-picture": told("BAD PICTURE"),
  "stick-unplugged": told("STICK UNPLUGGED"),
  "wrong-pin": told("WRONG PIN"),
  "game-not-resumed": told("GAME NOT RESUMED"),
  "no-browser": told("NO BROWSER"),
  "score-refused": told("SCORE REFUSED"),
  "score-unjudged": told("SCORE UNJUDGED"),
  translation: { label: "LANGUAGE MISSING", instead: "A language could not be loaded, so English stood in for it." },
};

/** What stands in for the parts of the host's reports that only a programmer could read. */
export const plainWordsEn = {
  settingsFile: "the settings file",
  aSetting: "a setting",
  setting: phrase('"{label}"'),
  misspelt: "the name of a setting is misspelt.",
  moreMistakes: phrase("{count|There is 1 more mistake.|There are {count} more mistakes.}"),
  /** By the system's code. */
  causes: {
    ENOENT: "the file, the folder or the USB stick is not there",
    ENOSPC: "the disk is full",
    EROFS: "the disk is read-only",
    EACCES: "permission is denied",
    EPERM: "permission is denied",
    EIO: "the disk or the USB stick is failing, or was pulled out",
    ENODEV: "the device is unplugged",
    EADDRINUSE: "another program has its port",
    ECONNREFUSED: "the other machine does not answer",
    ETIMEDOUT: "the other machine does not answer",
    ENOTFOUND: "the other machine cannot be found",
  } as Readonly<Partial<Record<string, string>>>,
  otherCause: "the machine reported a fault",
};
