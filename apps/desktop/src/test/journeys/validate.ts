import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packMod } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { sampleMods } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { validate } from "@modmend/toolkit";
import { expect, test } from "vitest";
import { buildValidatePage } from "../../../scripts/build-pages.mjs";
import { button, drop, inspect, openPage, shows } from "../browser.js";
import { buildFolder } from "../built.js";
import { sampleGame, serveGame } from "../sample.js";

const paperArcher = () => packMod(sampleMods()[5]);
let built;

/** The static page, with every request that it makes once it has loaded. */
async function openStaticPage() {
  const folder = buildFolder("validate");
  built ??= buildValidatePage(folder);
  await built;
  const page = await openPage(pathToFileURL(join(folder, "index.html")).href);
  await shows(page, "Drop a mod here");
  await page.evaluate(() => document.fonts.ready);
  const requests = [];
  page.context().on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  return { page, requests };
}

async function savedReport(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as JSON").click()]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

export function validateJourneys() {
  test("the app checks a dropped file against the game, and refuses what is no mod", async () => {
    const page = await openPage((await serveGame(await sampleGame())).url);
    await shows(page, "7 mods");
    await button(page, "Validate").click();
    await inspect(page, "validate-empty");
    await drop(page, "archer_dir.vpk", await paperArcher());
    await shows(page, "checked against build 90003");
    await shows(page, /haed/);
    await inspect(page, "validate");
    await drop(page, "notes.vpk", new TextEncoder().encode("not a mod"));
    await shows(page, "Unreadable");
    await inspect(page, "validate-unusable");
  });

  test("the static page validates a zip's variants, and makes no request", async () => {
    const { page, requests } = await openStaticPage();
    await inspect(page, "static-empty");
    await drop(
      page,
      "archers.zip",
      await zipOf({ "Paper/a_dir.vpk": await paperArcher(), "Quiet/a_dir.vpk": await packMod(sampleMods()[6]) }),
    );
    await page.getByRole("heading", { name: "Quiet" }).waitFor();
    await inspect(page, "static-variants");
    await page.getByText("Findings and checks").first().click();
    await shows(page, /haed/);
    expect(requests).toEqual([]);
  });

  test.skipIf(!hasCorpus())(
    "the static page says of a real VPK what the library does, fits a phone, and makes no request",
    async () => {
      const file = corpusPath("deadlock/mods/sinner-light-fix/pak26_dir.vpk");
      const { page, requests } = await openStaticPage();
      await page.locator("input[type=file]").setInputFiles(file);
      const report = await savedReport(page);
      await inspect(page, "static-report");
      await page.setViewportSize({ width: 360, height: 720 });
      const title = await page.getByRole("heading", { level: 1 }).boundingBox();
      expect([title.width > 300, title.height < 80]).toEqual([true, true]);
      await inspect(page, "static-phone");
      expect(report.mods[0].checked.length).toBeGreaterThan(0);
      expect(report).toEqual(
        JSON.parse(JSON.stringify(await validate(readFileSync(file), { name: report.mods[0].input }))),
      );
      expect(requests).toEqual([]);
    },
  );
}
