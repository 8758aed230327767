import type { Page } from "@playwright/test";
import { observe } from "../../src/bot/observation.ts";
import type { Question } from "../../src/bot/think.ts";
import { createGame } from "../../src/engine/game.ts";
import { WIDTH } from "../../src/engine/matrix.ts";
import { marathon } from "../../src/engine/modes/marathon.ts";
import { Tetrimino } from "../../src/engine/tetrimino.ts";
import { CPU_STRENGTHS } from "../../src/games/kind.ts";
import { TEAM_MODES } from "../../src/games/together/rules/modes.ts";

/**
 * Has the CPU's worker make its largest searches on each width of Matrix. It keeps those positions to use again, and
 * would otherwise grow by them whenever chance first brought on the strongest CPU.
 */
export async function fillSearchPool(page: Page): Promise<void> {
  const questions = [WIDTH, TEAM_MODES.together.width].flatMap((width): Question[] => {
    const seen = observe(createGame({ mode: marathon, seed: 1, width }));
    // The shorter the queue, the wider it searches. With a full hold box it sees all of it.
    const observations = seen.queue.map((_, last) => ({
      ...seen,
      held: Tetrimino.T,
      queue: seen.queue.slice(0, last + 1),
    }));
    return observations.map((observation) => ({ observation, strength: CPU_STRENGTHS, mistakeSeed: 0 }));
  });
  await page.workers()[0]!.evaluate((questions) => {
    // The page did not ask, so it must not hear the answers.
    const { postMessage } = self;
    self.postMessage = () => {};
    for (const data of questions) self.dispatchEvent(new MessageEvent("message", { data }));
    self.postMessage = postMessage;
  }, questions);
}
