import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findBrowser } from "../window/find-browser.js";
import { NOT_FOR_PLAYERS, watchWords } from "./plain-words.js";

const executablePath = findBrowser(process.env);
/** Set to a folder to keep a picture of every state that the tests inspect, in light and dark. */
const pictures = process.env.MODMEND_SCREENSHOTS;
let browser;

export const hasBrowser = executablePath !== undefined;
export const PATIENT = { timeout: 60_000, interval: 100 };

export async function closeBrowser() {
  await (await browser)?.close();
  browser = undefined;
}

/**
 * A window of a Steam Deck's size. The test fails on any script error or breach of the content security policy, and when
 * the app ever shows a command, an option or a code. The static page is for authors, and names rules.
 */
export async function openPage(url, prepare = async () => {}) {
  browser ??= chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
  const viewport = { width: 1280, height: 800 };
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await (await browser).newContext({ viewport, permissions, reducedMotion: "reduce" });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENT.timeout);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security.Policy|^Not for players/i.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async ({ task }) => {
    if (pictures && task.result?.state === "fail")
      await page.screenshot({ path: join(pictures, `failed ${task.name.slice(0, 30)}.png`) }).catch(() => {});
    await context.close();
    expect(faults).toEqual([]);
  });
  if (url.startsWith("http:")) await page.addInitScript(watchWords, NOT_FOR_PLAYERS.source);
  await prepare(page);
  await page.goto(url);
  return Object.assign(page, { faults });
}

/** Runs axe on what is shown. Contrast differs by theme, so `both` checks that in dark too. */
export async function inspect(page, name, { both = false } = {}) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const colorScheme of both || pictures ? ["dark", "light"] : ["light"]) {
    await page.emulateMedia({ colorScheme });
    if (pictures) {
      mkdirSync(pictures, { recursive: true });
      await page.screenshot({ path: join(pictures, `${name}-${colorScheme}.png`) });
    }
    const options = {
      resultTypes: ["violations"],
      preload: false,
      ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
    };
    const violations = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${colorScheme}: ${id} ${html}`)))
      .toEqual([]);
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const row = (page, name) => page.locator(".mod-row", { has: page.getByText(name, { exact: true }) });
export const names = (page) => page.locator(".mod-name").allTextContents();
export const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Drops a file, or several as pairs of a name and bytes, on the window, as from a file manager. */
export async function drop(page, name, bytes) {
  const files = (bytes ? [[name, bytes]] : name).map(([file, content]) => [
    file,
    Buffer.from(content).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [file, base64] of all)
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], file));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "dragenter", { dataTransfer });
  await page.locator(".drop-veil").waitFor();
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Keeps a route's requests waiting until the returned function is called, to look at a loading state. */
export async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/api/${route}`, (request) => released.then(() => request.continue()));
  return release;
}

export const open = (page, screen) => page.getByRole("navigation").getByRole("button", { name: screen }).click();

/** Picks from the menu of a mod, or of the profiles. */
export async function choose(page, name, item) {
  await button(page, `More for ${name}`).click();
  await page.getByRole("menuitem", { name: item }).click();
}

export const isOn = (page, name) => page.getByRole("switch", { name: `Load ${name}` }).isChecked();

/** Opens every fold in view, and those inside them. */
export async function unfold(page) {
  await page.waitForFunction(() => {
    const folds = [...document.querySelectorAll("details")];
    for (const fold of folds) fold.open = true;
    return folds.every((fold) => fold.querySelector(":scope > .fold-body"));
  });
}
