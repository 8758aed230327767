import { spellOut } from "../../format.ts";
import { decimal, type Names, phrase, type RowWords, row, rowWith, speltOut } from "../phrase.ts";
import { boardServiceEn } from "./en-board.ts";
import { faultsEn, plainWordsEn } from "./en-faults.ts";
import { languageEn } from "./en-language.ts";
import { firstBootEn, machineEn } from "./en-machine.ts";
import { outputsEn } from "./en-outputs.ts";
import { attractPagesEn, settingsEn } from "./en-settings.ts";
import { tournamentPagesEn } from "./en-tournament.ts";

export type { RowWords };

/** What the operator reads in the service menu, in English. */
export const serviceEn = {
  settings: settingsEn,
  faults: faultsEn,
  machine: machineEn,
  outputs: outputsEn,
  board: boardServiceEn,
  tournament: tournamentPagesEn,
  firstBoot: firstBootEn,
  language: languageEn,
  plainWords: plainWordsEn,
  credit: phrase("CREDIT {count}"),
  on: "ON",
  off: "OFF",
  none: "NONE",
  nothingHere: "NOTHING HERE",
  inConfigFile: "IN THE SETTINGS FILE",
  inUse: "IN USE",
  done: "Done.",
  /** The choices of settings that have no words of their own for them. */
  choices: speltOut(`auto off sometimes always high medium low lowest bottom left top right monochrome
    standard blue violet pink red orange yellow green white`),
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
    title: phrase("{action}?"),
    no: "NO, GO BACK",
    yes: phrase("YES, {action}"),
  },

  losses: {
    station: rowWith("TAKE AWAY STATION {player}", "Player {player}'s stick will do nothing, even in this menu."),
    stationInUse: rowWith(
      "TAKE AWAY STATION {player}",
      "Player {player} has a game going. It will end, and what was paid for it will be given back.",
    ),
    poolCredits: row("POOL THE CREDITS", "The credits that each player holds now will be anybody's."),
    splitCredits: row("KEEP CREDITS APART", "All the credits in the cabinet now will be player 1's."),
    place: rowWith(
      "TURN OFF {name}",
      "The settings file gives this list an order of its own. Turned on again, it will come last.",
    ),
    keyboard: rowWith(
      "CHANGE THE KEYBOARD",
      "The keys will be those of {name}. If they do not work, wait {seconds} seconds and they change back.",
    ),
    keepKeyboard: rowWith(
      "KEEP THESE KEYS",
      "The keys are now those of {name}. Without a Yes in {seconds} seconds, they change back.",
    ),
  },

  keys: {
    upperCase: "CAPS",
    lowerCase: "abc",
    space: "SPACE",
    delete: "DEL",
    done: "DONE",
  },

  text: {
    number: "Give the digits, with no point, and then DONE.",
    outOfRange: phrase("It must be from {least} to {most}."),
    full: phrase("There is room for only {count} characters."),
    fullOfDigits: phrase("There is room for only {count} {count|digit|digits}."),
    empty: "It cannot be empty.",
    discard: row("THROW IT AWAY", "What you have written is not saved. To keep it, go back and choose DONE."),
  },

  host: {
    outOfReach: "The books are out of reach. Try again in a moment.",
    cannotSave: "Settings cannot be saved while the books are out of reach.",
    notSaved: phrase("Not saved: {reason}"),
    notSavedToast: "SETTINGS WERE NOT SAVED",
  },

  main: {
    title: "SERVICE MENU",
    rescue: "Stick not working? Hold any button for five seconds to bind it again.",
    problem: phrase("PROBLEM: {name}"),
    jammed: rowWith("COIN SLOT {slot} IS JAMMED", "Its switch is stuck closed."),
    deadSwitch: rowWith(
      "CHECK PLAYER {player} {button}",
      "Nobody has pressed it in {games} games, so it may be dead. Try it in the input test.",
    ),
    /** By a button's name in the books. */
    switches: { ...speltOut("left right start"), hard: "UP", soft: "DOWN", ccw: "A", cw: "B", hold: "X" } as Names,
    books: row("BOOKS", "Takings, charts, collection and export."),
    prices: row("PRICES", "The currency, the coins, the price, bonuses and free play."),
    eventNightOff: rowWith("EVENT NIGHT", "Free play and its own score tables, for {hours} {hours|hour|hours}."),
    eventNightOn: rowWith(
      "EVENT NIGHT",
      "It ends by itself in {hours|0={minutes} {minutes|minute|minutes}|{hours} {hours|hour|hours}{minutes|0=| and {minutes} {minutes|minute|minutes}}}.",
      (minutes: number) => ({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    ),
    startEventNight: rowWith(
      "START THE EVENT NIGHT",
      "Every game will be free for {hours} {hours|hour|hours}, with score tables of its own.",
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
    collection: rowWith("{date}", "{pulses} {pulses|pulse|pulses}, {plays} {plays|play|plays}."),
    export: row("EXPORT TO USB", "Plug in a USB stick first."),
    exporting: "Writing to the USB stick...",
    exported: {
      saved: phrase("Saved in {folder}. The stick can be taken out."),
      failed: phrase("The export failed: {cause}."),
      "no-stick": "No USB stick was found. Plug one in, and try again.",
      "no-books": "This cabinet has no books to export.",
    },
    cash: row("CASH"),
    pulses: row("COIN PULSES"),
    plays: row("PLAYS"),
    bought: row("CREDITS BOUGHT"),
    bonus: row("BONUS CREDITS"),
    service: row("SERVICE CREDITS", "Given by the service switch. They are not takings."),
    spent: row("CREDITS SPENT", "Less any given back."),
    refunded: row("CREDITS GIVEN BACK", "For games that a power cut ended, and tournament fees."),
    cleared: row("CREDITS CLEARED"),
    freePlays: row("FREE PLAYS"),
    slot: rowWith("SLOT {slot}", "{pulses} {pulses|pulse|pulses}."),
    modePlays: rowWith("{mode} PLAYS"),
    modeTime: rowWith("{mode} MEAN TIME"),
    modeMinutes: rowWith("{mode} MINUTES A CREDIT", "How long a credit lasts a player. Arcades aim at three or four."),
    nonePaid: "NONE PAID",
  },

  chart: {
    rows: { byDay: row("CHART BY DAY"), byWeekday: row("CHART BY WEEKDAY"), byHour: row("CHART BY HOUR") },
    titles: {
      period: { byDay: "PERIOD BY DAY", byWeekday: "PERIOD BY WEEKDAY", byHour: "PERIOD BY HOUR" },
      lifetime: { byDay: "LIFETIME BY DAY", byWeekday: "LIFETIME BY WEEKDAY", byHour: "LIFETIME BY HOUR" },
    },
    weekdays: ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"],
    hour: phrase("{hour}:00", (hour: number) => ({ hour: String(hour).padStart(2, "0") })),
    empty: "NO TRADE YET",
    totalOfDays: {
      cash: phrase("Cash: {total} on these days. Push left for earlier ones."),
      plays: phrase("Plays: {total} on these days. Push left for earlier ones."),
    },
    total: {
      cash: phrase("Cash: {total} in all."),
      plays: phrase("Plays: {total} in all."),
    },
  },

  scores: {
    table: rowWith("{mode}", "Delete single scores."),
    eventNight: "EVENT NIGHT",
    ownRules: "OWN RULES",
    old: "NOT IN USE",
    delete: rowWith("DELETE {name}", "Takes this score out of every table, the venue's too."),
    deleted: phrase("The score of {name} is deleted."),
  },

  resets: {
    credits: row("CLEAR CREDITS", "Takes away the credits in hand. The books record how many."),
    scores: row("CLEAR HIGH SCORES", "Empties every score table."),
    faults: row("CLEAR THE FAULT LOG", "Marks every fault as dealt with."),
    switches: row("CLEAR SWITCH WARNINGS", "Counts games afresh for every switch."),
  },

  prices: {
    setUp: row("SET UP PRICES", "Asks for the currency, the coins, the price and a bonus."),
    slot: rowWith("COIN SLOT {slot}", "What one pulse is worth, and how pulses are read."),
    bonus: row("BONUS CREDITS", "Extra credits for larger sums."),
    slotsFilled: phrase("The slots that had no value are now worth {sum}."),
    tierSum: phrase("BONUS {tier} NEEDS"),
    tierBonus: phrase("BONUS {tier} ADDS"),
    addTier: rowWith(
      "ADD A BONUS",
      "{sum} put in before a game will earn {count} extra {count|credit|credits}. You can then change both.",
    ),
    removeTier: rowWith("REMOVE BONUS {tier}", "The bonus for {sum} will no longer be given."),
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
    slot: rowWith("COIN SLOT {slot}", "What is one coin, or one pulse, worth here?"),
    next: row("NEXT"),
    price: row("PRICE", "Step 3 of 4. What does one credit cost?"),
    bonus: row("BONUS", "Step 4 of 4. Does a larger sum earn more?"),
    noBonus: "NO BONUS",
    keepBonus: "THE SAME BONUSES",
    bonusOffer: phrase("{count} CREDITS FOR {sum}"),
    use: "USE THESE PRICES",
    slotsWorth: phrase(
      "{count|Every coin counts as {sums}.|Coins count as {sums}, by their slot.}",
      (count: number, sums: string) => ({ count, sums }),
    ),
    either: phrase("{one} or {other}"),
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
    message: phrase("MESSAGE {number}"),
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
    hint: "Plays in the middle. Push left or right to hear one side.",
    /** One that is not here is shown by its name, spelt out. */
    names: speltOut(`coin credit move confirm back refuse timer countdown go pause danger challenger win lose
      high-score challenge time-won time-low continue shift rotate wall soft-drop land lock hard-drop hold clear tetris
      t-spin back-to-back combo chain perfect-clear level-up garbage-warning garbage-rise finish game-over hint
      fresh-start attack cancel knock-out shared-line matrix-lost card aim mino-played commit tower-land row-filled
      bonus mino-gained achievement out count`),
  },

  cocktail: {
    open: row("COCKTAIL TABLE", "Turns each player's screens to the side that they sit at."),
    station: phrase("PLAYER {player} SITS AT"),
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
    length: phrase("A PIN has {least} to {most} digits."),
    differ: "The two PINs differ, so nothing is changed. Try again.",
    saved: "The PIN is set. To be asked for it, hold A, B and X for three seconds while nobody is playing.",
    change: row("CHANGE THE PIN", "Asks for the new one twice."),
    confirmChange: row("CHANGE THE PIN", "The old PIN will no longer open this menu."),
    remove: row("REMOVE THE PIN", "Only the test switch will open this menu."),
    removed: "The PIN is removed.",
    onlyWayIn: "The PIN may be the only way in. To remove it, open this menu with the test switch.",
    wrong: phrase("Wrong PIN. {tries} {tries|try is|tries are} left."),
    barred: phrase("WRONG PIN: TRY AGAIN IN {minutes} {minutes|MINUTE|MINUTES}"),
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
    milliseconds: phrase("{ms} MS", (ms: number) => ({ ms: decimal(ms, 1) })),
  },

  controls: {
    inputTest: row("INPUT TEST", "Every switch, the raw values and the width of coin pulses."),
    bind: rowWith("BIND PLAYER {player}", "Asks for each control in turn. It works with any encoder."),
    bound: phrase("Player {player} is bound."),
    timedOut: phrase("Nothing was pressed in time, so player {player} is unchanged."),
    cancelled: phrase("Cancelled. Player {player} is unchanged."),
    noWayIn:
      "Nothing was saved, because this menu could not have been opened again. It needs a test switch, or a PIN and buttons A, B and X.",
    forget: row("FORGET BINDINGS", "Goes back to the layout that needs no set-up. The test switch stays."),
    forgotten: "Every switch but the test switch is back at its default.",
  },

  inputTest: {
    player: phrase("PLAYER {player}"),
    start: "START",
    keyboard: phrase("KEYBOARD: {readings}"),
    pad: phrase("PAD {pad} ({id}): {readings}"),
    key: phrase("key {key}"),
    button: phrase("button {button}"),
    axis: phrase("axis {axis} = {value}", (axis: number, value: number) => ({ axis, value: decimal(value, 2) })),
    atRest: "at rest",
    noPad: "No pad is seen. One shows only after a first press.",
    pulse: phrase("SLOT {slot}: {ms} MS"),
    noise: phrase("SLOT {slot}: {ms} MS, NOISE"),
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
      control: phrase("That is player {player}'s {control}."),
      key: phrase("That is one of player {player}'s keys."),
      coin: phrase("That is the switch of coin slot {slot}."),
      "service-credit": "That is the service switch.",
      "test-switch": "That is the test switch, which opens this menu.",
    },
    switches: {
      key: phrase("Key {key}", (code: string = "") => ({ key: spellOut(code.replace(/^(Key|Digit)(?=.$)/, "")) })),
      button: phrase("Pad {pad}, button {button}"),
      axis: phrase("Pad {pad}, axis {axis}"),
      hat: phrase("Pad {pad}, hat {hat}"),
    },
    canTake: "Press it again to use it here instead.",
    canTakeCoin: "Hold it for a moment to use it here instead.",
    tryAnother: "Try another.",
    tooShort: "That was as short as a coin.\nPush the stick, and hold it for a moment.",
    toSkip: "If there is none, push the stick right or wait.",
    toCancel: "To cancel, hold a button for three seconds.",
  },
};
