import { hasCorpus } from "@modmend/fixtures/corpus";
import { afterAll, describe } from "vitest";
import { closeBrowser, hasBrowser } from "./test/browser.js";
import { detailsJourneys } from "./test/journeys/details.js";
import { libraryJourneys } from "./test/journeys/library.js";
import { looksJourneys } from "./test/journeys/looks.js";
import { patchDayJourneys } from "./test/journeys/patch-day.js";
import { pileJourneys } from "./test/journeys/pile.js";
import { realReviewJourneys } from "./test/journeys/real-review.js";
import { reviewJourneys } from "./test/journeys/review.js";
import { upkeepJourneys } from "./test/journeys/upkeep.js";
import { validateJourneys } from "./test/journeys/validate.js";

// They share one file so that they share one browser.
describe.skipIf(!hasBrowser)("in a browser (skipped without Chromium or Edge)", { timeout: 240_000 }, () => {
  afterAll(closeBrowser);
  describe("first run and library", libraryJourneys);
  describe("review", reviewJourneys);
  describe("details and troubleshooting", detailsJourneys);
  describe("validate", validateJourneys);
  describe.skipIf(!hasCorpus())("patch day and crashes, with real mods", patchDayJourneys);
  describe.skipIf(!hasCorpus())("upkeep, with real mods", upkeepJourneys);
  describe.skipIf(!hasCorpus())("what real mods are", looksJourneys);
  describe.skipIf(!hasCorpus())("review, with real mods", realReviewJourneys);
  describe.skipIf(!hasCorpus())("a full library", pileJourneys);
});

if (!hasBrowser) console.warn("The desktop app's browser tests are skipped: install Chromium, or set MODMEND_BROWSER.");
