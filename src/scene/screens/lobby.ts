import { canLeave } from "../../cabinet/party/lobby.ts";
import type { Lobby, Party, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { LobbyWords } from "../../games/game-view.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { highlight, outline } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawMenu } from "../parts/menu.ts";

const lobbyHints = byObject((phrases: Phrases) =>
  byObject((words: LobbyWords) => {
    const [start, leave] = [hint(words.start, "start"), hint(phrases.hints.leave, "back")];
    return { alone: [start, leave], opener: [start], lastIn: [leave] };
  }),
);
const NOTHING: readonly Hint[] = [];
const PITCH = 100;

function wordsFor({ phrases }: Painter, { mode }: Lobby): LobbyWords {
  return viewOfMode(mode).lobbyWords?.(phrases) ?? phrases.lobby;
}

export function invitationWords(p: Painter, lobby: Lobby): string {
  return wordsFor(p, lobby).invitation(p.phrases.players.name(lobby.members[0]!.index));
}

function hintsFor(p: Painter, party: Party, lobby: Lobby, station: Station): readonly Hint[] {
  const { alone, opener, lastIn } = lobbyHints(p.phrases)(wordsFor(p, lobby));
  if (lobby.members.length === 1) return alone;
  if (lobby.members[0] === station) return lobby.kind.duel ? NOTHING : opener;
  return canLeave(party, station) ? lastIn : NOTHING;
}

/** Ready, and waiting for the other seats to fill. */
export function drawLobby(p: Painter, box: Box, cabinet: Cabinet, station: Station): void {
  const lobby = station.lobby!;
  const { mode, members, ticksLeft } = lobby;
  const title = capitals(listingOf(mode, p.phrases).name);
  const { x, y, width, height } = drawMenu(
    p,
    box,
    cabinet,
    station,
    title,
    ticksLeft,
    hintsFor(p, cabinet.party, lobby, station),
  );
  const seats = lobby.kind.seating(members.length, members[0]!.choices.picks, false).length;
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
        seat < cabinet.party.stations.length ? p.phrases.lobby.openSeat : p.phrases.players.cpu,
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
  centred(
    p,
    wordsFor(p, lobby).explanation(members.length, ticksLeft !== null),
    x,
    first + seats * PITCH,
    width,
    wordsHeight,
    32,
    p.theme.gold,
  );
}
