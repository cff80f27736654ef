import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { sampleGame } from "../test/sample.js";

const ERROR = "Unable to find child 'SampleChat' in layout file 'panorama\\layout\\hud.xml'";

function pipeIn(...chunks) {
  const spy = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(chunks, { objectMode: false }));
  onTestFinished(() => spy.mockRestore());
}

test("explains a mod, a path and an error, however the error arrives", async () => {
  const { run } = await sampleGame();
  expect((await run("explain", "Swift Archer")).stdout).toMatch(
    /^Swift Archer has no effect\.\n\nTougher Knight .* loads first/,
  );
  expect((await run("explain", "scripts/heroes.vdata")).stdout).toMatch(
    /Tougher Knight +loaded .*\nSwift Archer +hidden .*\nthe game +hidden/,
  );

  const { stdout } = await run("explain", `${ERROR}\x1b[2J`);
  expect(stdout).toContain("Likely HUD Clock");
  expect(stdout).not.toContain("\x1b");
  pipeIn(Buffer.from(`\uFEFF${ERROR}`, "utf16le"));
  expect((await run("explain", "-", "--json")).json.errors).toMatchObject([{ suspects: [{ name: "HUD Clock" }] }]);
  pipeIn(Buffer.from(ERROR));
  expect((await run("explain")).stdout).toContain("Likely HUD Clock");

  pipeIn();
  expect(await run("explain", "--json")).toMatchObject({ code: 2, json: { error: { code: "no-log" } } });
});
