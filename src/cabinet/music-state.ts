import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Match } from "../games/kind.ts";
import { type MusicState, TOP_LAYER } from "./events.ts";
import type { Session, SessionSeat } from "./session/session.ts";
import type { Cabinet } from "./state.ts";

const SOMETIMES_ONE_LOOP_IN = 4;
/** The seconds of play after which each further layer comes in. A cleared line counts as two seconds. */
const LAYER_SECONDS = [12, 40, 80];
const SECONDS_A_LINE = 2;

const isRunning = ({ phase }: Session): boolean => phase === "play";
const isPersonInDanger = ({ station, inDanger }: SessionSeat): boolean => station !== null && inDanger;
const isDangerous = (session: Session): boolean => isRunning(session) && session.seats.some(isPersonInDanger);

export function createMusicState(): MusicState {
  return { music: "off", danger: false, attractSound: false, games: 0, stage: 0, layer: 0, volume: 1 };
}

function mayAttractSound({ config, clock: { hour }, attract: { showing } }: Cabinet): boolean {
  const { sound, quietFrom, quietUntil } = config.attract;
  const quiet = (hour - quietFrom + 24) % 24 < (quietUntil - quietFrom + 24) % 24;
  if (showing === null || quiet || sound === "off") return false;
  return sound === "always" || showing.loops % SOMETIMES_ONE_LOOP_IN === 0;
}

function musicFor({ noticeTicks, service, sessions: { running }, attract, hours }: Cabinet): MusicState["music"] {
  if (noticeTicks > 0 || service !== null || hours.isAsleep) return "off";
  if (running.length > 0) return running.some(isRunning) ? "play" : "off";
  return attract.showing === null ? "menu" : "attract";
}

function layerOf(match: Match): number {
  let lines = 0;
  for (let seat = 0; seat < match.setup.seats.length; seat++) lines = Math.max(lines, match.gameAt(seat)?.lines ?? 0);
  const seconds = match.tick / TICKS_PER_SECOND + lines * SECONDS_A_LINE;
  let layer = 0;
  while (layer < TOP_LAYER && seconds >= LAYER_SECONDS[layer]!) layer++;
  return layer;
}

export function updateMusicState(cabinet: Cabinet): void {
  const { music, sessions } = cabinet;
  music.music = musicFor(cabinet);
  music.danger = sessions.running.some(isDangerous);
  music.attractSound = mayAttractSound(cabinet);
  music.games = sessions.begun;
  music.stage = cabinet.stage;
  // The operator hears what they are setting, whatever the hour.
  music.volume = cabinet.service !== null ? 1 : cabinet.hours.isAsleep ? 0 : cabinet.hours.timetable.volume;
  const oldest = sessions.running[0];
  music.layer = oldest === undefined ? TOP_LAYER : layerOf(oldest.match);
}
