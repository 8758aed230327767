import { canLeave } from "../../cabinet/party/lobby.ts";
import type { Cabinet, Lobby, Station } from "../../cabinet/state.ts";
import { towerPhrases } from "../../games/tower/phrases/index.ts";
import { versusPhrases } from "../../games/versus/phrases/index.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { highlight, outline } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawMenu } from "../parts/menu.ts";
import { modeWording } from "../parts/modes.ts";

const lobbyHints = byObject((phrases: Phrases) => {
  const startNow = hint(towerPhrases(phrases).lobby.startNow, "start");
  const playCpu = hint(versusPhrases(phrases).lobby.playCpu, "start");
  const leave = hint(phrases.hints.leave, "back");
  return { alone: { versus: [playCpu, leave], tower: [startNow, leave] }, opener: [startNow], lastIn: [leave] };
});
const NOTHING: readonly Hint[] = [];
const PITCH = 100;

function hintsFor(p: Painter, { mode, members }: Lobby, station: Station): readonly Hint[] {
  const { alone, opener, lastIn } = lobbyHints(p.phrases);
  if (members.length === 1) return alone[mode];
  if (members[0] === station) return mode === "tower" ? opener : NOTHING;
  return canLeave(station) ? lastIn : NOTHING;
}

function explain(p: Painter, { mode, members, ticksLeft }: Lobby): string {
  if (mode === "versus" && members.length > 1) return versusPhrases(p.phrases).lobby.rivalChoosing;
  if (ticksLeft === null && mode === "versus") return versusPhrases(p.phrases).lobby.queued;
  if (ticksLeft === null) return towerPhrases(p.phrases).lobby.full;
  return mode === "versus" ? versusPhrases(p.phrases).lobby.open : towerPhrases(p.phrases).lobby.open;
}

/** Ready, and waiting for the other seats of Versus or Tower to fill. */
export function drawLobby(p: Painter, box: Box, cabinet: Cabinet, station: Station): void {
  const lobby = station.lobby!;
  const { mode, members, ticksLeft } = lobby;
  const title = capitals(modeWording(p, mode).name);
  const { x, y, width, height } = drawMenu(p, box, cabinet, station, title, ticksLeft, hintsFor(p, lobby, station));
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
        seat < cabinet.stations.length ? p.phrases.lobby.openSeat : p.phrases.players.cpu,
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
    text(p, p.phrases.players.name(member.index), x + 24, middle, 36, p.theme.white);
    text(
      p,
      ready ? p.phrases.players.ready : p.phrases.lobby.choosing,
      x + width - 24,
      middle,
      Size.small,
      ready ? p.theme.good : p.theme.text,
      Align.right,
    );
  }
  centred(p, explain(p, lobby), x, first + seats * PITCH, width, wordsHeight, 32, p.theme.gold);
}
