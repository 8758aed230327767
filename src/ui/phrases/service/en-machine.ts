import { type Names, phrase, row, rowWith, speltOut } from "../phrase.ts";

/** The service menu's pages about the machine itself. */
export const machineEn = {
  open: row("MACHINE", "Time zone, clock, sound output, the picture, and copying settings by USB stick."),
  working: "One moment...",
  busy: "The last thing that you asked for is still being done.",
  failed: phrase("That did not work: {cause}"),
  noStick: "No USB stick was found. Plug one in, wait a moment, and try again.",

  zone: row("TIME ZONE", "The books go by local days, so they need the venue's time zone."),
  regionIntro: "Where in the world is this cabinet?",
  cityIntro: "Choose the nearest city that keeps your time.",
  cityHint: "Push left or right to jump to another letter.",
  keepZone: rowWith("KEEP {zone}"),
  /** By the first part of a zone's name. One that is not here is shown as it is. */
  regions: {
    ...speltOut("Africa Antarctica Arctic Asia Australia Europe"),
    America: "THE AMERICAS",
    Indian: "INDIAN OCEAN",
    Atlantic: "ATLANTIC OCEAN",
    Pacific: "PACIFIC OCEAN",
  } as Names,
  zoneSet: "The time zone is set.",

  clock: row("CLOCK", "Takings are booked under this date and time."),
  clockIsRight: row("THE CLOCK IS RIGHT", "If it is not, go down and change it."),
  setClock: row("SET THE CLOCK", "With a network, the cabinet goes on to keep its own time."),
  clockFields: ["YEAR", "MONTH", "DAY", "HOUR", "MINUTE"],
  clockHint: "Push left or right to change it. Then choose the top line.",
  clockSet: "The clock is set.",

  sound: row("SOUND OUTPUT", "Which socket the sound comes out of."),
  soundIntro: "Try each until you hear four notes from the cabinet.",
  noOutputs: "No sound card was found. The cabinet will be silent until one is plugged in.",
  outputs: {
    speakers: "SPEAKER SOCKET",
    screen: "HDMI OR DISPLAYPORT",
    usb: "USB SOUND CARD",
    digital: "DIGITAL SOCKET",
  },
  inUse: "IN USE",
  automatic: "AUTOMATIC",
  missing: "NOT THERE",
  listen: "Listen...",
  soundSet: "If you heard four notes, choose DONE. If not, try another.",
  soundDone: row("DONE", "After a change, the screen goes dark for a moment as you leave the menu."),

  picture: phrase("PICTURE: STEP {step} OF {steps}"),
  pictureSteps: {
    vulkan: "BEST",
    default: "BASIC GRAPHICS",
    "software-webgpu": "SOFTWARE WEBGPU",
    "no-gpu": "NO GRAPHICS CARD",
    "software-compositor": "ALL IN SOFTWARE",
    "no-x": "LAST RESORT",
  },
  bestPicture: "The cabinet has not had to step down.",
  steppedDown: phrase("The cabinet stepped down by itself, because {why}."),
  pictureCauses: {
    "software-driver": "it found no graphics card that can do better",
    "no-picture": "the screen stayed blank",
    "not-on-screen": "the game ran, but did not reach the screen",
    "slow-start": "the game took too long to start",
    "page-frozen": "the game kept freezing",
    "page-crashed": "the game crashed",
    "browser-died": "the program that shows the game crashed",
    "compositor-died": "the program that drives the screen crashed",
    "machine-stopped": "the machine stopped three times before there was a picture",
  },
  tryBest: row(
    "TRY THE BEST PICTURE",
    "The screen goes dark for up to a few minutes, and steps down again if it must.",
  ),

  copyTo: row(
    "COPY SETTINGS TO USB",
    "Puts the settings, the PIN and the slides on a stick, in place of any that are there.",
  ),
  copiedTo: "The settings are on the stick. It can be taken out.",
  copyFrom: row("COPY SETTINGS FROM USB", "Checks the settings on a stick, and asks before it uses them."),
  noSettings: "This stick has no settings. Put them on it from another cabinet's MACHINE page.",
  refused: phrase("Nothing was changed. {cause}"),
  useCopy: rowWith(
    "USE THESE SETTINGS",
    'From "{from}", with {pictures} {pictures|picture|pictures}. They replace this cabinet\'s prices{pin|0=|, PIN} and other settings. Its name, controls and books stay.',
    (from: string, pictures: number, changesPin: boolean) => ({ from, pictures, pin: Number(changesPin) }),
  ),
  copiedFrom: "The settings are in use. The stick can be taken out.",

  setUpAgain: row(
    "SET UP AGAIN",
    "Asks the first boot's questions again. Nobody can play until they are all answered.",
  ),
};

const again = (isSo: boolean): { again: number } => ({ again: Number(!isSo) });

/** What a new cabinet asks. */
export const firstBootEn = {
  title: phrase("SET-UP {step}/{steps}: {name}"),
  welcome: "WELCOME",
  pressAny: "PRESS ANY BUTTON",
  /** Beside the name of each language, in that language. */
  holdToChoose: "Hold any button to choose",
  plan: "Set-up takes about three minutes, and needs only the stick and buttons. Have a coin ready.",
  encoders: phrase(
    "{count|0=If nothing happens, check the encoder's USB cable.|{count} {count|encoder|encoders} found.}",
  ),
  testCoin: "That coin was a test, and is not in the takings.",

  noCoin: "NO COIN",
  noCoinIntro: "No coin was dropped. Until its switch is bound, the cabinet may swallow coins and give no credit.",
  bindAgain: row("BIND PLAYER 1 AGAIN", "Have a coin ready."),
  withoutCoin: row("GO ON WITHOUT IT", "For free play. It can be bound later, under Controls."),
  controlsAgain: row("BIND THE CONTROLS AGAIN", "Every player's stick and buttons will be asked for."),

  players: "PLAYERS",
  isThere: phrase("Does the panel have a stick for player {player}?"),
  bindPlayer: rowWith("YES, SET UP PLAYER {player}"),
  noPlayer: rowWith("NO, {count|ONE PLAYER|{count} PLAYERS}"),

  sockets: "USB SOCKETS",
  socketsIntro: "Tie each encoder to the USB socket that it is in?",
  tie: rowWith(
    "YES, TIE THEM",
    "Recommended. The players' sticks never swap sides, and every coin is timed.{again|0=| The controls are asked for again.}",
    again,
  ),
  untie: rowWith(
    "NO, DO NOT TIE THEM",
    "For an encoder that does not work when it is tied.{again|0=| The controls are asked for again.}",
    again,
  ),

  copy: "SETTINGS",
  copyIntro: "Is this your first cabinet, or do you have another's settings on a USB stick?",
  byHand: row("SET UP THIS CABINET", "Time zone, clock, sound, price and PIN."),

  price: "PRICE",
  priceIntro: "What does a game cost?",
  setPrice: row("SET THE PRICE", "Currency, coins and price."),
  keepPrice: row("KEEP THESE PRICES"),

  pin: "PIN",
  pinIntro: "The PIN opens the service menu from the panel. Write it down.",
  choosePin: row("CHOOSE A PIN"),
  keepPin: row("KEEP THE PIN"),

  ready: "READY",
  readyIntro:
    "To open the service menu later, use the test switch, or hold A, B and X for three seconds and give the PIN.",
  open: row("OPEN FOR PLAY", "Take any test coins out of the box first. They are not in the takings."),
};
