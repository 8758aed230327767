import { faultsEn, plainWordsEn } from "./en-faults.ts";
import { firstBootEn, machineEn } from "./en-machine.ts";
import { attractPagesEn, settingsEn } from "./en-settings.ts";

/** A line of the menu: its label, and the sentence that shows below the list while the cursor is on it. */
export interface RowWords {
  readonly label: string;
  readonly hint: string;
}

const row = (label: string, hint = ""): RowWords => ({ label, hint });

/** `selectSeconds` or `hard-drop` as a label. It names whatever has no phrase of its own. */
const spellOut = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|-/g, " ").toUpperCase();

const count = (number: number, one: string, many = `${one}s`): string => `${number} ${number === 1 ? one : many}`;

function hoursAndMinutes(minutes: number): string {
  const [hours, rest] = [count(Math.floor(minutes / 60), "hour"), count(minutes % 60, "minute")];
  return minutes < 60 ? rest : minutes % 60 === 0 ? hours : `${hours} and ${rest}`;
}

const SWITCHES: Record<string, string> = { hard: "UP", soft: "DOWN", ccw: "A", cw: "B", hold: "X" };

/** What the operator reads in the service menu, in English. */
export const serviceEn = {
  spellOut,
  settings: settingsEn,
  faults: faultsEn,
  machine: machineEn,
  firstBoot: firstBootEn,
  plainWords: plainWordsEn,
  credit: (credits: number) => `CREDIT ${credits}`,
  on: "ON",
  off: "OFF",
  none: "NONE",
  nothingHere: "NOTHING HERE",
  inConfigFile: "IN THE SETTINGS FILE",
  inUse: "IN USE",
  done: "Done.",
  pushToChange: "Push left or right to change it.",
  playersWillRead: "PLAYERS WILL READ",

  buttons: {
    back: "BACK",
    select: "SELECT",
    change: "CHANGE",
    press: "PRESS",
    delete: "DELETE",
    nextKey: "NEXT KEY",
    cashOrPlays: "CASH OR PLAYS",
    holdToLeave: "HOLD TO LEAVE",
  },

  question: {
    title: (action: string) => `${action}?`,
    no: "NO, GO BACK",
    yes: (action: string) => `YES, ${action}`,
  },

  losses: {
    station: (player: number) =>
      row(`TAKE AWAY STATION ${player}`, `Player ${player}'s stick will do nothing, even in this menu.`),
    stationInUse: (player: number) =>
      row(
        `TAKE AWAY STATION ${player}`,
        `Player ${player} has a game going. It will end, and what was paid for it will be given back.`,
      ),
    poolCredits: row("POOL THE CREDITS", "The credits that each player holds now will be anybody's."),
    splitCredits: row("KEEP CREDITS APART", "All the credits in the cabinet now will be player 1's."),
    place: (name: string) =>
      row(
        `TURN OFF ${name}`,
        "The settings file gives this list an order of its own. Turned on again, it will come last.",
      ),
    keyboard: (name: string, seconds: number) =>
      row(
        "CHANGE THE KEYBOARD",
        `The keys will be those of ${name}. If they do not work, wait ${seconds} seconds and they change back.`,
      ),
    keepKeyboard: (name: string, seconds: number) =>
      row(
        "KEEP THESE KEYS",
        `The keys are now those of ${name}. Without a Yes in ${seconds} seconds, they change back.`,
      ),
  },

  keys: {
    rows: {
      letters: ["1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,.!"],
      accents: ["ÀÁÂÃÄÅÆÇÈÉ", "ÊËÌÍÎÏÑÒÓÔ", "ÕÖØŒÙÚÛÜÝß", "ĄĆČĘŁŃŘŚŠŽ"],
      signs: ["$£€¥¢%+-=/", "?!¿¡:;&@#*", "()[]<>«»\"'", "_~^|\\°·…,."],
    },
    sets: { letters: "ABC", accents: "ÀÉÑ", signs: "?&£" },
    upperCase: "CAPS",
    lowerCase: "abc",
    space: "SPACE",
    delete: "DEL",
    done: "DONE",
  },

  text: {
    number: "Give the digits, with no point, and then DONE.",
    outOfRange: (least: string, most: string) => `It must be from ${least} to ${most}.`,
    full: (longest: number) => `There is room for only ${longest} characters.`,
    fullOfDigits: (longest: number) => `There is room for only ${count(longest, "digit")}.`,
    empty: "It cannot be empty.",
    discard: row("THROW IT AWAY", "What you have written is not saved. To keep it, go back and choose DONE."),
  },

  host: {
    outOfReach: "The books are out of reach. Try again in a moment.",
    cannotSave: "Settings cannot be saved while the books are out of reach.",
    notSaved: (reason: string) => `Not saved: ${reason}`,
    notSavedToast: "SETTINGS WERE NOT SAVED",
  },

  main: {
    title: "SERVICE MENU",
    rescue: "Stick not working? Hold any button for five seconds to bind it again.",
    problem: (name: string) => `PROBLEM: ${name}`,
    jammed: (slot: number) => row(`COIN SLOT ${slot} IS JAMMED`, "Its switch is stuck closed."),
    deadSwitch: (player: number, button: string, games: number) =>
      row(
        `CHECK PLAYER ${player} ${SWITCHES[button] ?? button.toUpperCase()}`,
        `Nobody has pressed it in ${games} games, so it may be dead. Try it in the input test.`,
      ),
    books: row("BOOKS", "Takings, charts, collection and export."),
    prices: row("PRICES", "The currency, the coins, the price, bonuses and free play."),
    eventNightOff: (hours: number) =>
      row(
        "EVENT NIGHT",
        `Free play, the same Tetriminos for all and its own score tables, for ${count(hours, "hour")}.`,
      ),
    eventNightOn: (minutes: number) => row("EVENT NIGHT", `It ends by itself in ${hoursAndMinutes(minutes)}.`),
    startEventNight: (hours: number) =>
      row(
        "START THE EVENT NIGHT",
        `Every game will be free for ${count(hours, "hour")}, with score tables of its own.`,
      ),
    endEventNight: row(
      "END THE EVENT NIGHT",
      "Its score tables close for good. Starting again makes a new night, with empty ones.",
    ),
    games: row("GAMES", "Which modes are offered, and their rules."),
    controls: row("CONTROLS", "Input test, binding a stick, swapping sides."),
    sound: row("SOUND", "Volumes, the tune and the sound test."),
    screen: row("SCREEN", "Rotation, margins, colours and the screen test."),
    attract: row("ATTRACT", "Your own messages, and what shows while nobody plays."),
    cabinet: row("CABINET", "The PIN, stations, timers and when a day begins."),
    highScores: row("HIGH SCORES", "Delete single scores."),
    faults: row("FAULT LOG", "Newest first."),
    performance: row("PERFORMANCE", "Frame time and lag on this machine."),
    resets: row("RESETS", "Each asks first. None touches the takings."),
    quit: row("QUIT", "Stops the cabinet's program."),
    quitInstalled: row("QUIT", "The program starts again by itself."),
    stopping: "Stopping...",
    leave: row("BACK TO THE GAME", "Settings are saved as you change them."),
  },

  books: {
    noDatabase: row("NO BOOKS ARE KEPT", "This cabinet has no database, so it is on free play."),
    waiting: row("WAITING FOR THE BOOKS"),
    notKnown: row(
      "NOT KNOWN",
      "The books are not up to date just now. The figures come back by themselves when they are.",
    ),
    today: row("TODAY", "Since the venue's day began."),
    period: row("THIS PERIOD", "Since the last collection."),
    lifetime: row("LIFETIME", "Nothing clears these."),
    inHand: row("CREDITS IN HAND", "Paid for or given, and not yet played."),
    collect: row("COLLECT", "Records the cash that should be in the box, and starts a new period."),
    collected: "Collection recorded. A new period has begun.",
    collectionWaits: "Not recorded yet: it waits, with any new coins, until the books can be written.",
    collections: row("PAST COLLECTIONS", "The cash that was expected at each."),
    collection: (at: string, pulses: number, plays: number) => row(at, `${pulses} pulses, ${plays} plays.`),
    export: row("EXPORT TO USB", "Plug in a USB stick first."),
    exporting: "Writing to the USB stick...",
    cash: row("CASH"),
    pulses: row("COIN PULSES"),
    plays: row("PLAYS"),
    bought: row("CREDITS BOUGHT"),
    bonus: row("BONUS CREDITS"),
    service: row("SERVICE CREDITS", "Given by the service switch. They are not takings."),
    spent: row("CREDITS SPENT", "Less any given back."),
    refunded: row("CREDITS GIVEN BACK", "For games that a power cut ended."),
    cleared: row("CREDITS CLEARED"),
    freePlays: row("FREE PLAYS"),
    slot: (slot: number, pulses: number) => row(`SLOT ${slot}`, `${pulses} pulses.`),
    modePlays: (mode: string) => row(`${mode} PLAYS`),
    modeTime: (mode: string) => row(`${mode} MEAN TIME`),
    modeMinutes: (mode: string) =>
      row(`${mode} MINUTES A CREDIT`, "How long a credit lasts a player. Arcades aim at three or four."),
    minutes: (minutes: number | null) => (minutes === null ? "NONE PAID" : minutes.toFixed(1)),
  },

  chart: {
    rows: { byDay: row("CHART BY DAY"), byWeekday: row("CHART BY WEEKDAY"), byHour: row("CHART BY HOUR") },
    titles: {
      period: { byDay: "PERIOD BY DAY", byWeekday: "PERIOD BY WEEKDAY", byHour: "PERIOD BY HOUR" },
      lifetime: { byDay: "LIFETIME BY DAY", byWeekday: "LIFETIME BY WEEKDAY", byHour: "LIFETIME BY HOUR" },
    },
    weekdays: ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"],
    hour: (hour: number) => `${String(hour).padStart(2, "0")}:00`,
    empty: "NO TRADE YET",
    totalOfDays: {
      cash: (total: string) => `Cash: ${total} on these days. Push left for earlier ones.`,
      plays: (total: string) => `Plays: ${total} on these days. Push left for earlier ones.`,
    },
    total: {
      cash: (total: string) => `Cash: ${total} in all.`,
      plays: (total: string) => `Plays: ${total} in all.`,
    },
  },

  scores: {
    table: (mode: string) => row(mode, "Delete single scores."),
    eventNight: "EVENT NIGHT",
    ownRules: "OWN RULES",
    old: "NOT IN USE",
    delete: (name: string) => row(`DELETE ${name}`, "Takes this score out of every table, the venue's too."),
    deleted: (name: string) => `The score of ${name} is deleted.`,
  },

  resets: {
    credits: row("CLEAR CREDITS", "Takes away the credits in hand. The books record how many."),
    scores: row("CLEAR HIGH SCORES", "Empties every score table."),
    faults: row("CLEAR THE FAULT LOG", "Marks every fault as dealt with."),
    switches: row("CLEAR SWITCH WARNINGS", "Counts games afresh for every switch."),
  },

  prices: {
    setUp: row("SET UP PRICES", "Asks for the currency, the coins, the price and a bonus."),
    slot: (slot: number) => row(`COIN SLOT ${slot}`, "What one pulse is worth, and how pulses are read."),
    bonus: row("BONUS CREDITS", "Extra credits for larger sums."),
    slotsFilled: (sum: string) => `The slots that had no value are now worth ${sum}.`,
    tierSum: (tier: number) => `BONUS ${tier} NEEDS`,
    tierBonus: (tier: number) => `BONUS ${tier} ADDS`,
    addTier: (sum: string, credits: number) =>
      row(
        "ADD A BONUS",
        `${sum} put in before a game will earn ${count(credits, "extra credit")}. You can then change both.`,
      ),
    removeTier: (tier: number, sum: string) =>
      row(`REMOVE BONUS ${tier}`, `The bonus for ${sum} will no longer be given.`),
    modes: row("PRICE OF EACH MODE", "In credits, for each player."),
  },

  priceSetUp: {
    currency: row("CURRENCY", "Step 1 of 4. What do players pay with?"),
    currencies: { tokens: "TOKENS", dollars: "DOLLARS", euros: "EUROS", pounds: "POUNDS", yen: "YEN" },
    otherCurrency: row("ANOTHER CURRENCY"),
    sign: row("CURRENCY", "Give the sign or the letters that stand before a sum, such as CHF."),
    decimals: row("CURRENCY", "How is a sum of one written?"),
    coins: row("COINS", "Step 2 of 4. What is one coin worth?"),
    otherSum: row("ANOTHER SUM"),
    slotsDiffer: row("THE SLOTS DIFFER", "For two kinds of coin, or a bill acceptor."),
    slots: row(
      "COIN SLOTS",
      "Select a slot to change what it is worth. Each player's coin switch is the slot of that number.",
    ),
    slot: (slot: number) => row(`COIN SLOT ${slot}`, "What is one coin, or one pulse, worth here?"),
    next: row("NEXT"),
    price: row("PRICE", "Step 3 of 4. What does one credit cost?"),
    bonus: row("BONUS", "Step 4 of 4. Does a larger sum earn more?"),
    noBonus: "NO BONUS",
    keepBonus: "THE SAME BONUSES",
    bonusOffer: (credits: number, sum: string) => `${credits} CREDITS FOR ${sum}`,
    use: "USE THESE PRICES",
    slotsWorth: (sums: readonly string[]) =>
      sums.length === 1 ? `Every coin counts as ${sums[0]}.` : `Coins count as ${sums.join(" or ")}, by their slot.`,
    endsFreePlay: "Free play will be turned off.",
    notConverted: "Takings already in the books are not converted, so collect first.",
    unchanged: row("PRICES", "These are the prices that the cabinet has now."),
    keep: row("KEEP THEM"),
    saved: "The prices are set.",
  },

  games: {
    offered: row("MODES OFFERED", "What players can choose."),
    rules: row("RULES", "Scores under changed rules go in tables of their own."),
    /** By the key of a section under `modes` in the config. */
    sections: {
      versus: row("VERSUS", "Match length, and whether the winner stays on."),
      tower: row("TOWER", "Its timer and points."),
    } as Partial<Record<string, RowWords>>,
    eventNight: row("EVENT NIGHT", "How long it lasts, its match length and its deal."),
  },

  attract: {
    messages: row("MESSAGES", "The venue's own words, a slide each."),
    message: (number: number) => `MESSAGE ${number}`,
    messagePage: row("MESSAGE", "Pick letters with the stick, or type on a keyboard. DONE saves it."),
    add: row("ADD A MESSAGE", "It shows as a slide while nobody plays."),
    edit: row("EDIT"),
    delete: row("DELETE THIS MESSAGE"),
    empty: "A message cannot be empty. To be rid of one, go back and delete it.",
    saved: "The message is saved.",
    savedButHidden: "It is saved, but will not show until YOUR SLIDES is turned on under PAGES.",
    deleted: "The message is deleted.",
    changedMeanwhile: "The messages have just changed, so none was deleted.",
    pages: row("PAGES", "What shows, in turn, while nobody plays."),
    pageNames: attractPagesEn,
    seconds: row("TIME FOR EACH PAGE", "How long each page shows."),
  },

  sound: {
    test: row("SOUND TEST", "Every effect and tune."),
    sound: (name: string) => row(spellOut(name), "Plays in the middle. Push left or right to hear one side."),
  },

  cocktail: {
    open: row("COCKTAIL TABLE", "Turns each player's screens to the side that they sit at."),
    station: (station: number) => `PLAYER ${station} SITS AT`,
  },
  screenTest: {
    open: row("SCREEN TEST", "A grid with the margins, colour bars and plain fields."),
    patterns: ["THE GOLD FRAME MUST SHOW WHOLE", "EVERY STEP SHOULD DIFFER", "WHITE", "RED", "GREEN", "BLUE"],
    more: "LEFT AND RIGHT FOR MORE",
  },

  pin: {
    open: row("PIN", "Lets the panel open this menu, on a cabinet with no test switch."),
    isSet: "SET",
    ask: row("PIN", "For the operator. Give the PIN, and then DONE."),
    choose: row("NEW PIN", "Choose 4 to 8 digits, and then DONE. The PIN opens this menu from the panel."),
    repeat: row("NEW PIN AGAIN", "Give the same digits once more, and then DONE."),
    length: (least: number, most: number) => `A PIN has ${least} to ${most} digits.`,
    differ: "The two PINs differ, so nothing is changed. Try again.",
    saved: "The PIN is set. To be asked for it, hold A, B and X for three seconds while nobody is playing.",
    change: row("CHANGE THE PIN", "Asks for the new one twice."),
    confirmChange: row("CHANGE THE PIN", "The old PIN will no longer open this menu."),
    remove: row("REMOVE THE PIN", "Only the test switch will open this menu."),
    removed: "The PIN is removed.",
    onlyWayIn: "The PIN may be the only way in. To remove it, open this menu with the test switch.",
    wrong: (tries: number) => `Wrong PIN. ${count(tries, "try is", "tries are")} left.`,
    barred: (minutes: number) => `WRONG PIN: TRY AGAIN IN ${count(minutes, "MINUTE", "MINUTES")}`,
  },

  performance: {
    measuring: row("MEASURING"),
    renderer: row("DRAWING", "Full where the graphics chip can be used, and plain elsewhere."),
    renderers: { webgpu: "FULL", canvas: "PLAIN" },
    quality: row("QUALITY", "On auto, it steps down when frames run late."),
    frameRate: row("FRAMES A SECOND", "It should match the monitor's refresh rate."),
    frameTime: row("FRAME TIME", "The work for one frame, on average."),
    worstFrame: row("WORST FRAME", "The longest in the last second."),
    gpuTime: row("GRAPHICS TIME", "For one frame, where the graphics chip can tell."),
    lag: row("INPUT LAG", "From the last press to the frame that showed it. The monitor adds its own."),
    sampleGap: row(
      "LONGEST BLIND SPOT",
      "The longest time between two looks at the switches. Coin pulses must be longer.",
    ),
    milliseconds: (ms: number) => `${ms.toFixed(1)} MS`,
  },

  controls: {
    inputTest: row("INPUT TEST", "Every switch, the raw values and the width of coin pulses."),
    bind: (player: number) => row(`BIND PLAYER ${player}`, "Asks for each control in turn. It works with any encoder."),
    bound: (player: number) => `Player ${player} is bound.`,
    timedOut: (player: number) => `Nothing was pressed in time, so player ${player} is unchanged.`,
    cancelled: (player: number) => `Cancelled. Player ${player} is unchanged.`,
    noWayIn:
      "Nothing was saved, because this menu could not have been opened again. It needs a test switch, or a PIN and buttons A, B and X.",
    forget: row("FORGET BINDINGS", "Goes back to the layout that needs no set-up. The test switch stays."),
    forgotten: "Every switch but the test switch is back at its default.",
  },

  inputTest: {
    player: (player: number) => `PLAYER ${player}`,
    start: "START",
    keyboard: (readings: string) => `KEYBOARD: ${readings}`,
    pad: (pad: number, id: string, readings: string) => `PAD ${pad} (${id}): ${readings}`,
    key: (code: string) => `key ${code}`,
    button: (button: number) => `button ${button}`,
    axis: (axis: number, value: number) => `axis ${axis} = ${value.toFixed(2)}`,
    atRest: "at rest",
    noPad: "No pad is seen. One shows only after a first press.",
    pulse: (slot: number, ms: number) => `SLOT ${slot}: ${ms} MS`,
    noise: (slot: number, ms: number) => `SLOT ${slot}: ${ms} MS, NOISE`,
    hint: "Drop a coin to see the width of its pulses, newest first. It counts as a real coin.",
  },

  wizard: {
    asks: {
      up: row("PUSH THE STICK UP", "Hard Drop"),
      down: row("PUSH THE STICK DOWN", "Soft Drop"),
      left: row("PUSH THE STICK LEFT", "Move left"),
      right: row("PUSH THE STICK RIGHT", "Move right"),
      ccw: row("PRESS BUTTON A", "Rotate counter-clockwise, and select"),
      cw: row("PRESS BUTTON B", "Rotate clockwise, and go back"),
      hold: row("PRESS BUTTON X", "Keep a Tetrimino for later"),
      start: row("PRESS START", "Start and pause"),
      coin: row("DROP A COIN", "It is only a test, so take it back from the cash box"),
      "service-credit": row("PRESS THE SERVICE SWITCH", "A free credit, inside the coin door"),
      "test-switch": row("PRESS THE TEST SWITCH", "Opens this menu, inside the coin door"),
    },
    letGo: "LET GO",
    skipped: "SKIPPED",
    keepHolding: "KEEP HOLDING TO CANCEL",
    /** On the drawing of the panel. */
    marks: {
      ccw: "A",
      cw: "B",
      hold: "X",
      start: "START",
      coin: "COIN",
      "service-credit": "SERVICE",
      "test-switch": "TEST",
    },
    controls: {
      up: "stick, pushed up",
      down: "stick, pushed down",
      left: "stick, pushed left",
      right: "stick, pushed right",
      ccw: "button A",
      cw: "button B",
      hold: "button X",
      start: "Start",
    },
    uses: {
      control: (player: number, control: string) => `That is player ${player}'s ${control}.`,
      key: (player: number) => `That is one of player ${player}'s keys.`,
      coin: (slot: number) => `That is the switch of coin slot ${slot}.`,
      "service-credit": "That is the service switch.",
      "test-switch": "That is the test switch, which opens this menu.",
    },
    switches: {
      key: (code: string) => `Key ${spellOut(code.replace(/^(Key|Digit)(?=.$)/, ""))}`,
      button: (pad: number, button: number) => `Pad ${pad}, button ${button}`,
      axis: (pad: number, axis: number) => `Pad ${pad}, axis ${axis}`,
      hat: (pad: number, hat: number) => `Pad ${pad}, hat ${hat}`,
    },
    canTake: "Press it again to use it here instead.",
    canTakeCoin: "Hold it for a moment to use it here instead.",
    tryAnother: "Try another.",
    tooShort: "That was as short as a coin.\nPush the stick, and hold it for a moment.",
    toSkip: "If there is none, push the stick right or wait.",
    toCancel: "To cancel, hold a button for three seconds.",
  },
};
