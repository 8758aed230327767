import { Button } from "../../engine/buttons.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import type { Match, MatchResult, Standing } from "../kind.ts";
import { towerStanding } from "./replay.ts";
import { TowerCue } from "./rules/cues.ts";
import * as rules from "./rules/game.ts";
import { createHand, type Hand, press, runOutOfTime } from "./rules/hand.ts";
import { createPresses, type Presses, readPresses } from "./rules/presses.ts";
import { cuesOf, playReportedRound, type Report } from "./rules/report.ts";
import { createTower, formatTower, fullRow, typeAt } from "./rules/tower.ts";
import type { TowerReplay, TowerSetup } from "./schemas.ts";

export const GUIDE_PAGES = 7;
const FIRST_RELEASE_GUIDE_PAGES = 4;
/** However its pages are turned, the guide ends by this tick. */
export const LONGEST_GUIDE_TICKS = 90 * TICKS_PER_SECOND;
/** A game passes through so many stages. An advanced one begins where a basic one ends. */
const STAGES_A_GAME = 3;
export const HURRY_SECONDS = 4;
/** How long the phases last, in ticks. `news` is a reveal with a claim or a seat out of room, and `chosenPage` one turned to by hand. */
export const TOWER_TICKS = {
  guidePage: 330,
  chosenPage: 900,
  ends: 600,
  drop: 8,
  reveal: 30,
  news: 110,
  row: 12,
  card: 45,
  won: 150,
};

/** A round is `turn`, `drop` and `reveal`; `count` comes once for each step of the final count. */
export type TowerPhase = "guide" | "ends" | "turn" | "drop" | "reveal" | "count" | "won" | "over";

/** A seat as the match sees it. */
export interface Chair {
  flipped: boolean;
  /** The phase is not waiting for this seat. */
  ready: boolean;
  /** This round's turn; null for a seat that has none. */
  hand: Hand | null;
  /** Set for the reveal. */
  report: Report | null;
  /** Its points so far in the final count. */
  counted: number;
  cues: number;
  readonly presses: Presses;
  readonly turns: rules.Turn[];
}

/** Tower in real time: its rules, with sticks and timers. */
export class TowerMatch implements Match {
  readonly setup: TowerSetup;
  readonly game: rules.TowerGame;
  readonly chairs: readonly Chair[];
  tick = 0;
  phase: TowerPhase = "guide";
  /** The phase's whole length, and what is left of it. */
  phaseTicks = 0;
  ticksLeft = 0;
  guidePage = 0;
  /** The step of the final count that was added last. */
  countStep = -1;
  #result: MatchResult | null = null;

  constructor(setup: TowerSetup) {
    const { seed, seats, advanced, guide } = setup;
    const { turnSeconds: _, ...figures } = setup.tower;
    const achievements = advanced ? rules.drawAchievements(seed, figures.layout) : rules.BASIC_ACHIEVEMENTS;
    this.setup = setup;
    this.game = rules.createTowerGame({ seed, figures, flipped: seats.map(() => false), achievements });
    this.chairs = seats.map(({ cpu }) => ({
      flipped: false,
      ready: cpu > 0,
      hand: null,
      report: null,
      counted: 0,
      cues: 0,
      presses: createPresses(),
      turns: [],
    }));
    if (guide) this.#showPage(0, TOWER_TICKS.guidePage);
    else this.#beginEnds();
  }

  /** Whether the phase waits for the seats, up to its timer. */
  get waiting(): boolean {
    return this.phase === "guide" || this.phase === "ends" || this.phase === "turn";
  }

  get guidePages(): number {
    return this.setup.guide === true ? FIRST_RELEASE_GUIDE_PAGES : GUIDE_PAGES;
  }

  get stage(): number {
    const last = STAGES_A_GAME - 1;
    const reached = Math.min(last, Math.floor((STAGES_A_GAME * this.game.rounds) / this.game.deck.length));
    return reached + (this.setup.advanced ? last : 0);
  }

  step(buttons: readonly number[]): void {
    for (const chair of this.chairs) chair.cues = 0;
    if (this.phase === "over") return;
    this.tick++;
    this.ticksLeft--;
    let allReady = this.waiting;
    for (let seat = 0; seat < this.chairs.length; seat++) {
      const chair = this.chairs[seat]!;
      const pressed = readPresses(chair.presses, buttons[seat] ?? 0, this.phase === "turn");
      if (!chair.ready) this.#act(chair, seat, pressed);
      allReady &&= chair.ready;
    }
    if (!allReady && this.ticksLeft > 0) return;
    const readsOn = this.phase === "guide" && !allReady && this.tick < LONGEST_GUIDE_TICKS;
    if (readsOn && this.guidePage < this.guidePages - 1) this.#showPage(this.guidePage + 1, TOWER_TICKS.guidePage);
    else this.#advance();
  }

  cues(seat: number): number {
    return this.chairs[seat]!.cues;
  }

  gameAt(): null {
    return null;
  }

  isOut(seat: number): boolean {
    return this.game.seats[seat]!.out;
  }

  result(): MatchResult | null {
    return this.#result;
  }

  replay(): TowerReplay {
    const { figures, cards } = this.game;
    return {
      format: 1,
      revision: this.setup.revision,
      mode: "tower",
      seed: this.setup.seed,
      figures: { ...figures, layout: [...figures.layout], levelPoints: [...figures.levelPoints] },
      start: { achievements: cards.map(({ id }) => id) },
      players: this.chairs.map(({ flipped, turns }) => ({
        flipped,
        turns: turns.map((turn) => (turn === "hold" ? turn : { ...turn, minos: [...turn.minos] })),
      })),
    };
  }

  standing(seat: number): Standing | null {
    return towerStanding(this.replay(), this.game, seat);
  }

  /** What a player at the tabletop can see. */
  inspect(own: number): Record<string, unknown> {
    const { game, chairs, phase } = this;
    const seats = game.seats.map((seat, index) => {
      const { flipped, ready, hand } = chairs[index]!;
      const { minos, held, out, claims } = seat;
      const aim = hand && {
        rotation: hand.rotation,
        column: hand.column,
        minoColumn: hand.minoColumn,
        minos: [...hand.minos],
        askingHold: hand.askingHold,
      };
      const tower = formatTower(seat.tower);
      return {
        ...rules.scoreOf(game, seat),
        tower,
        flipped,
        ready,
        aim,
        minos,
        hold: LETTERS[held ?? -1] ?? null,
        out,
        claims: { ...claims },
      };
    });
    const dealt = phase !== "guide" && phase !== "ends";
    const [card = null, next = null] = dealt ? game.deck.slice(game.rounds).map((type) => LETTERS[type]) : [];
    const achievements = game.cards.map(({ id }) => id);
    const { score, rows: lines } = seats[own]!;
    const pieces = game.seats[own]!.tower.landed.filter(({ cells }) => cells.length > 1).length;
    return { score, lines, pieces, table: { phase, rounds: game.rounds, card, next, achievements, seats } };
  }

  #act(chair: Chair, seat: number, pressed: number): void {
    if (chair.hand !== null) {
      chair.cues = press(chair.hand, pressed);
      chair.ready = chair.hand.turn !== null;
    } else if (pressed & Button.hard) {
      chair.cues = TowerCue.commit;
      chair.ready = true;
    } else if (this.phase === "guide") {
      if (this.setup.guide === "by-hand") this.#turnPage(chair, pressed);
    } else if (pressed !== 0) {
      chair.cues = TowerCue.rotate;
      chair.flipped = !chair.flipped;
      this.game.seats[seat]!.tower = createTower(this.game.figures.layout, chair.flipped);
    }
    const seconds = this.ticksLeft / TICKS_PER_SECOND;
    const late = this.phase !== "guide" && Number.isInteger(seconds) && seconds > 0 && seconds <= HURRY_SECONDS;
    if (late && !chair.ready) chair.cues |= TowerCue.hurry;
  }

  /** Turning past the last page says that this seat is ready. */
  #turnPage(chair: Chair, pressed: number): void {
    const page = this.guidePage + (pressed & Button.right ? 1 : pressed & Button.left ? -1 : 0);
    if (page === this.guidePage || page < 0) return;
    chair.ready = page === GUIDE_PAGES;
    chair.cues = chair.ready ? TowerCue.commit : TowerCue.aim;
    if (!chair.ready) this.#showPage(page, TOWER_TICKS.chosenPage);
  }

  #showPage(page: number, ticks: number): void {
    this.guidePage = page;
    this.#begin("guide", Math.min(ticks, LONGEST_GUIDE_TICKS - this.tick));
  }

  #advance(): void {
    if (this.phase === "guide") this.#beginEnds();
    else if (this.phase === "turn") this.#beginDrop();
    else if (this.phase === "drop") this.#beginReveal();
    else if (this.phase === "won") {
      this.phase = "over";
      this.#result = { winners: rules.towerWinners(this.game) };
    } else if (rules.isTowerOver(this.game)) this.#countOn();
    else this.#beginTurn();
  }

  #begin(phase: TowerPhase, ticks: number): void {
    this.phase = phase;
    this.phaseTicks = ticks;
    this.ticksLeft = ticks;
  }

  #beginEnds(): void {
    for (const chair of this.chairs) chair.ready = false;
    this.#begin("ends", TOWER_TICKS.ends);
  }

  #beginTurn(): void {
    const { game } = this;
    this.chairs.forEach((chair, index) => {
      const seat = game.seats[index]!;
      chair.hand = rules.hasTurn(game, seat) ? createHand(seat, game.deck[game.rounds]!) : null;
      chair.ready = chair.hand === null;
      chair.report = null;
    });
    this.chairs[0]!.cues |= TowerCue.card;
    this.#begin("turn", this.setup.tower.turnSeconds * TICKS_PER_SECOND);
  }

  #beginDrop(): void {
    for (const chair of this.chairs) {
      if (!chair.ready) runOutOfTime(chair.hand!);
      chair.ready = true;
    }
    this.#begin("drop", TOWER_TICKS.drop);
  }

  #beginReveal(): void {
    const turns = this.chairs.map(({ hand }) => hand?.turn ?? null);
    const reports = playReportedRound(this.game, turns);
    this.chairs.forEach((chair, seat) => {
      if (turns[seat]) chair.turns.push(turns[seat]);
      chair.hand = null;
      chair.report = reports[seat]!;
      chair.cues |= cuesOf(chair.report);
    });
    const news = reports.some(({ move, claims }) => move === "out" || move === "forced-hold" || claims.length > 0);
    this.#begin("reveal", news ? TOWER_TICKS.news : TOWER_TICKS.reveal);
  }

  #countOn(): void {
    const { game } = this;
    if (++this.countStep === countSteps(game)) {
      this.#begin("won", TOWER_TICKS.won);
      return;
    }
    this.chairs.forEach((chair, seat) => {
      const points = pointsAtStep(game, game.seats[seat]!, this.countStep);
      chair.report = null;
      chair.counted += points;
      if (points > 0) chair.cues |= TowerCue.count;
    });
    this.#begin("count", this.countStep < game.figures.layout.length ? TOWER_TICKS.row : TOWER_TICKS.card);
  }
}

/** The final count takes a step for each row, from the floor up, and then one for each achievement. */
function countSteps(game: rules.TowerGame): number {
  return game.figures.layout.length + game.cards.length;
}

/** What one step of the count adds to a seat's score. */
function pointsAtStep({ figures, cards }: rules.TowerGame, { tower, claims }: rules.TowerSeat, step: number): number {
  if (step >= tower.height) return claims[cards[step - tower.height]!.id] ?? 0;
  let points = tower.rows[step] === fullRow(tower) ? figures.rowPoints : 0;
  for (let x = 0; x < tower.width; x++) {
    if (tower.icons[step * tower.width + x] === LETTERS[typeAt(tower, x, step)]) points += figures.bonusPoints;
  }
  return points;
}
