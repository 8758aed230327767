import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { kindOf, replaySchema } from "../games/index.ts";
import { BOARD_REPLAYS_PATH, type BoardTable, replayFileName, SEAT_HEADER } from "../protocol/board.ts";
import type { ScoreRow } from "../protocol/books.ts";
import { membersOf } from "../protocol/score-lists.ts";
import { isShared } from "../scene/parts/modes.ts";
import { figureWords } from "../scene/parts/table-figures.ts";
import { type Watched, type WatchedState, watchedPlayers } from "../scene/spectator.ts";
import { formatClock, shownInitials } from "../ui/format.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { button, byId, element } from "./dom.ts";
import { MOST_SKIPPED_A_TICK } from "./live-games.ts";
import { RecordedMatch } from "./recorded-match.ts";
import { tableName } from "./tables.ts";

const SPEEDS = [1, 2, 4, 8];
/** A TV that has been left on the end of a replay goes back to its round. */
const LEFT_TICKS = 60 * TICKS_PER_SECOND;

interface Showing extends Watched {
  readonly recorded: RecordedMatch;
  state: WatchedState;
}

/** One score's game, over the rest of the page, with a way to save it. */
export class ReplayViewer {
  readonly frame = element("div", { class: "frame" });
  /** Null until it has been fetched. */
  showing: Showing | null = null;
  isOpen = true;
  readonly #root = byId("replay");
  readonly #slider = element("input", { type: "range", min: 0, value: 0, disabled: true });
  readonly #clock = element("output");
  readonly #opener = document.activeElement;
  #begin: (() => Showing) | null = null;
  #speed = 1;
  #skipTo = 0;
  #ticksOver = 0;
  #isLeaving = false;

  constructor(phrases: Phrases, table: BoardTable, row: ScoreRow) {
    const words = phrases.viewer;
    const url = `${BOARD_REPLAYS_PATH}${row.id}.json`;
    const notice = element("p", { class: "call", role: "status" }, words.loading);
    const save = element("a", { href: url, download: replayFileName(table.mode, row), hidden: true }, words.save);
    const close = button(words.close, { class: "close" }, () => this.#leave());
    const speed = button(phrases.options.times(1), { title: words.speed }, () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
      speed.textContent = phrases.options.times(this.#speed);
    });
    const figure = figureWords(phrases, { mode: table.mode, table: table.key, value: row.value });
    const title = element("h2", { id: "replay-title" }, shownInitials(row.initials), " ", element("span", {}, figure));
    const aside = element("p", { class: "aside" }, tableName(phrases, table));
    this.#slider.setAttribute("aria-label", words.position);
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
    this.frame.append(notice);
    this.#root.replaceChildren(
      element("header", {}, title, aside),
      this.frame,
      element("div", { class: "controls" }, this.#slider, this.#clock, speed, save, close),
    );
    this.#root.hidden = false;
    this.#root.onkeydown = ({ key }) => key !== "Escape" || this.#leave();
    byId("screen").inert = true;
    close.focus();
    // So that a phone's Back closes it, and does not leave the board.
    history.pushState(null, "");
    window.addEventListener("popstate", () => this.#close(), { once: true });
    this.#fetch(url, row).then(
      (seat) => {
        save.hidden = false;
        const match = this.showing?.match;
        if (match === undefined) return notice.replaceChildren(words.cannotShow);
        notice.remove();
        // A shared picture names its seats in its own way.
        if (isShared(match) && !kindOf(table.mode).team) aside.append(element("span", {}, phrases.players.name(seat)));
      },
      () => notice.replaceChildren(words.noReplay),
    );
  }

  /** Call it sixty times a second. */
  step(onTick: (game: Watched) => void): void {
    const { showing } = this;
    if (showing === null || showing.state === "over") {
      if (++this.#ticksOver === LEFT_TICKS && document.documentElement.classList.contains("tv")) this.#leave();
      return;
    }
    const { recorded } = showing;
    const skipped = Math.min(MOST_SKIPPED_A_TICK, this.#skipTo - recorded.played);
    if (skipped > 0) recorded.play(skipped);
    else recorded.play(this.#speed, () => onTick(showing));
    showing.state = recorded.played < this.#skipTo ? "seeking" : recorded.left === 0 ? "over" : "playing";
    const at = Math.max(recorded.played, this.#skipTo);
    this.#slider.valueAsNumber = at;
    this.#clock.value = formatClock(Math.floor(at / TICKS_PER_SECOND));
    this.frame.dataset.state = showing.state;
  }

  /** Gives the seat whose score it is. */
  async #fetch(url: string, { initials }: ScoreRow): Promise<number> {
    const answer = await fetch(url);
    if (!answer.ok) throw new Error(answer.statusText);
    const replay = replaySchema.parse(await answer.json());
    const seat = Number(answer.headers.get(SEAT_HEADER));
    const playback = kindOf(replay.mode).playback?.(replay, seat);
    if (playback === undefined) return seat;
    const members = membersOf(initials).map((member) => member.trim());
    const names = members.length > 1 ? members : playback.setup.seats.map((_, at) => (at === seat ? members[0]! : ""));
    const stations = playback.setup.seats.map(({ cpu }, at) => (cpu > 0 ? null : at));
    this.#begin = () => {
      const recorded = new RecordedMatch(playback);
      const { match } = recorded;
      return { recorded, match, players: watchedPlayers(match, stations), names, inDanger: [], state: "playing" };
    };
    this.#seek(0);
    Object.assign(this.#slider, { max: this.showing!.recorded.length, disabled: false });
    return seat;
  }

  /** A match cannot run backwards, so it starts again. */
  #seek(tick: number): void {
    if (this.showing === null || tick < this.showing.recorded.played) this.showing = this.#begin!();
    [this.#skipTo, this.#ticksOver] = [tick, 0];
  }

  /** Once only, or a second tap would go back from the board itself. */
  #leave(): void {
    if (!this.#isLeaving) history.back();
    this.#isLeaving = true;
  }

  #close(): void {
    this.isOpen = false;
    byId("screen").inert = false;
    this.#root.hidden = true;
    this.#root.replaceChildren();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }
}
