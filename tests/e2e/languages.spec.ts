import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./cabinet.ts";

test("a French cabinet speaks Japanese to a player, and German once its operator says so", async ({ open }) => {
  const cabinet = await open({
    config: { cabinet: { language: "fr", secondLanguage: "ja" }, phrases: { fr: { "prompts.coin": "UN JETON !" } } },
  });
  const { page } = cabinet;
  const says = async (words) => {
    await expect.poll(() => cabinet.run(50).then(async () => (await cabinet.inspect()).text)).toContain(words);
  };
  const scripts = () => page.evaluate(() => performance.getEntries().filter(({ name }) => /\/(de|es)-.*js/.test(name)));
  expect((await cabinet.inspect()).text).toContain("PATIENTEZ");
  await cabinet.run(2500);
  await says("UN JETON !");
  await cabinet.press(0, "coin hold");
  await says("STARTを押してね");
  expect(await page.getAttribute("html", "lang")).toBe("ja");
  await cabinet.press(0, "start");
  await says("モードセレクト");
  expect(await cabinet.station()).toMatchObject({ screen: "select", mode: "marathon" });
  expect(await scripts()).toEqual([]);

  await page.keyboard.press("F2");
  await says("LANGUE / LANGUAGE");
  while ((await cabinet.inspect()).service.row !== "LANGUAGE") await cabinet.press(0, "down");
  await cabinet.press(0, "ccw down down ccw");
  await says("SPRACHE");
  await cabinet.run(500);
  await expect.poll(() => readFileSync(cabinet.host.configFile, "utf8")).toMatch(/"de"/);
});
