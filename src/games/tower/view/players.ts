import type { Legend } from "../../../ui/control-icons.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { Player } from "../../game-view.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";

/** A player as the tabletop shows them. */
export interface SeatedPlayer {
  name: string;
  shortName: string;
  ink: Colour;
  /** Null for the CPU. */
  legend: Legend | null;
  /** Whether anyone else in the game has other controls. */
  ownControls: boolean;
}

const LEGEND_TICKS = 165;

const MOST_SEATS = 4;

const players = Array.from(
  { length: MOST_SEATS },
  (): SeatedPlayer => ({ name: "", shortName: "", ink: 0, legend: null, ownControls: false }),
);

/** By seat, and good until the next call. */
export function namePlayers(p: Painter, seated: readonly Player[]): readonly SeatedPlayer[] {
  let cpus = 0;
  let someLegend: Legend | null = null;
  let alike = true;
  // From the right, so that no CPU changes colour when it gains a neighbour who gave up.
  for (let seat = seated.length - 1; seat >= 0; seat--) {
    const player = players[seat]!;
    const { station, legend } = seated[seat]!;
    player.name = station === null ? towerPhrases(p.phrases).seat.cpu(seat) : p.phrases.players.name(station);
    player.shortName = station === null ? p.phrases.players.cpu : p.phrases.players.shortName(station);
    player.ink = station === null ? p.theme.cpus[cpus++]! : p.theme.stations[station]!;
    player.legend = legend;
    someLegend ??= player.legend;
    alike &&= player.legend === null || player.legend === someLegend;
  }
  for (let seat = 0; seat < seated.length; seat++) players[seat]!.ownControls = !alike;
  return players;
}

/** The seat whose controls to show: each person's in turn, since two on one keyboard have different keys. -1 if none. */
export function personInTurn({ chairs, tick }: TowerMatch, players: readonly SeatedPlayer[]): number {
  let people = 0;
  for (let seat = 0; seat < chairs.length; seat++) if (players[seat]!.legend !== null) people++;
  let turn = Math.floor(tick / LEGEND_TICKS) % people;
  for (let seat = 0; seat < chairs.length; seat++) if (players[seat]!.legend !== null && turn-- === 0) return seat;
  return -1;
}
