import type { Browser } from "@playwright/test";

/**
 * Gives a function that measures the processor time that a whole browser spends on some work, in milliseconds. A software
 * GPU paints on the processor, so this counts painting, and other programs on the machine hardly disturb it.
 */
export async function createProcessorClock(
  browser: Browser,
): Promise<(work: () => Promise<unknown>) => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  const read = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return async (work) => {
    const before = await read();
    await work();
    return 1000 * ((await read()) - before);
  };
}
