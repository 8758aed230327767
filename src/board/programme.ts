import type { BoardEvent, PastEvent, Standings } from "../protocol/board.ts";
import { scrollTrees } from "./bracket.ts";
import { button, byId, element } from "./dom.ts";
import type { TableTools } from "./tables.ts";
import { fetchPast, pastLabel, pastTopic, type Topic, topicsOf } from "./topics.ts";

/** A TV's round of pages, or of cards. */
function roundOf(topics: readonly Topic[], part: "pages" | "cards"): HTMLElement[] {
  const leading = topics.flatMap((topic) => (topic.leads ? topic[part] : []));
  const others = topics.filter((topic) => !topic.leads && topic[part].length > 0);
  return others.length === 0 ? leading : others.flatMap((topic) => [...leading, ...topic[part]]);
}

/** Decides what is on the screen. A TV goes round by itself until somebody picks a topic, as on a phone they must. */
export class Programme {
  isTv = false;
  /** Somebody has lately touched a TV's mouse or remote. */
  isAttended = false;
  #isLive = false;
  #made: { tools: TableTools; standings: Standings; url: string | null } | null = null;
  #topics: Topic[] = [];
  /** A TV shows one past event in each round, and the next in the next. */
  #past: BoardEvent | null = null;
  #pastTurn = 0;
  #picked: string | null = null;
  #turn = 0;
  /** The page came up between two turns, so it sits the next one out. */
  #isFresh = false;

  get isPicked(): boolean {
    return this.#picked !== null;
  }

  update(tools: TableTools, standings: Standings, url: string | null): void {
    const before = this.#made?.standings;
    this.#made = { tools, standings, url };
    if (!standings.past.some(({ id }) => id === this.#past?.id)) this.#past = null;
    // News of the tournament is shown at once.
    if (JSON.stringify(before?.tournament) !== JSON.stringify(standings.tournament)) this.#startRound();
    this.#build();
    if (this.#past === null && this.isTv && !this.isPicked) void this.#loadNextPast();
  }

  setLive(isLive: boolean): void {
    if (isLive !== this.#isLive && !this.isPicked) this.#startRound();
    this.#isLive = isLive;
    this.show();
  }

  /** Null goes back to the round. */
  pick(id: string | null): void {
    if (id !== this.#picked) this.#startRound();
    this.#picked = id;
    this.show();
  }

  /** Turns a TV's page. */
  turn(): void {
    const isFresh = this.#isFresh;
    this.#isFresh = false;
    if (!this.isTv || isFresh) return;
    if (++this.#turn >= this.#round().length) {
      this.#turn = 0;
      if (!this.isPicked) void this.#loadNextPast();
    }
    this.show();
  }

  show(): void {
    const round = this.#round();
    const shown = this.isTv ? [round[this.#turn % round.length]] : round;
    const topic = this.isTv && !this.isPicked ? undefined : this.#topic();
    for (const { pages, cards } of this.#topics)
      for (const part of [...pages, ...cards]) part.hidden = !shown.includes(part);
    byId("live").hidden = !this.#isLive || (this.isTv && this.isPicked);
    byId("pages").hidden = this.#showsCards();
    byId("cards").hidden = !this.#showsCards() || round.length === 0;
    byId("topics").hidden = this.isTv && !this.isAttended;
    for (const each of byId("topics").querySelectorAll("button"))
      each.setAttribute("aria-pressed", String(each.value === (topic?.id ?? "")));
    const past = byId("topics").querySelector("select");
    if (past !== null) past.value = topic?.id.startsWith("past:") ? topic.id : "";
  }

  #startRound(): void {
    [this.#turn, this.#isFresh] = [0, true];
  }

  #showsCards(): boolean {
    return this.isTv && this.#isLive && !this.isPicked;
  }

  #topic(): Topic | undefined {
    const topics = this.#topics;
    return topics.find(({ id }) => id === this.#picked) ?? topics[0];
  }

  #round(): readonly HTMLElement[] {
    if (!this.isTv || this.isPicked) return this.#topic()?.pages ?? [];
    // Beside its own match, a tournament keeps the column.
    const [first] = this.#topics;
    if (this.#showsCards() && first?.id === "tournament" && first.leads && first.cards.length > 0) return first.cards;
    return roundOf(this.#topics, this.#showsCards() ? "cards" : "pages");
  }

  async #loadNextPast(): Promise<void> {
    const past = this.#made?.standings.past ?? [];
    if (past.length > 0) await this.#loadPast(past[this.#pastTurn++ % past.length]!);
  }

  async #loadPast(event: PastEvent): Promise<void> {
    if (event.id === this.#past?.id) return;
    this.#past = (await fetchPast(event)) ?? this.#past;
    this.#build();
  }

  #pastPicker(tools: TableTools, past: readonly PastEvent[]): HTMLElement {
    const title = tools.phrases.viewer.past;
    const options = past.map((event) => element("option", { value: `past:${event.id}` }, pastLabel(tools, event)));
    const picker = element(
      "select",
      { "aria-label": title },
      element("option", { value: "", hidden: true }, title),
      ...options,
    );
    picker.addEventListener("change", async () => {
      const { value, selectedIndex } = picker;
      await this.#loadPast(past[selectedIndex - 1]!);
      this.pick(value);
    });
    return picker;
  }

  #build(): void {
    const { tools, standings, url } = this.#made!;
    const present = topicsOf(tools, standings, url);
    this.#topics = this.#past === null ? present : [...present, pastTopic(tools, this.#past)];
    const choices = [
      button(tools.phrases.viewer.everything, { value: "", class: "everything" }, () => this.pick(null)),
      ...(standings.past.length > 0 ? [this.#pastPicker(tools, standings.past)] : []),
      ...present.map(({ id, label }) => button(label, { value: id }, () => this.pick(id))),
    ];
    const nav = byId("topics");
    // Or a new score would move the list under a finger, or close it.
    if (nav.textContent !== choices.map(({ textContent }) => textContent).join("")) nav.replaceChildren(...choices);
    const scrolled = [...byId("pages").querySelectorAll(".tree")].map(({ scrollLeft }) => scrollLeft);
    byId("pages").replaceChildren(...this.#topics.flatMap(({ pages }) => pages));
    byId("cards").replaceChildren(...this.#topics.flatMap(({ cards }) => cards));
    this.show();
    if (!this.isTv) scrollTrees(byId("pages"), scrolled);
  }
}
