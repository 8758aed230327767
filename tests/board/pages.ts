import { type Browser, expect, type Locator, type Page } from "@playwright/test";

// The board in a browser, for any test that follows the cabinet on it.

export const SCREENS = {
  tv: { viewport: { width: 1920, height: 1080 } },
  uprightTv: { viewport: { width: 1080, height: 1920 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
} as const;

export interface OpenBoard {
  readonly page: Page;
  /** Uncaught errors, and whatever the page's policy refused. */
  readonly errors: string[];
}

/** `origin` is like `http://127.0.0.1:7440`. `prepare` comes before the page loads. */
export async function openBoard(
  browser: Browser,
  origin: string,
  screen: keyof typeof SCREENS,
  prepare?: (page: Page) => Promise<unknown>,
): Promise<OpenBoard> {
  const page = await browser.newPage(SCREENS[screen]);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // A host that is down is no error of the page's.
  page.on("console", (said) => said.type() === "error" && !said.text().includes("net::") && errors.push(said.text()));
  await prepare?.(page);
  await page.goto(`${origin}/board`);
  await expect(page.locator("body")).toHaveAttribute("data-feed", /./);
  return { page, errors };
}

/** Waits until the board has played a game to just where the cabinet's `inspect()` has these seats, as in a pause. */
export async function expectToFollow(
  page: Page,
  seats: readonly { gameTick?: unknown; hash?: unknown }[],
): Promise<Locator> {
  const game = page.locator(`[data-game][data-hashes="${seats.map(({ hash }) => hash).join(" ")}"]`);
  await expect(game).toHaveAttribute("data-tick", String(seats[0]!.gameTick));
  return game;
}

/** Text that is cut off, off the screen, over other text or too small, as far as it is shown now. */
export function flawsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.documentElement;
    const isTv = root.classList.contains("tv");
    const flaws = root.scrollWidth > innerWidth || (isTv && root.scrollHeight > innerHeight) ? ["it scrolls"] : [];
    const drawn: [string, DOMRect][] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [words, parent] = [texts.currentNode.textContent!.trim(), texts.currentNode.parentElement!];
      if (words === "" || !parent.checkVisibility({ visibilityProperty: true }) || parent.closest("#topics, .note"))
        continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const size = Number.parseFloat(getComputedStyle(parent).fontSize);
      // An upright TV has up to eight rounds abreast, whose headings must be smaller to fit.
      const share = innerHeight > innerWidth && parent.matches(".round h3") ? 0.022 : 0.032;
      if (size < (isTv ? share * Math.min(innerWidth, innerHeight) : 13)) flaws.push(`${words} is too small`);
      for (const line of range.getClientRects()) {
        // As high as its capitals.
        const box = new DOMRect(line.x, line.y + line.height / 2 - 0.4 * size, line.width, 0.7 * size);
        for (let holder = parent; holder !== document.body; holder = holder.parentElement!) {
          const { overflowX } = getComputedStyle(holder);
          if (overflowX === "auto") break;
          const { left, right, top, bottom } = holder.getBoundingClientRect();
          const isInside =
            box.left >= left - 1 && box.right <= right + 1 && box.top >= top - 1 && box.bottom <= bottom + 1;
          if (!isInside && (overflowX === "hidden" || holder.matches("main, .tree"))) flaws.push(`${words} is cut off`);
        }
        const under = drawn.find(
          ([, other]) =>
            box.left < other.right - 1 &&
            other.left < box.right - 1 &&
            box.top < other.bottom &&
            other.top < box.bottom,
        );
        if (under !== undefined) flaws.push(`${words} is over ${under[0]}`);
        drawn.push([words, box]);
      }
    }
    return [...new Set(flaws)];
  });
}
