import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { validateFiles } from "./validate-files.js";

const worker = new URL("test/echo-worker.mjs", import.meta.url);

test("a batch is shared between threads, streams in order, and outlives a thread that dies", async () => {
  const temporaryFolder = mkdtempSync(join(tmpdir(), "modmend batch "));
  onTestFinished(() => rmSync(temporaryFolder, { recursive: true }));
  const inputs = ["a", "b", "throws", "exits", "c"];
  const streamed = [];
  const onVerdict = (verdict) => streamed.push(verdict);
  const { mods, outcome } = await validateFiles(inputs, { worker, jobs: 2, temporaryFolder, onVerdict });
  expect(streamed).toEqual(mods);
  expect(mods.map(({ input }) => input)).toEqual(inputs);
  expect(mods.map((mod) => mod.errorCode ?? mod.outcome).join()).toBe(
    "passed,passed,worker-stopped,worker-stopped,passed",
  );
  expect(mods[0].threadId).not.toBe(mods[1].threadId);
  expect([outcome, readdirSync(temporaryFolder)]).toEqual(["unusable", []]);
});

test("a thread that hangs is ended", async () => {
  const { mods } = await validateFiles(["hangs", "a"], { worker, timeoutMs: 50 });
  expect(mods[0].error).toContain("took more than 0.05 seconds");
});

test("cancelling ends the threads", async () => {
  const stop = new AbortController();
  const batch = validateFiles(["a", "hangs"], { worker, signal: stop.signal, onVerdict: () => stop.abort() });
  await expect(batch).rejects.toMatchObject({ name: "AbortError" });
});
