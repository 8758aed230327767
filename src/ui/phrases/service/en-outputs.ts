import { phrase, row, rowWith } from "../phrase.ts";

/** The service menu's pages for the Start lamps, the coin meter and the lock-out. */
export const outputsEn = {
  open: row("LAMPS AND COILS", "Start lamps, the coin meter and the coin lock-out, and their test."),
  lamp: rowWith("START LAMP {player}", "It blinks when this player can press Start."),
  meter: row("COIN METER", "It gets one pulse for each coin in the books, from the time that it is set."),
  lockOut: row("COIN LOCK-OUT", "It refuses coins whenever they could not be counted."),
  mame: row("MAME OUTPUT"),

  chooseIntro: "Each comes on for a moment as you choose it. A meter counts that, so read the meter afterwards.",
  onDevice: phrase("{part} ON {device}"),
  ledHint: phrase("Its full name is {name}"),
  looking: row("LOOKING..."),
  noLeds: row("NO OUTPUTS FOUND", "Plug in the device. The list follows by itself."),
  onMame: row("BY MAME OUTPUT", "A lighting program works the meter. Pulses wait until one is listening."),
  lit: row("USE THIS ONE", "Did the right lamp flash? If not, go back and try another."),
  clicked: row("USE THIS ONE", "Did the right coil click? If not, go back and try another."),
  move: rowWith("USE THIS ONE", "It has a job already: {job}. That will be left with none."),
  isMeters: "That one works the coin meter. Take it off the meter first.",
  dropMeter: row("STOP THE METER", "It will count no more coins, nor catch up if it is set again."),

  troubles: {
    missing: row("NOT THERE", "Its device is unplugged. Plug it in, or choose another output."),
    twins: row("WHICH DEVICE?", "Two devices of this make are plugged in. Choose the output again."),
    denied: row("NOT ALLOWED", "The cabinet is not allowed to use it. Install the program again."),
    failing: row("NO ANSWER", "It does not answer. Unplug its device, and plug it in again."),
    "port-taken": row("PORT TAKEN", "Another program has this port. Choose another, here and in the lighting program."),
    "no-listener": row("NOT CONNECTED", "No lighting program is listening, so the meter's pulses wait."),
    "mame-off": row("NOT CONNECTED", "Turn on MAME OUTPUT. Until then, the meter's pulses wait."),
    "no-record": row("WAITING", "The disk cannot be written, so the meter's pulses wait."),
  },

  test: row("OUTPUT TEST", "Blink each lamp, work the lock-out, and pulse the meter."),
  lampTest: rowWith("START LAMP {player}", "Only this lamp should be blinking."),
  blinking: "BLINKING",
  accepting: "TAKES COINS",
  refusing: "REFUSES COINS",
  lockOutTest: "Select it to refuse coins, then try one. A coin that gets through is booked as usual.",
  refusals: {
    test: "A coin should come back. Select it again, or leave this page, to take coins.",
    jam: "A coin switch is stuck closed.",
    unplugged: "The encoder that reads the coin switch is unplugged.",
    "no-books": "The books cannot be written.",
    "no-page": "The cabinet's program is starting.",
    "first-boot": "Set-up is not finished.",
    "free-play": "Play is free, so coins are refused outside this menu.",
    shut: "The venue is shut, so coins are refused outside this menu.",
  },
  pulse: row("PULSE THE METER", "The meter will read one more than the books. This page keeps count of such pulses."),
  pulsed: "The meter should have gone up by one.",
  counts: {
    coins: row("PULSES FOR COINS", "Since the meter was set."),
    tests: row("TEST PULSES", "Take these off the meter's reading before you compare it with the books."),
    owed: row("PULSES WAITING", "Coins in the books that the meter has yet to count."),
  },
  listeners: row("PROGRAMS LISTENING", "How many programs are connected to the MAME output."),
};

const MILLISECONDS = phrase("{count} MS");

export const outputSettingsEn = {
  "outputs.meterPulseMs": {
    ...row("METER PULSE", "Lengthen it if the meter misses coins."),
    amount: MILLISECONDS,
  },
  "outputs.meterGapMs": {
    ...row("METER REST", "The time between two pulses. Lengthen it if the meter misses coins that come fast."),
    amount: MILLISECONDS,
  },
  "outputs.lockOutLit": {
    ...row("LOCK-OUT WITH POWER", "Wire it to take coins with power on. Then it also refuses them during start-up."),
    choices: { accepts: "TAKES COINS", refuses: "REFUSES COINS" },
  },
  "outputs.refuseOnFreePlay": row("LOCK OUT ON FREE PLAY", "Give coins back while games cost nothing."),
  "outputs.mame": row(
    "MAME OUTPUT",
    "Sends the lamps, the meter and the lock-out to a lighting program on this machine.",
  ),
  "outputs.mamePort": row("MAME OUTPUT PORT", "Lighting programs expect 8000."),
};
