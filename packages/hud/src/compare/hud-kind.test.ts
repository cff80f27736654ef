import { expect, test } from "vitest";
import { hudHistory } from "../index.js";
import { files, run, SHEET } from "../test/scene.js";

test("a snapshot is that of its own bytes, whichever file of the game's a rule read last", async () => {
  const [today, other] = [".a{width: 1px;}", ".a{width: 2px;}"];
  const digestOf = (bytes, file) => hudHistory.snapshot(bytes, file).fingerprint.digest;
  await run({ game: today, mod: ".a{width: 3px;}" });
  for (const css of [today, other]) {
    expect(digestOf(files(css)[SHEET], SHEET)).toBe(digestOf(new TextEncoder().encode(css), "panorama/styles/hud.css"));
  }
});
