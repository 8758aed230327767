import type { Session } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Bracket } from "../../protocol/bracket.ts";
import { byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import { Size } from "../../ui/theme.ts";
import { wrap } from "../../ui/wrap.ts";
import { briefNotice } from "./notices.ts";

const LEAST_SIZE = 24;

const roundsByMatch = byObject(
  ({ rounds }: Bracket) => new Map(rounds.flatMap((round) => round.matches.map(({ id }) => [id, round]))),
);

/** The round of a tournament that a session is in, for beside its boards, if it fits and there is no notice. Otherwise "". */
export function roundWords(p: Painter, room: number, cabinet: Cabinet, { opened }: Session): string {
  if (opened.tournament === undefined || cabinet.tournaments.bracket === null || briefNotice(p, cabinet) !== null)
    return "";
  const round = roundsByMatch(cabinet.tournaments.bracket).get(opened.tournament.match);
  if (round === undefined) return "";
  const words = p.phrases.tournament.rounds[round.name](round.round);
  return wrap(p.font, words, room, 2 * Size.large, Size.small).size >= LEAST_SIZE ? words : "";
}
