import { tableMod } from "@modmend/fixtures/demo";
import { expect, test } from "vitest";
import { button, inspect, openPage, PATIENT, row, shows } from "../browser.js";
import { sampleGame, serveGame } from "../sample.js";

const HTML_NAME = "<img src=x onerror=alert(1)><b>Bold</b>";

/** For each half of the canvas: how many pixels are drawn, how many in the camera points' blue, and a digest. */
function readCanvas(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const width = Math.floor(canvas.width / 2);
  return [0, width].map((left) => {
    const { data } = copy.getImageData(left, 0, width, canvas.height);
    const half = { drawn: 0, blue: 0, digest: 0 };
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] === 255) half.drawn++;
      if (data[at + 2] > 230 && data[at] < 100) half.blue++;
      half.digest = (half.digest * 31 + data[at]) | 0;
    }
    return half;
  });
}

export function detailsJourneys() {
  test("values, the author's report, an unreadable mod, a name in HTML, and a pasted error", async () => {
    const game = await sampleGame();
    await game.install.addMod(8, new TextEncoder().encode("half of a download"));
    await game.install.addMod(9, tableMod(HTML_NAME, { archer: { EStamina: 9 } }));
    const page = await openPage((await serveGame(game)).url);
    const open = async (name) => {
      await button(page.getByRole("navigation"), "Library").click();
      await button(page, name).click();
    };
    await page.getByLabel("Search mods").fill("pak08");
    await shows(page.locator(".mod-row"), "Unreadable");
    await page.locator(".mod-name").click();
    await shows(page, "Next step:");
    await inspect(page, "details-unreadable");
    await button(page.getByRole("main"), "Library").click();
    await page.getByLabel("Search mods").clear();

    await shows(row(page, HTML_NAME), "Can be fixed");
    await open(HTML_NAME);
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(HTML_NAME);
    expect(await page.locator('main img[src="x"]').count()).toBe(0);

    await open("Tougher Knight");
    await page.getByText("Technical details").click();
    await page.locator("summary", { hasText: "Abilities, stats and text" }).click();
    await shows(page, "scripts/heroes.vdata_c");
    await inspect(page, "details");
    await page.getByRole("radio", { name: /Changed values/ }).check();
    const cells = page.getByRole("row", { name: /EMaxHealth/ }).getByRole("cell");
    await expect.poll(() => cells.allTextContents(), PATIENT).toEqual(["900", "600", "900"]);
    await inspect(page, "details-values");

    await open("Paper Archer");
    await page.getByText("Technical details").click();
    await shows(page, /haed/);
    await inspect(page, "details-findings", { both: true });
    await page.getByRole("radio", { name: "Report for the author" }).check();
    await button(page, "Copy report").click();
    await button(page, "Copied").waitFor();
    const report = await page.evaluate(() => navigator.clipboard.readText());
    expect(report).toContain("haed");
    expect(report).not.toContain(game.home);
    await inspect(page, "details-report");

    await button(page, "Troubleshoot").click();
    await inspect(page, "troubleshoot-empty");
    await page
      .getByLabel("The error")
      .fill("FATAL ERROR: Unable to find child 'SampleChat' in layout file 'panorama\\layout\\hud.xml'");
    await button(page, "Find the mod").click();
    await page.getByRole("heading", { name: "HUD Clock" }).waitFor();
    await inspect(page, "troubleshoot");
  });

  test("the 3D view draws a skin before and after its repair, and follows the pose slider", async () => {
    const page = await openPage((await serveGame(await sampleGame())).url);
    await button(page, "Clockwork Knight").click();
    await page.getByRole("radio", { name: "3D view" }).check();
    await shows(page, "After the repair");
    const halves = () => page.locator("canvas").evaluate(readCanvas);
    // A reloaded preview replaces the canvas, so a second reading could find a blank one.
    let seen;
    const isDrawn = async () => {
      seen = await halves();
      return seen.every(({ drawn, blue }) => drawn > 3_000 && blue > 20);
    };
    await expect.poll(isDrawn, PATIENT).toBe(true);
    const [before, after] = seen;
    expect(after.digest).not.toBe(before.digest);
    await inspect(page, "model");

    await page.getByRole("slider", { name: "Pose" }).fill("1");
    await expect.poll(async () => (await halves())[0].digest, PATIENT).not.toBe(before.digest);
    await inspect(page, "model-posed");
    await page.getByLabel("Camera points").uncheck();
    await page.getByLabel("Mesh").uncheck();
    await expect
      .poll(async () => (await halves()).every(({ drawn, blue }) => drawn < 3_000 && blue === 0), PATIENT)
      .toBe(true);
  });
}
