import { ROW } from "../engine/gravity.ts";
import { dropDistance, fits, stackHeight, VISIBLE_ROWS } from "../engine/matrix.ts";
import { createRandom, nextBelow, type Random } from "../engine/random.ts";
import { countBits } from "./board.ts";
import type { Observation } from "./observation.ts";
import { columnIn, columnsOf, NO_PLACEMENT, type Placement, rowIn, shapeIn, spinIn } from "./placement.ts";
import { findRoutes, type Hands } from "./routes.ts";
import { type Plan, type SearchSettings, search } from "./search.ts";
import { type Strength, strengthOf } from "./strengths.ts";
import { SWEEPER } from "./weights.ts";

/** The message that asks for a `Plan`. */
export interface Question {
  readonly observation: Observation;
  readonly strength: number;
  /** Seeds its mistakes. It owes nothing to the game's seed, which would tell of the hidden queue. */
  readonly mistakeSeed: number;
}

/** Gets a question answered: at once, later or never. A newer question with the same `reply` replaces an older. */
export type Think = (question: Question, reply: (plan: Plan) => void) => void;

/** Little enough to run on the page. */
const GLANCE: SearchSettings = { weights: SWEEPER, depth: 2, nodes: 300 };
const COST_OF_A_LATE_TICK = 3;
const COST_OF_AN_UNSEEN_TUCK = 5000;
const COST_OF_A_PARTNERS_COLUMN = 50;
const COST_OF_BEING_IN_THE_WAY = 400;
/** Three presses a second. */
const BEGINNERS_HANDS: Hands = { tapTicks: 20, chords: false };

/** The same question always gets the same plan. */
export function answer(question: Question): Plan {
  const strength = strengthOf(question.strength);
  return decide(question, strength, strength);
}

/** A quick answer, for when the full one is late or has been spoilt. */
export function answerAtAGlance(question: Question): Plan {
  const strength = strengthOf(question.strength);
  return decide(question, strength, strength.nodes > GLANCE.nodes ? GLANCE : strength);
}

export const thinkInLine: Think = (question, reply) => reply(answer(question));

/** A good place that a beginner can reach and drop straight into, with no hold. `NO_PLACEMENT` if there is none. */
export function advise(observation: Observation): Placement {
  const plain = { ...observation, mayHold: false, rules: { ...observation.rules, hold: false } };
  const drops = [...findRoutes(plain, BEGINNERS_HANDS).keys()].filter((drop) => isStraightDrop(plain, drop));
  return search(plain, new Map(drops.map((drop) => [drop, 0])), GLANCE, 0).moves[0]?.placement ?? NO_PLACEMENT;
}

/** On a shared matrix it keeps to the half that it appears in, and out from under its partner, unless it gains enough. */
function intrusionOf({ partner, width, spawnOffset }: Observation, placement: Placement): number {
  if (partner === null) return 0;
  const columns = columnsOf(shapeIn(placement), columnIn(placement));
  const leftHalf = (1 << (width >> 1)) - 1;
  const theirs = columns & (spawnOffset < 0 ? ~leftHalf : leftHalf);
  return COST_OF_A_PARTNERS_COLUMN * countBits(theirs) + (theirs & partner.columns ? COST_OF_BEING_IN_THE_WAY : 0);
}

function decide({ observation, mistakeSeed }: Question, strength: Strength, settings: SearchSettings): Plan {
  const random = createRandom(mistakeSeed);
  const openings = new Map<Placement, number>();
  for (const [placement, route] of findRoutes(observation, strength)) {
    const lateness = COST_OF_A_LATE_TICK * Math.max(0, route.end - strength.paceTicks);
    const blindness = strength.tucks || isStraightDrop(observation, placement) ? 0 : COST_OF_AN_UNSEEN_TUCK;
    const costs = lateness + blindness + intrusionOf(observation, placement);
    openings.set(placement, nextBelow(random, strength.misjudgement + 1) - costs);
  }
  const plan = search(observation, openings, settings, Math.round((observation.speed * strength.tapTicks) / ROW));
  return nextBelow(random, 1000) < slipsAt(observation, strength)
    ? slip(observation, plan, [...openings.keys()], random)
    : plan;
}

/** Haste is the share of the room above the stack that a Tetrimino falls through at the strength's own pace. */
function slipsAt({ rows, speed }: Observation, { slips, slipsInHaste, paceTicks }: Strength): number {
  const room = Math.max(1, VISIBLE_ROWS - stackHeight(rows));
  return slips + slipsInHaste * Math.min(1, (speed * paceTicks) / (room * ROW));
}

function isStraightDrop({ rows, width }: Observation, placement: Placement): boolean {
  const shape = shapeIn(placement);
  const x = columnIn(placement) - shape.left;
  const y = VISIBLE_ROWS - shape.bottom;
  if (spinIn(placement) !== "none" || !fits(rows, shape, x, y, width)) return false;
  return VISIBLE_ROWS - dropDistance(rows, shape, x, y, width) === rowIn(placement);
}

/** The plan's first placement with one tap too many or too few. */
function slip(observation: Observation, plan: Plan, reachable: readonly Placement[], random: Random): Plan {
  const meant = plan.moves[0];
  if (meant === undefined) return plan;
  const beside = reachable.filter(
    (placement) =>
      shapeIn(placement) === shapeIn(meant.placement) &&
      Math.abs(columnIn(placement) - columnIn(meant.placement)) === 1 &&
      isStraightDrop(observation, placement),
  );
  if (beside.length === 0) return plan;
  return { ...plan, moves: [{ ...meant, placement: beside[nextBelow(random, beside.length)]! }] };
}
