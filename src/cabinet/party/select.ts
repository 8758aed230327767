import { Panel } from "../../controls/panel.ts";
import { HANDLING } from "../../games/common/options.ts";
import { kindOf } from "../../games/index.ts";
import { cpuDemo, stepDemo } from "../attract/demos.ts";
import { chime } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import { isExpert } from "./choices.ts";
import { closeMenu, isReady, joinMenu, leaveAlone, leaveMenu, optionsOf, playApart, turnTo } from "./menu.ts";
import { moveAmongOptions } from "./option-rows.ts";
import { canPay, holdShares, modesFor, payableMode } from "./prices.ts";
import { startCountdown } from "./start.ts";
import type { Menu, Party, SelectScreen, Station } from "./station.ts";
import { GUARD_TICKS, isAtResult, moveOn, refuse, runTimer } from "./station.ts";

// What the panel does at a menu. Any member can move its cursor and turn its pages.

const GO_ON = Panel.start | Panel.confirm;
const HAMMERING_TICKS = 90;

/** In a party the page can change under a finger. A lone player who knows the way never waits. */
function goesOn({ context }: Party, menu: Menu, { pressed, startedAt }: Station): boolean {
  if (menu.needsPause && context.tick - startedAt < HAMMERING_TICKS) return (pressed & Panel.confirm) !== 0;
  const isGuarded = (menu.members.length > 1 || menu.isUnasked) && context.tick - menu.since < GUARD_TICKS;
  return (pressed & GO_ON) !== 0 && !isGuarded;
}

/** Another menu that has chosen the same mode and has room. People who choose the same game get the same game. */
export function twinOf(party: Party, menu: Menu, mode = menu.mode): Menu | undefined {
  return party.menus.find(
    (other) =>
      other !== menu &&
      other.mode === mode &&
      (other.page === "options" || other.page === "countdown") &&
      other.members.length + menu.members.length <= kindOf(mode).seats.max &&
      canPay(party, [...other.members, ...menu.members], mode),
  );
}

/** Goes on to the options of the mode under the cursor, or tells those who cannot pay for it. */
export function chooseMode(party: Party, menu: Menu, ready: readonly Station[] = []): void {
  const twin = twinOf(party, menu);
  if (twin !== undefined) {
    closeMenu(party, menu);
    for (const member of menu.members) joinMenu(party, twin, member, ready.includes(member));
    return;
  }
  // A winner's free seat is for a duel, which this is not until the awaited friend has come.
  const waitsFree =
    menu.awaited.length > 0 && menu.members.every(({ hasFreeDuel }) => hasFreeDuel) && kindOf(menu.mode).duel;
  const short = waitsFree ? [] : holdShares(party, menu.members, menu.mode);
  for (const station of short) refuse(party, station);
  if (short.length > 0) return;
  menu.isUnasked = false;
  menu.needsPause = false;
  chime(party.context, "confirm", menu.members.length === 1 ? menu.members[0]!.index : null);
  turnTo(party, menu, "options", ready);
}

function moveAmongModes(party: Party, menu: Menu, { index }: Station, step: number): void {
  const modes = modesFor(party, menu.members.length);
  const rows = modes.length + (menu.members.length > 1 && menu.page === "mode" ? 1 : 0);
  const row = cycle(menu.isOnApart ? modes.length : modes.indexOf(menu.mode), step, rows);
  menu.needsPause = false;
  menu.isOnApart = row === modes.length;
  menu.mode = modes[row] ?? menu.mode;
  chime(party.context, "move", index);
}

function stepModes(party: Party, menu: Menu, station: Station): void {
  const { pressed, repeated, index } = station;
  const step = downward(repeated) || across(repeated);
  if (step !== 0) moveAmongModes(party, menu, station, step);
  if (goesOn(party, menu, station)) {
    if (menu.isOnApart) playApart(party, menu);
    else chooseMode(party, menu);
  } else if (pressed & Panel.hold && menu.page === "mode") {
    chime(party.context, menu.isOnApart ? "refuse" : "confirm", index);
    if (!menu.isOnApart) turnTo(party, menu, "help");
  } else if (pressed & (Panel.hold | Panel.back)) {
    chime(party.context, "back", index);
    if (menu.page === "help") turnTo(party, menu, "mode");
    else {
      leaveMenu(party, station);
      moveOn(party, station);
    }
  }
}

function stepOptions(party: Party, menu: Menu, station: Station, screen: SelectScreen): void {
  const { pressed, repeated, choices, index } = station;
  if (repeated !== 0 && !screen.isReady) moveAmongOptions(party, menu, station, screen);
  if (goesOn(party, menu, station)) {
    if (screen.isReady) return;
    chime(party.context, "confirm", index);
    screen.isExpert = !screen.isExpert && isExpert(choices) && optionsOf(menu).includes(HANDLING);
    screen.isReady = !screen.isExpert;
    screen.row = 0;
  } else if (pressed & Panel.back) {
    chime(party.context, "back", index);
    if (screen.isExpert || (screen.isReady && optionsOf(menu).length > 0))
      Object.assign(screen, { row: 0, isExpert: false, isReady: false });
    else turnTo(party, menu, "mode");
  }
}

export function stepSelect(party: Party, menu: Menu, station: Station, screen: SelectScreen): void {
  if (menu.page === "options") stepOptions(party, menu, station, screen);
  else stepModes(party, menu, station);
}

/** When the timer runs out on the list: the mode in view, or else the first that the credits cover. */
function chooseByDefault(party: Party, menu: Menu): void {
  const mode = payableMode(party, menu.members, menu.mode);
  if (!menu.isUnasked && menu.members.length > 1 && (menu.isOnApart || mode === undefined)) playApart(party, menu);
  else if (menu.isUnasked || mode === undefined) {
    closeMenu(party, menu);
    for (const member of menu.members) moveOn(party, member);
  } else {
    menu.mode = mode;
    chooseMode(party, menu);
  }
}

/** Whether the game is held for friends at their results. Their own timers set the limit. */
export function isWaiting({ page, awaited, members, mode }: Menu): boolean {
  return page === "options" && awaited.length > 0 && kindOf(mode).seats.max > members.length;
}

function dropGoneFriends(party: Party, menu: Menu): void {
  if (menu.awaited.every(isAtResult)) return;
  const wasWaiting = isWaiting(menu);
  menu.awaited = menu.awaited.filter(isAtResult);
  if (wasWaiting && menu.awaited.length === 0 && menu.members.length === 1) leaveAlone(party, menu);
}

/** Only a menu that has the screen to itself has room for one, and time. */
function stepMiniature(party: Party, menu: Menu): void {
  if (party.menus.length > 1 || party.sessions.running.length > 0) menu.demo = null;
  else if (menu.demo?.match.setup.mode !== menu.mode || menu.demo.match.result() !== null)
    menu.demo = cpuDemo(party.context, menu.mode);
  else stepDemo(party.context, menu.demo);
}

/** After its members' presses: the timer, and the start of the game. */
export function stepMenu(party: Party, menu: Menu): void {
  dropGoneFriends(party, menu);
  if (!party.menus.includes(menu)) return;
  stepMiniature(party, menu);
  if (isWaiting(menu)) return;
  const { members } = menu;
  const outOfTime = runTimer(party, members.length === 1 ? members[0]! : null, menu);
  if (menu.page !== "options") {
    if (outOfTime) chooseByDefault(party, menu);
  } else if (outOfTime || members.every(isReady)) {
    menu.demo = null;
    startCountdown(party, menu);
  }
}
