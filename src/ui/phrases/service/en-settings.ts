import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { decimal, type Phrase, phrase } from "../phrase.ts";
import { outputSettingsEn } from "./en-outputs.ts";

/** How the service menu words one setting of the config. */
export interface SettingWords {
  readonly label: string;
  readonly hint: string;
  /** A number with its unit. */
  readonly amount?: Phrase<[number]>;
  /** The name of each choice. */
  readonly choices?: Readonly<Partial<Record<string, string>>>;
  /** Why a value may be refused. */
  readonly rule?: string;
}

const setting = (label: string, hint: string, more: Omit<SettingWords, "label" | "hint"> = {}): SettingWords => ({
  label,
  hint,
  ...more,
});

const counted = (one: string, many: string) => ({
  amount: phrase(`{count} {count|${one}|${many}}`, (count: number) => ({ count })),
});
const SECONDS = counted("SECOND", "SECONDS");
const CREDITS = counted("CREDIT", "CREDITS");
const POINTS = counted("POINT", "POINTS");
const PERCENT = { amount: phrase("{count}%") };
const MILLISECONDS = { amount: phrase("{count} MS") };
const HOUR = { amount: phrase("{hour}:00", (hour: number) => ({ hour: String(hour).padStart(2, "0") })) };
const TICKS = {
  amount: phrase("{ticks|0=NONE|{seconds} SECONDS}", (ticks: number) => ({
    ticks,
    seconds: decimal(ticks / TICKS_PER_SECOND, 2),
  })),
};
const BEST_OF = { amount: phrase("{count|ONE ROUND|BEST OF {count}}") };

const SHORTEST_PULSE = setting(
  "SHORTEST COIN PULSE",
  "Anything shorter is not a coin. Lower it if coins give no credit.",
  MILLISECONDS,
);
const SHORTEST_GAP = setting(
  "TIME BETWEEN PULSES",
  "Pulses closer than this are one. Raise it if a coin counts twice.",
  MILLISECONDS,
);

/** The pages of attract mode. */
export const attractPagesEn: Readonly<Partial<Record<string, string>>> = {
  title: "TITLE",
  demo: "DEMO GAME",
  scores: "HIGH SCORES",
  howto: "HOW TO PLAY",
  versus: "VERSUS DEMO",
  slides: "YOUR SLIDES",
  tower: "TOWER DEMO",
  champion: "CHAMPION'S GAME",
};

/**
 * By a setting's path in the config, without the numbers of list items. A path that ends in * is for every key of a
 * group. A setting that is not here is shown by its key and its description.
 */
export const settingsEn: Readonly<Partial<Record<string, SettingWords>>> = {
  ...outputSettingsEn,
  "cabinet.name": setting("NAME", "What the books and the venue's score table call this cabinet."),
  "cabinet.secondLanguage": setting(
    "SECOND LANGUAGE",
    "Players switch to it with X while nobody is playing. It switches back by itself.",
    { choices: { none: "NONE" } },
  ),
  "cabinet.stations": setting("STATIONS", "How many players have a stick of their own."),
  "cabinet.noticeSeconds": setting("START-UP NOTICE", "How long it shows after the power comes on.", SECONDS),
  "cabinet.selectSeconds": setting("TIME TO CHOOSE", "How long players have on each page before a game.", SECONDS),
  "cabinet.inviteSeconds": setting("TIME TO ANSWER", "How long a challenger waits for an answer.", SECONDS),
  "cabinet.sides.*": setting("SITS AT", "On a table: the edge of the picture that this player sits at."),
  "cabinet.resultSeconds": setting("TIME FOR A RESULT", "How long a result shows.", SECONDS),
  "cabinet.initialsSeconds": setting("TIME FOR INITIALS", "How long a player has to sign a high score.", SECONDS),
  "cabinet.pauseSeconds": setting("TIME FOR PAUSES", "All the pausing that one paid game allows.", SECONDS),
  "cabinet.keyHints": setting("SHOW KEYBOARD KEYS", "Names the keys at a station that has no stick."),
  "board.address": {
    label: "ADDRESS",
    hint: "Where other devices can reach the scores and the games. Nothing else is shared.",
  },
  "board.port": { label: "PORT", hint: "The number after the address. Change it only if another program has it." },
  "board.viewers": { label: "MOST VIEWERS", hint: "How many TVs and phones may watch at once." },
  "books.dayStartsAt": setting("A DAY BEGINS AT", "So that a late night is one day in the books.", HOUR),
  "service.deadSwitchGames": setting(
    "DEAD SWITCH WARNING",
    "Warns of a switch that nobody presses for so many games.",
    counted("GAME", "GAMES"),
  ),
  "venue.id": setting("VENUE ID", "What tells this cabinet from the others in the venue."),
  "service.pin": setting("PIN", "Lets the panel open this menu, on a cabinet with no test switch."),

  "coins.freePlay": setting("FREE PLAY", "Games cost nothing. Coins are still counted, and kept as credits."),
  "coins.perCredit": setting("ONE CREDIT COSTS", "Push left or right, or select it to type a sum. Bonuses follow it."),
  "coins.currency": setting("CURRENCY", "The sign or the letters that stand before a sum, such as CHF."),
  "coins.slots.value": setting("ONE PULSE IS WORTH", "Most coin acceptors send one pulse for a coin."),
  "coins.slots.station": setting("PAYS FOR PLAYER", "It matters only if each player has their own credits."),
  "coins.slots.minPulseMs": SHORTEST_PULSE,
  "coins.slots.minGapMs": SHORTEST_GAP,
  "coins.minPulseMs": SHORTEST_PULSE,
  "coins.minGapMs": SHORTEST_GAP,
  "coins.bonus.value": setting("SUM", "What a player must put in before a game to earn this bonus."),
  "coins.bonus.credits": setting("EXTRA", "Credits on top of those that the sum buys.", CREDITS),
  "coins.prices.*": setting("PRICE", "What each player pays for this mode.", CREDITS),
  "coins.playTime": setting(
    "TIME FOR A CREDIT",
    "A clock that good play refills. NORMAL gives most players 3 or 4 minutes.",
    {
      choices: { off: "NO LIMIT", short: "SHORT", normal: "NORMAL", long: "LONG" },
    },
  ),
  "coins.twoPlayersOneCredit": setting(
    "2 PLAYERS, 1 CREDIT",
    "Each player who pays for a match brings a friend in free.",
  ),
  "coins.credits": setting("CREDITS", "If each player has their own, strangers cannot spend each other's.", {
    choices: { shared: "SHARED", "per-station": "EACH THEIR OWN" },
  }),

  "controls.swapSides": setting("SWAP SIDES", "Exchanges the sticks of players 1 and 2."),
  "controls.diagonals": setting("DIAGONALS", "What a stick does when it is pushed into a corner.", {
    choices: { keep: "AS IT WAS GOING", sideways: "SIDEWAYS", both: "BOTH WAYS" },
  }),
  "controls.rumble": setting("RUMBLE", "Shakes the pads that can."),
  "controls.keyboard": setting("KEYBOARD", "What the keys do. Some panels are wired as a keyboard.", {
    choices: { guideline: "PC KEYBOARD", mame: "ARCADE (MAME)", phone: "PHONE KEYPAD", remote: "TV REMOTE" },
  }),

  "sound.music": setting("MUSIC", "The volume of the music.", PERCENT),
  "sound.effects": setting("EFFECTS", "The volume of coins, moves and clears.", PERCENT),
  "sound.attract": setting("ATTRACT MODE", "The volume while nobody plays, as a share of the other two.", PERCENT),
  "sound.tune": setting("TUNE", "The music during a game.", { choices: { alternate: "TAKE TURNS" } }),

  "display.renderer": setting("DRAWING", "Auto draws in full where the graphics chip can, and plainly elsewhere.", {
    choices: { webgpu: "FULL", canvas: "PLAIN" },
  }),
  "display.rotation": setting("ROTATION", "Turns the picture clockwise.", { amount: phrase("{count}°") }),
  "display.overscan": setting("MARGIN", "Raise it if the edges of the picture are cut off.", PERCENT),
  "display.quality": setting("QUALITY", "Auto lowers it whenever the picture cannot keep up."),
  "display.crt": setting("OLD TUBE LOOK", "Scan lines and a glow."),
  "display.palette": setting("COLOURS", "Colour-blind and monochrome also give each Tetrimino a pattern.", {
    choices: { colour: "STANDARD", "colour-blind": "COLOUR-BLIND" },
  }),
  "display.accent": setting("ACCENT COLOUR", "The colour of headings and highlights, to match your venue."),
  "display.reducedMotion": setting("REDUCED MOTION", "No shaking, sparks or flashes, and a still background."),

  "rules.randomizer": setting("DEALING", "A shuffled bag is the standard. The others are random, but avoid repeats.", {
    choices: { bag: "SHUFFLED BAG", "history-4": "FEW REPEATS", "history-6": "FEWER REPEATS" },
  }),
  "rules.bag": setting("THE BAG HOLDS", "A letter for each Tetrimino. A repeated letter comes more often.", {
    rule: "Use 1 to 100 of the capitals I, O, T, S, Z, J and L.",
  }),
  "rules.nextCount": setting("NEXT QUEUE", "How many of the coming Tetriminos are shown."),
  "rules.ghost": setting("GHOST", "Shows where the Tetrimino will land."),
  "rules.hold": setting("HOLD", "Lets a player put a Tetrimino aside with X."),
  "rules.dasTicks": setting(
    "WAIT BEFORE SLIDING",
    "How long the stick is held before the Tetrimino slides by itself.",
    TICKS,
  ),
  "rules.arrTicks": setting("TIME FOR EACH STEP", "While it slides. With none, it goes straight to the wall.", TICKS),
  "rules.softDropFactor": setting(
    "SOFT DROP SPEED",
    "How many times faster it falls while the stick is down.",
    counted("TIME", "TIMES"),
  ),
  "rules.entryDelayTicks": setting("WAIT AFTER LANDING", "From one Tetrimino locking to the next appearing.", TICKS),
  "rules.clearDelayTicks": setting("WAIT AFTER A CLEAR", "A further wait when lines clear.", TICKS),
  "rules.initialActions": setting(
    "EARLY PRESSES",
    "A Hold or a turn pressed in that wait acts as the Tetrimino appears.",
  ),
  "rules.lockDown": setting(
    "MOVES ON THE GROUND",
    "How many moves put off the lock. Paid games and matches always allow 15.",
    { choices: { extended: "15", infinite: "NO LIMIT", classic: "NONE" } },
  ),
  "rules.tSpin": setting("T-SPINS", "Strict ones do not count if the T was kicked into place.", {
    choices: { "3-corner": "STANDARD", "3-corner-no-kick": "STRICT" },
  }),
  "rules.bonuses": setting("BONUS POINTS", "For combos and perfect clears."),
  "rules.goal": setting("LINES FOR A LEVEL", "Always ten, or five times the level with more for better clears.", {
    choices: { fixed: "TEN", variable: "RISING" },
  }),
  "rules.ultraSeconds": setting("LENGTH OF ULTRA", "How long a game of Ultra lasts.", SECONDS),

  "modes.offered": setting("MODES OFFERED", "Whether players can choose this mode.", {
    rule: "At least one mode must stay on.",
  }),
  "modes.versus.bestOf": setting("MATCH LENGTH", "The rounds in a match.", BEST_OF),
  "modes.versus.winnerStays": setting(
    "WINNER STAYS ON",
    "Further matches that the winner against another player plays free.",
    { amount: phrase("{count|0=NO|{count} {count|MATCH|MATCHES}}") },
  ),
  "modes.tower.cardsOfEach": setting("CARDS OF EACH SHAPE", "More cards make a longer game."),
  "modes.tower.minoSupply": setting(
    "MINOS AT THE TABLE",
    "All that there are, with the one that each player starts with.",
  ),
  "modes.tower.rowPoints": setting("A FULL ROW", "What it scores.", POINTS),
  "modes.tower.bonusPoints": setting("A BONUS ICON", "What it scores.", POINTS),
  "modes.tower.turnSeconds": setting("TIME FOR A TURN", "The longest that a round lasts.", SECONDS),

  "eventNight.hours": setting(
    "IT LASTS",
    "From when it is started on the first page of this menu.",
    counted("HOUR", "HOURS"),
  ),
  "eventNight.bestOf": setting("MATCH LENGTH", "The rounds in a match on that night.", BEST_OF),
  "eventNight.sameDeal": setting(
    "ONE DEAL FOR SCORES",
    "Games with no opponent all get the same Tetriminos. Matches never do.",
  ),
  "eventNight.seed": setting("DEAL NUMBER", "Cabinets with the same number deal the same Tetriminos.", {
    amount: phrase("{count|0=NEW EACH NIGHT|{count}}"),
  }),

  "tournament.format": setting("KNOCKED OUT BY", "Two losses is double elimination, which takes twice as long.", {
    choices: { single: "ONE LOSS", double: "TWO LOSSES" },
  }),
  "tournament.price": setting("ENTRY FEE", "For each player, on free play too. Matches cost nothing more.", {
    amount: phrase("{count|0=FREE|{count} {count|CREDIT|CREDITS}}"),
  }),
  "tournament.bestOf": setting("MATCH LENGTH", "The rounds in each match before the final.", BEST_OF),
  "tournament.finalBestOf": setting("FINAL LENGTH", "The rounds in the final.", BEST_OF),

  "attract.sound": setting("SOUND", "While nobody plays. Sometimes is one time round in four."),
  "attract.quietFrom": setting("QUIET FROM", "From this hour the cabinet is silent while nobody plays.", HOUR),
  "attract.quietUntil": setting("QUIET UNTIL", "The same hour for both means that it is never kept quiet.", HOUR),
  "attract.messages": setting("MESSAGES", "The venue's own words, a slide each.", {
    rule: "There is no room for another message.",
  }),
  "attract.order": setting("PAGES", "Whether this page shows while nobody plays.", {
    rule: "At least one page must stay on.",
  }),
  "attract.seconds.*": setting(
    "SECONDS",
    "How long this page shows. Each score table and each slide gets this long.",
    SECONDS,
  ),
};
