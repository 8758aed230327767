import type { AttractPage } from "../../config/sections/attract.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { ScoreTable } from "../../protocol/books.ts";
import { currentTables } from "../scores.ts";
import type { Attract, Cabinet, Slide } from "../state.ts";
import { captionFor, championDemo, howToDemo, isSolo, soloDemo, stepDemo, towerDemo, versusDemo } from "./demos.ts";

/** How long a demo that has ended stays up. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;
/** How long a caption stays, so that it can be read. */
const CAPTION_TICKS = 80;

type Content = Partial<Pick<Attract, "demo" | "table" | "slide">>;

function slidesOf({ config: { attract }, badPictures }: Cabinet): Slide[] {
  return [
    ...attract.messages.filter((message) => message.trim() !== "").map((message) => ({ message })),
    ...attract.slides.filter((image) => !badPictures.has(image)).map((image) => ({ image })),
  ];
}

function tablesWithScores(cabinet: Cabinet): ScoreTable[] {
  return currentTables(cabinet).filter(
    ({ key, event, allTime }) => allTime.length > 0 || (event === null && cabinet.venueTables.get(key)?.length),
  );
}

function ticksFor(cabinet: Cabinet, page: AttractPage): number {
  return cabinet.config.attract.seconds[page] * TICKS_PER_SECOND;
}

function championContent(cabinet: Cabinet, loops: number): Content | null {
  const tables = currentTables(cabinet).filter(({ champion }) => isSolo(champion));
  const table = tables[loops % tables.length];
  if (table === undefined || !isSolo(table.champion)) return null;
  return { table, demo: championDemo(cabinet, table.champion, ticksFor(cabinet, "champion") - LINGER_TICKS) };
}

/** What a page shows as its item of that number, or null once it has no more. */
function contentOf(cabinet: Cabinet, page: AttractPage, item: number, loops: number): Content | null {
  if (page === "scores") {
    const table = tablesWithScores(cabinet)[item];
    return table ? { table } : null;
  }
  if (page === "slides") {
    const slide = slidesOf(cabinet)[item];
    return slide ? { slide } : null;
  }
  if (item > 0) return null;
  const { offered } = cabinet.config.modes;
  switch (page) {
    case "title":
      return {};
    case "demo":
      return { demo: soloDemo(cabinet, loops) };
    case "howto":
      return { demo: howToDemo(cabinet) };
    case "versus":
      return offered.includes(page) ? { demo: versusDemo(cabinet) } : null;
    case "tower":
      return offered.includes(page) ? { demo: towerDemo(cabinet) } : null;
    case "champion":
      return championContent(cabinet, loops);
  }
}

/** The first page with something to show from a place in the loop on, or the title if none has. */
function pageFrom(cabinet: Cabinet, from: Pick<Attract, "step" | "item" | "loops">): Attract {
  const { order } = cabinet.config.attract;
  let { step, item, loops } = from;
  let page: AttractPage = "title";
  let content: Content | null = null;
  for (let tries = 0; tries <= order.length && content === null; tries++) {
    if (tries > 0) [step, item] = [step + 1, 0];
    if (step >= order.length) [step, loops] = [0, loops + 1];
    content = contentOf(cabinet, order[step]!, item, loops);
    if (content !== null) page = order[step]!;
  }
  const { tick: since } = cabinet;
  const blank = { demo: null, table: null, slide: null, caption: "", captionSince: -Infinity };
  return { page, step, item, loops, since, ticksLeft: ticksFor(cabinet, page), ...blank, ...content };
}

export function turnAttractPage(cabinet: Cabinet): void {
  const { attract } = cabinet;
  cabinet.attract = pageFrom(
    cabinet,
    attract === null ? { step: 0, item: 0, loops: 0 } : { ...attract, item: attract.item + 1 },
  );
}

export function stepAttract(cabinet: Cabinet): void {
  const { attract } = cabinet;
  if (attract === null || --attract.ticksLeft <= 0) {
    turnAttractPage(cabinet);
    return;
  }
  const { demo, slide } = attract;
  if (slide !== null && "image" in slide && cabinet.badPictures.has(slide.image)) {
    // It has left the list, so the next slide now has its number.
    cabinet.attract = pageFrom(cabinet, attract);
  }
  if (demo === null) return;
  if (demo.match.result() !== null) {
    attract.ticksLeft = Math.min(attract.ticksLeft, LINGER_TICKS);
    return;
  }
  stepDemo(cabinet, demo);
  if (attract.page !== "howto" || cabinet.tick - attract.captionSince < CAPTION_TICKS) return;
  const caption = captionFor(demo);
  if (caption === "" || caption === attract.caption) return;
  attract.caption = caption;
  attract.captionSince = cabinet.tick;
}
