import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import { expect, test } from "@playwright/test";
import Fastify from "fastify";
import { launchBrowser } from "../support/browser.ts";

test("from a folder of a static server, the page plays free on a keyboard and asks nothing of any other", async () => {
  const server = Fastify();
  await server.register(fastifyStatic, {
    root: fileURLToPath(new URL("../../dist/page", import.meta.url)),
    prefix: "/games/blocks/",
  });
  const folder = `${await server.listen({ host: "127.0.0.1", port: 0 })}/games/blocks/`;
  const browser = await launchBrowser("off");
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    const strays = [];
    page.on("request", (request) => request.url().startsWith(folder) || strays.push(request.url()));
    page.on("pageerror", (error) => strays.push(error.message));
    page.on("console", (message) => message.type() === "error" && strays.push(message.text()));
    await page.goto(folder);
    const shown = () => expect.poll(() => page.evaluate(() => window.stackade?.inspect()));
    await shown().toMatchObject({
      stations: [{ screen: "attract" }, {}],
      text: expect.arrayContaining(["FREE PLAY", "ENTER"]),
    });
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
    await shown().toMatchObject({ stations: [{ screen: "play", mode: "marathon" }, {}] });
    await expect
      .poll(async () => {
        await page.keyboard.press("Space");
        return page.evaluate(() => window.stackade.inspect().stations[0].score);
      })
      .toBeGreaterThan(0);
    expect(strays).toEqual([]);
  } finally {
    await browser.close();
    await server.close();
  }
});
