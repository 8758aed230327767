import { offeredModes } from "../../config/house-rules.ts";
import type { AttractPage } from "../../config/sections/attract.ts";
import { ATTRACT_PAGES } from "../../config/sections/attract.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf, MODE_IDS } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import type { ScoreTable } from "../../protocol/books.ts";
import { MOST_VIDEO_SECONDS } from "../../protocol/slides.ts";
import { STAGES } from "../../ui/stages.ts";
import type { Context } from "../context.ts";
import { fault } from "../context.ts";
import type { Scores } from "../scores.ts";
import { currentTables } from "../scores.ts";
import type { Demo } from "./demos.ts";
import { captionFor, championDemo, cpuDemo, howToDemo, stepDemo } from "./demos.ts";
import { createRehearsal, performanceOf, type Rehearsal, stepRehearsal } from "./rehearsal.ts";

/** How long a demo that has ended stays up. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;
/** How long a caption stays, so that it can be read. */
const CAPTION_TICKS = 80;

export type Slide = { readonly message: string } | { readonly image: string };

/** The page of the attract loop that is on the screen. */
export interface Showing {
  page: AttractPage;
  /** The page's place in `attract.order`, and which of its tables or slides is showing. */
  step: number;
  item: number;
  /** Times round the loop. */
  loops: number;
  /** Each page is set in the next of the stages. */
  stage: number;
  /** The cabinet's tick when the page began. */
  since: number;
  ticksLeft: number;
  demo: Demo | null;
  /** On the `scores` and `champion` pages. */
  table: ScoreTable | null;
  slide: Slide | null;
  /** The operator's file that the next slide shows, so that it can be loaded in time. */
  nextImage: string | null;
  /** On the `howto` page: what the demo is showing. */
  caption: string;
  captionSince: number;
}

/** The part of the cabinet that fills the screen while every station is idle. */
export interface Attract {
  readonly context: Context;
  readonly scores: Scores;
  /** Null while anyone is at the cabinet. */
  showing: Showing | null;
  /** Of the next demo in the loop. It waits while anyone is at the cabinet. */
  rehearsal: Rehearsal | null;
  /** The operator's images that turned out missing or broken. */
  readonly badPictures: Set<string>;
  /** How long each of the operator's videos has turned out to be. */
  readonly videoSeconds: Map<string, number>;
}

type Content = Partial<Pick<Showing, "demo" | "table" | "slide">>;

export function createAttract(context: Context, scores: Scores): Attract {
  return { context, scores, showing: null, rehearsal: null, badPictures: new Set(), videoSeconds: new Map() };
}

function slidesOf({ context, badPictures }: Attract): Slide[] {
  const { messages, slides } = context.config.attract;
  return [
    ...messages.filter((message) => message.trim() !== "").map((message) => ({ message })),
    ...slides.filter((image) => !badPictures.has(image)).map((image) => ({ image })),
  ];
}

function tablesWithScores(scores: Scores): ScoreTable[] {
  return currentTables(scores).filter(
    ({ key, event, allTime }) => allTime.length > 0 || (event === null && scores.venueTables.get(key)?.length),
  );
}

function ticksFor({ config }: Context, page: AttractPage): number {
  return config.attract.seconds[page] * TICKS_PER_SECOND;
}

function championContent({ context, scores }: Attract, loops: number): Content | null {
  const tables = currentTables(scores).filter(
    ({ champion }) => champion !== null && kindOf(champion.mode).showsBestGame,
  );
  const table = tables[loops % tables.length];
  if (table === undefined) return null;
  return { table, demo: championDemo(table.champion!, ticksFor(context, "champion") - LINGER_TICKS) };
}

/** A kind that the config has no page for takes its turn on the `demo` page. */
function pageOf(mode: ModeId): AttractPage {
  return ATTRACT_PAGES.find((page) => page === kindOf(mode).id) ?? "demo";
}

/** A different mode each time round the loop. Undefined for a page that is no demo, or whose games are not offered. */
function demoMode({ config }: Context, page: AttractPage, loops: number): ModeId | undefined {
  const modes = offeredModes(config).filter((mode) => pageOf(mode) === page);
  return modes[loops % modes.length] ?? (page === "demo" ? MODE_IDS[0] : undefined);
}

function rehearsalOf({ context, rehearsal }: Attract, mode: ModeId): Rehearsal | null {
  return rehearsal?.config === context.config && rehearsal.demo.match.setup.mode === mode ? rehearsal : null;
}

function demoContent(attract: Attract, page: AttractPage, loops: number): Content | null {
  const mode = demoMode(attract.context, page, loops);
  if (mode === undefined) return null;
  const rehearsal = rehearsalOf(attract, mode);
  attract.rehearsal = null;
  return { demo: rehearsal === null ? cpuDemo(attract.context, mode) : performanceOf(rehearsal) };
}

function rehearseNextDemo(attract: Attract, { step, loops }: Showing): void {
  const { context } = attract;
  const { order } = context.config.attract;
  let mode: ModeId | undefined;
  for (let next = step + 1; next <= step + order.length && mode === undefined; next++)
    mode = demoMode(context, order[next % order.length]!, loops + Math.floor(next / order.length));
  attract.rehearsal = mode === undefined ? null : (rehearsalOf(attract, mode) ?? createRehearsal(context, mode));
}

/** The file of the next slide, if that comes next. */
function nextImageOf(attract: Attract, page: AttractPage, step: number, item: number): string | null {
  const { order } = attract.context.config.attract;
  const slides = slidesOf(attract);
  const next = (page === "slides" && slides[item + 1]) || (order[(step + 1) % order.length] === "slides" && slides[0]);
  return next && "image" in next ? next.image : null;
}

/** What a page shows as its item of that number, or null once it has no more. */
function contentOf(attract: Attract, page: AttractPage, item: number, loops: number): Content | null {
  if (page === "scores") {
    const table = tablesWithScores(attract.scores)[item];
    return table ? { table } : null;
  }
  if (page === "slides") {
    const slide = slidesOf(attract)[item];
    return slide ? { slide } : null;
  }
  if (item > 0) return null;
  if (page === "title") return {};
  if (page === "howto") return { demo: howToDemo(attract.context) };
  return page === "champion" ? championContent(attract, loops) : demoContent(attract, page, loops);
}

/** The first page with something to show from a place in the loop on, or the title if none has. */
function pageFrom(attract: Attract, from: Pick<Showing, "step" | "item" | "loops" | "stage">): Showing {
  const { context } = attract;
  const { order } = context.config.attract;
  let { step, item, loops } = from;
  let page: AttractPage = "title";
  let content: Content | null = null;
  for (let tries = 0; tries <= order.length && content === null; tries++) {
    if (tries > 0) [step, item] = [step + 1, 0];
    if (step >= order.length) [step, loops] = [0, loops + 1];
    content = contentOf(attract, order[step]!, item, loops);
    if (content !== null) page = order[step]!;
  }
  const blank = { demo: null, table: null, slide: null, caption: "", captionSince: -Infinity };
  // Each loop skips a stage, so that a page is not always set in the same one.
  const stage = (from.stage + (item === 0 ? 1 : 0) + loops - from.loops) % STAGES.length;
  const timing = { since: context.tick, ticksLeft: ticksFor(context, page) };
  const nextImage = nextImageOf(attract, page, step, item);
  return { page, step, item, loops, stage, nextImage, ...timing, ...blank, ...content };
}

function turnPage(attract: Attract): void {
  const { showing } = attract;
  const from = showing === null ? { step: 0, item: 0, loops: 0, stage: -1 } : { ...showing, item: showing.item + 1 };
  attract.showing = pageFrom(attract, from);
  rehearseNextDemo(attract, attract.showing);
}

function stepPage(attract: Attract, showing: Showing): void {
  const { context } = attract;
  const { demo, slide } = showing;
  if (slide !== null && "image" in slide && attract.badPictures.has(slide.image)) {
    // It has left the list, so the next slide now has its number.
    attract.showing = pageFrom(attract, showing);
  }
  const seconds = slide !== null && "image" in slide ? attract.videoSeconds.get(slide.image) : undefined;
  if (seconds !== undefined && !context.config.display.reducedMotion) {
    const whole = Math.floor(Math.min(seconds, MOST_VIDEO_SECONDS) * TICKS_PER_SECOND);
    showing.ticksLeft = Math.max(showing.ticksLeft, showing.since + whole - context.tick);
  }
  if (demo === null) return;
  if (demo.match.result() !== null) {
    showing.ticksLeft = Math.min(showing.ticksLeft, LINGER_TICKS);
    return;
  }
  stepDemo(context, demo);
  if (showing.page !== "howto" || context.tick - showing.captionSince < CAPTION_TICKS) return;
  const caption = captionFor(demo, context.phrases);
  if (caption === "" || caption === showing.caption) return;
  showing.caption = caption;
  showing.captionSince = context.tick;
}

/** An error ends only the page that it came from. */
export function stepAttract(attract: Attract): void {
  const { showing } = attract;
  try {
    if (showing === null || --showing.ticksLeft <= 0) turnPage(attract);
    else {
      stepPage(attract, showing);
      if (attract.rehearsal !== null) stepRehearsal(attract.rehearsal);
    }
  } catch (error) {
    attract.rehearsal = null;
    fault(attract.context, "screen-error", `attract: ${error}`);
    turnPage(attract);
  }
}
