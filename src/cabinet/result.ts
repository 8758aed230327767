import { Panel } from "../controls/panel.ts";
import { isBetweenPeople } from "./closing.ts";
import { askForInitials } from "./initials.ts";
import { beReady, invitationFor, openLobbyFor, seatPrice } from "./lobby.ts";
import { beginPlay } from "./opening.ts";
import { chime } from "./outputs.ts";
import { acceptInvitation, openSelect } from "./select.ts";
import type { Cabinet, ResultScreen, Station } from "./state.ts";
import { goIdle } from "./station.ts";
import { canAfford, priceOf, reserve } from "./till.ts";

/** What one more of the same game costs this player: nothing for a winner who may stay on. */
export function priceToPlayAgain(cabinet: Cabinet, station: Station, { play, seat }: ResultScreen): number {
  const won = isBetweenPeople(play) && play.winners.includes(seat);
  if (won && station.streak <= cabinet.config.modes.versus.winnerStays) return 0;
  const { mode } = play.match.setup;
  const lobby = openLobbyFor(cabinet, mode);
  return lobby === null ? priceOf(cabinet, mode) : seatPrice(cabinet, lobby);
}

function playAgain(cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const { mode } = screen.play.match.setup;
  const invitation = invitationFor(cabinet, station);
  const price = priceToPlayAgain(cabinet, station, screen);
  if (invitation !== null && invitation.mode !== mode && openLobbyFor(cabinet, mode) === null) {
    acceptInvitation(cabinet, station, invitation);
  } else if (cabinet.config.modes.offered.includes(mode) && canAfford(cabinet, station, price)) {
    reserve(cabinet, station, price);
    chime(cabinet, "confirm", station.index);
    beReady(cabinet, station);
  } else if (!openSelect(cabinet, station) && invitation === null) goIdle(cabinet, station);
}

export function stepResult(cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const outOfTime = --screen.ticksLeft <= 0;
  // Only Start goes on: the other buttons may still be being hammered from the game.
  const start = (station.pressed & Panel.start) !== 0;
  if (!start && !outOfTime) return;
  if (screen.placing?.initials === null) askForInitials(cabinet, station, screen);
  else if (screen.next !== null) beginPlay(cabinet, screen.next);
  else if (start) playAgain(cabinet, station, screen);
  else goIdle(cabinet, station);
}
