import { canLeave } from "../../cabinet/party/lobby.ts";
import type { Cabinet, Lobby, Station } from "../../cabinet/state.ts";
import { listingOf } from "../../games/catalogue.ts";
import { capitals } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { highlight, outline } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawMenu } from "../parts/menu.ts";
import { playerName } from "../parts/names.ts";

const START_NOW = hint("START NOW", "start");
const PLAY_CPU = hint("PLAY THE CPU", "start");
const LEAVE = hint("LEAVE", "back");
const ALONE = { versus: [PLAY_CPU, LEAVE], tower: [START_NOW, LEAVE] };
const OPENER = [START_NOW];
const LAST_IN = [LEAVE];
const NOTHING: readonly Hint[] = [];
const PITCH = 100;

function hintsFor({ mode, members }: Lobby, station: Station): readonly Hint[] {
  if (members.length === 1) return ALONE[mode];
  if (members[0] === station) return mode === "tower" ? OPENER : NOTHING;
  return canLeave(station) ? LAST_IN : NOTHING;
}

function explain({ mode, members, ticksLeft }: Lobby): string {
  if (mode === "versus" && members.length > 1) return "Your rival is getting ready.";
  if (ticksLeft === null && mode === "versus")
    return "You are the next challenger. The match begins when a player is free.";
  if (ticksLeft === null) return "The table is set. The game is about to begin.";
  return mode === "versus"
    ? "Another player can press Start to join. If nobody does, you play the CPU."
    : "Other players can press Start to join. The CPU takes any empty seat.";
}

/** Ready, and waiting for the other seats of Versus or Tower to fill. */
export function drawLobby(p: Painter, box: Box, cabinet: Cabinet, station: Station): void {
  const lobby = station.lobby!;
  const { mode, members, ticksLeft } = lobby;
  const title = capitals(listingOf(mode).name);
  const { x, y, width, height } = drawMenu(p, box, cabinet, station, title, ticksLeft, hintsFor(lobby, station));
  const seats = mode === "versus" ? 2 : Math.max(members.length, members[0]!.choices.towerSeats);
  const wordsHeight = Math.min(240, height - seats * PITCH);
  const first = y + ((height - seats * PITCH - wordsHeight) >> 1);
  for (let seat = 0; seat < seats; seat++) {
    const member = members[seat];
    const top = first + seat * PITCH;
    const middle = top + (PITCH - 14) / 2;
    if (member === undefined) {
      outline(p, x, top, width, PITCH - 14, fade(p.theme.dim, 0.3 + 0.5 * pulse(p, 90)), 12, 3);
      text(
        p,
        seat < cabinet.stations.length ? "OPEN SEAT" : "CPU",
        x + (width >> 1),
        middle,
        Size.body,
        p.theme.dim,
        Align.centre,
      );
      continue;
    }
    const ready = member.screen.name === "lobby";
    highlight(p, x, top, width, PITCH - 14, p.theme.stations[member.index]!);
    text(p, playerName(member.index), x + 24, middle, 36, p.theme.white);
    text(
      p,
      ready ? "READY" : "CHOOSING",
      x + width - 24,
      middle,
      Size.small,
      ready ? p.theme.good : p.theme.text,
      Align.right,
    );
  }
  centred(p, explain(lobby), x, first + seats * PITCH, width, wordsHeight, 32, p.theme.gold);
}
