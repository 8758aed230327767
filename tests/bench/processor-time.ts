import type { Browser } from "@playwright/test";

/**
 * Gives a function that measures the processor time that a browser spends on some work, in milliseconds: in all its
 * processes, or only in the one where a software GPU paints and presents. Other programs disturb it less than a clock.
 */
export async function createProcessorClock(
  browser: Browser,
  counted: "all" | "GPU",
): Promise<(work: () => Promise<unknown>) => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  const read = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo
      .filter(({ type }) => counted === "all" || type === counted)
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return async (work) => {
    const before = await read();
    await work();
    return 1000 * ((await read()) - before);
  };
}
