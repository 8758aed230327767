import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Audit } from "../../kiosk/books/audit.ts";
import { Button } from "../../src/engine/buttons.ts";
import { lengthOf } from "../../src/games/common/recording.ts";
import type { SavedGame } from "../../src/protocol/books.ts";
import type { Switch } from "./encoder.ts";
import { hours } from "./hours.ts";
import {
  answer,
  BOOT_MS,
  choose,
  goTo,
  loudest,
  metric,
  readBooks,
  readScreen,
  see,
  shareOf,
  until,
} from "./operator.ts";
import { outputs } from "./outputs.ts";
import { DISK_GB, type Pc } from "./pc.ts";

// What `npm run test:cabinet` checks, in order. Each stage starts where the last one left the cabinet.

const CONFIG = "/etc/stackade/cabinet-config.json";
const POWER_CUTS = 5;
const AUDIBLE = 0.01;

async function pressEach(pc: Pc, names: string): Promise<void> {
  for (const name of names.split(" ")) await pc.panel.press(name as Switch).then(() => sleep(500));
}

async function splash(pc: Pc): Promise<void> {
  const isSplash = async (): Promise<boolean> => {
    const picture = await pc.screenshot("splash");
    return shareOf(picture, (red, _, blue) => red > 200 && blue < 130) > 0.005;
  };
  await until("the splash", isSplash, BOOT_MS);
}

async function welcome(pc: Pc): Promise<void> {
  await see(pc, /PRESS ANY BUTTON/, BOOT_MS);
  const gigabytes = Number(await pc.shell("df --output=size --block-size=1G / | tail -1"));
  assert.ok(gigabytes >= DISK_GB - 1, `The system has only ${gigabytes} GB of the disk.`);
  assert.equal(await pc.shell("grep -v '^[^:]*:[!*]' /etc/shadow; true"), "", "An account has a password.");
  const sockets = (await pc.shell("cat /proc/net/{tcp,tcp6,udp,udp6}"))
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const open = sockets.filter(
    ([, local, , state]) => /^(0A|07)$/.test(state!) && !/^(..00007F|0{24}01000000):/.test(local!),
  );
  assert.deepEqual(open, [], "Something listens beyond loopback.");
  assert.equal(await pc.shell("systemctl --failed --no-legend"), "");
}

/** In the order that the wizard asks. Some steps wait only six seconds, which is less than reading the screen may take. */
const WIZARD: Switch[] = ["up", "down", "left", "right", "a", "b", "x", "start", "coin", "credit", "test"];
/** A slow page looks at the panel only between frames. */
const LONG_PRESS_MS = 1200;
/** At the welcome, a longer one would choose another language. */
const SHORT_PRESS_MS = 500;

async function controls(pc: Pc): Promise<void> {
  await answer(pc, /PRESS ANY BUTTON/, "a", SHORT_PRESS_MS);
  for (const name of WIZARD) await pc.panel.press(name, LONG_PRESS_MS).then(() => sleep(LONG_PRESS_MS));
  await see(pc, /STICK FOR PLAYER/);
  await choose(pc, /ONE PLAYER/, /TIE EACH ENCODER/);
  await choose(pc, /YES/, /FIRST CABINET/);
  const config = await pc.shell(`grep -v '^ *//' ${CONFIG} | tr -d ' \\n'`);
  assert.match(config, /"wired":"\/dev\/input\/by-path\/[^"]+-joystick"/);
  for (const binding of [/"up":"axis1-"/, /"coinSlots":\["[^"]*button11"/, /"testSwitch":"[^"]*button7"/]) {
    assert.match(config, binding);
  }
}

async function zoneAndClock(pc: Pc): Promise<void> {
  await choose(pc, /SET UP THIS/, /WHERE IN THE WORLD/);
  await choose(pc, /EUROPE/, /NEAREST CITY/, "up");
  await choose(pc, /AMSTERDAM/, /MINUTE/);
  const setYear = async (way: Switch, year: number): Promise<void> => {
    await goTo(pc, /YEAR/);
    await pc.panel.press(way);
    await choose(pc, /SET THE CLOCK/, /FOUR NOTES/, "up");
    assert.match(await pc.shell("date '+%Y %Z'"), new RegExp(`^${year} CES?T$`));
  };
  const year = new Date().getFullYear();
  await setYear("right", year + 1);
  await answer(pc, /FOUR NOTES/, "b");
  await setYear("left", year);
}

/** The card that is not the default, so that sound there shows that the choice was obeyed. */
async function secondCard(pc: Pc): Promise<{ label: RegExp; recording: string }> {
  const isUsb = /USB/.test(await pc.shell("grep '^ 1 ' /proc/asound/cards"));
  return isUsb
    ? { label: /USB/, recording: pc.recordings.usb }
    : { label: /SPEAKER/, recording: pc.recordings.builtIn };
}

async function soundOutput(pc: Pc): Promise<void> {
  const { label, recording } = await secondCard(pc);
  await choose(pc, label, /HEARD FOUR/);
  assert.ok(loudest(recording, 0) > AUDIBLE, "The four notes did not reach the card.");
  await choose(pc, /DONE/, /GAME COST/);
}

async function price(pc: Pc): Promise<void> {
  await choose(pc, /SET THE PRICE/, /PAY WITH/);
  await choose(pc, /DOLLARS/, /COIN WORTH/);
  await choose(pc, /0\.2/, /CREDIT COST/);
  await choose(pc, /0\.2/, /EARN MORE/, "up");
  await choose(pc, /NO BONUS/, /USE THESE PRICES/);
  await choose(pc, /YES/, /WRITE IT DOWN/);
}

async function pin(pc: Pc): Promise<void> {
  await choose(pc, /CHOOSE A PIN/, /NEW PIN/);
  for (const next of [/ONCE MORE|AGAIN/, /MENU LATER/]) {
    // 1111, and then round the keypad's edges to DONE.
    await pressEach(pc, "a a a a up left a");
    await see(pc, next);
  }
  await goTo(pc, /OPEN FOR PLAY/);
  await answer(pc, /MENU LATER/, "a");
  // The picture starts again, to move the sound.
  await until("the browser to start again", () =>
    pc.shell(`grep -c alsa-output /proc/[0-9]*/cmdline | grep -v :0; true`),
  );
  await see(pc, /INSERT COIN/, BOOT_MS);
  const { lifetime, credits } = await readBooks(pc);
  assert.deepEqual([lifetime.coins, lifetime.cash, credits], [0, 0, 0], "A test coin is in the takings.");
}

async function dropCoins(pc: Pc, count: number): Promise<void> {
  const before = await metric(pc, "coins_total");
  for (let coin = 0; coin < count; coin++) await pc.panel.press("coin", 600).then(() => sleep(1000));
  await until(`${count} coins in the books`, async () => (await metric(pc, "coins_total")) === before + count);
}

/**
 * Each page of select offers Marathon's usual answer first. A chooses it, since Start would go on to pause the game,
 * or to give it up if the PC were two seconds late in seeing it let go.
 */
async function startMarathon(pc: Pc): Promise<void> {
  const before = await metric(pc, "plays_total");
  await until("a game to be paid for", async () => {
    await pc.panel.press(/PRESS START/.test(await readScreen(pc)) ? "start" : "a", 500);
    await sleep(3000);
    return (await metric(pc, "plays_total")) > before;
  });
}

const ticksOf = ({ inputs }: SavedGame): number => lengthOf(inputs[0] ?? []);
const dropsIn = ({ inputs }: SavedGame): number => (inputs[0] ?? []).filter(([, held]) => held & Button.hard).length;

async function gameInBooks(pc: Pc): Promise<SavedGame> {
  await sleep(2000);
  const [game] = (await readBooks(pc)).saved;
  assert.ok(game, "The books have no game in progress.");
  return game;
}

/** Drops a Tetrimino, and gives the game as the books then have it. */
async function playOn(pc: Pc, before?: SavedGame): Promise<SavedGame> {
  const [ticks, drops] = before ? [ticksOf(before), dropsIn(before)] : [0, 0];
  // A game that gets no further after it is restored is taken to have caused the crash, and refunded.
  await until("the game to go on", async () => ticksOf(await gameInBooks(pc)) > ticks + 240);
  return until("a drop to be saved", async () => {
    await pc.panel.press(drops % 2 ? "left" : "right", 2000);
    await pc.panel.press("up", 500);
    await sleep(3000);
    const game = await gameInBooks(pc);
    return dropsIn(game) > drops ? game : null;
  });
}

async function paidGame(pc: Pc): Promise<void> {
  const output = await pc.shell("cat /var/lib/stackade/sound-output.txt");
  const recording = output.startsWith("Audio") ? pc.recordings.usb : pc.recordings.builtIn;
  // From before the coins: the emulator is too slow for the game's sound to be unbroken.
  const from = statSync(recording).size;
  await dropCoins(pc, 3);
  await see(pc, /CREDITS? 3/);
  await startMarathon(pc);
  assert.equal((await playOn(pc)).opened.setup.mode, "marathon");
  await pc.screenshot("marathon");
  assert.ok(loudest(recording, from) > AUDIBLE, "The game's sound did not reach the card that was chosen.");
}

const moneyIn = ({ credits, lifetime }: Audit): number[] => [credits, lifetime.plays, lifetime.coins];

/** After a mishap in mid-game, goes on with the game, and checks that it is the same one, paid for once. */
async function survives(pc: Pc, mishap: () => Promise<unknown>): Promise<void> {
  const books = await readBooks(pc);
  const [before] = books.saved;
  assert.ok(before, "The game was over before the mishap.");
  await mishap();
  await see(pc, /RESTORED|WAS SAVED/, BOOT_MS);
  await pc.screenshot("restored");
  await answer(pc, /RESTORED|WAS SAVED/, "start", 40);
  const after = await playOn(pc, before);
  assert.equal(after.opened.game, before.opened.game);
  const [runs, earlier] = [after.inputs[0]!, before.inputs[0]!.slice(0, -1)];
  assert.deepEqual(runs.slice(0, earlier.length), earlier, "The game lost some of its moves.");
  assert.deepEqual(moneyIn(await readBooks(pc)), moneyIn(books));
}

function powerCut(pc: Pc): Promise<void> {
  return survives(pc, () => pc.pullThePlug().then(() => pc.powerOn()));
}

function lostScreen(pc: Pc): Promise<void> {
  return survives(pc, async () => {
    await pc.setScreen(false);
    await until("the host to miss the screen", () =>
      pc.shell("tail -3 /var/lib/stackade/logs/host.log | grep no-screen; true"),
    );
    await pc.setScreen(true);
  });
}

/** One browser is given no window, so that it draws unseen, as one does whose window cage has missed. */
function blackScreen(pc: Pc): Promise<void> {
  const [flags, log] = ["/etc/chromium.d/no-window", "/var/lib/stackade/logs/host.log"];
  const lastLines = (): Promise<string> => pc.shell(`tac ${log} | sed '/Browser started/q'`);
  return survives(pc, async () => {
    const [, browser] = /"browserPid":(\d+)/.exec(await lastLines())!;
    await pc.shell(`echo 'CHROMIUM_FLAGS="$CHROMIUM_FLAGS --headless"' > ${flags}; kill -9 ${browser}`);
    await until("a browser with no window", () => pc.shell("grep -ls -e '--headles[s]' /proc/[0-9]*/cmdline; true"));
    const faults = (): Promise<string> => pc.shell(`grep -c not-on-screen ${log}; true`);
    const before = await faults();
    await pc.shell(`rm ${flags}`);
    assert.equal(await readScreen(pc), "", "The screen is not blank.");
    await until("the host to notice", async () => (await faults()) !== before, BOOT_MS);
  });
}

function onStick(pc: Pc, path: string): string {
  return execFileSync("mtype", ["-i", pc.stickFile, `::${path}`], { encoding: "utf8" });
}

async function usbStick(pc: Pc): Promise<void> {
  await pc.panel.press("test", 500);
  await see(pc, /SERVICE MENU/);
  await pc.plugInStick();
  // Mounting it is the busiest that a cabinet gets.
  await dropCoins(pc, 9);
  await until("the stick to be mounted", () => pc.shell("grep /media/stackade /proc/mounts; true"));
  await choose(pc, /BOOKS/, /EXPORT/);
  await choose(pc, /EXPORT/, /TAKEN OUT/, "up");
  await answer(pc, /TAKEN OUT/, "b");
  await choose(pc, /MACHINE/, /SOUND OUTPUT.*COPY SETTINGS/, "up");
  await choose(pc, /TO USB/, /ON THE STICK/, "up");
  await pc.screenshot("machine");
  // With no warning, as an operator would.
  await pc.pullOutStick();
  const audit = JSON.parse(onStick(pc, "Stackade-*/audit.json"));
  assert.deepEqual([audit.lifetime.coins, audit.lifetime.cash], [12, 300]);
  assert.match(onStick(pc, "stackade-settings/cabinet-config.json"), /"pin": "1111"/);
}

/** The tie is taken out of the config, since asking for it at the panel would mean the whole of first boot again. */
async function gamepadApi(pc: Pc): Promise<void> {
  await pc.shell(`systemctl stop stackade; sed -i -E 's/"wired": *"[^"]*",//' ${CONFIG}; ! grep -q by-path ${CONFIG}`);
  await pc.shell("systemctl start stackade");
  // Left alone, a game that is restored is refunded.
  await until("the cabinet to be free", async () => (await readBooks(pc)).saved.length === 0, BOOT_MS);
  await see(pc, /PRESS START/, BOOT_MS);
  await pc.panel.press("x", 600);
  await dropCoins(pc, 1);
  await startMarathon(pc);
  assert.equal((await playOn(pc)).opened.setup.mode, "marathon");
  await pc.screenshot("gamepad-api");
}

export const STAGES: Record<string, (pc: Pc) => Promise<void>> = {
  "the splash shows": splash,
  "it reaches its welcome, on the whole disk, with no password and no open port": welcome,
  "first boot binds the panel and ties it to its socket": controls,
  "first boot sets the time zone and the clock": zoneAndClock,
  "first boot chooses the sound output": soundOutput,
  "first boot sets the price": price,
  "first boot sets a PIN, and its coins are not takings": pin,
  "by wired input, a coin buys a game of Marathon, and sound reaches the card": paidGame,
  ...Object.fromEntries(
    Array.from({ length: POWER_CUTS }, (_, cut) => [
      `the game and credits come back after power cut ${cut + 1}`,
      powerCut,
    ]),
  ),
  "a start that leaves the screen black is made again": blackScreen,
  "the picture returns after the screen is lost": lostScreen,
  "no coin is lost as a stick goes in, and the books and settings go out to it": usbStick,
  "a keyboard's LEDs work as a lamp, a meter and a lock-out, through a kill in a pulse": outputs,
  "it starts with its closed sign, and an edit to the config opens it with no restart": hours,
  "through the Gamepad API, a coin buys a game of Marathon": gamepadApi,
};
