import type { Mood } from "./events.ts";
import type { Cabinet, Play, PlaySeat } from "./state.ts";

const SOMETIMES_ONE_LOOP_IN = 4;

const isRunning = ({ phase }: Play): boolean => phase === "play";
const isPersonInDanger = ({ station, inDanger }: PlaySeat): boolean => station !== null && inDanger;
const isDangerous = (play: Play): boolean => isRunning(play) && play.seats.some(isPersonInDanger);

function mayAttractSound({ config, clock: { hour }, attract }: Cabinet): boolean {
  const { sound, quietFrom, quietUntil } = config.attract;
  const quiet = (hour - quietFrom + 24) % 24 < (quietUntil - quietFrom + 24) % 24;
  if (attract === null || quiet || sound === "off") return false;
  return sound === "always" || attract.loops % SOMETIMES_ONE_LOOP_IN === 0;
}

function musicFor(cabinet: Cabinet): Mood["music"] {
  if (cabinet.noticeTicks > 0 || cabinet.service !== null) return "off";
  if (cabinet.plays.length > 0) return cabinet.plays.some(isRunning) ? "play" : "off";
  return cabinet.attract === null ? "menu" : "attract";
}

export function updateMood(cabinet: Cabinet): void {
  const { mood } = cabinet;
  mood.music = musicFor(cabinet);
  mood.danger = cabinet.plays.some(isDangerous);
  mood.attractSound = mayAttractSound(cabinet);
}
