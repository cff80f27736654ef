import { join } from "node:path";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { writeInstall } from "@modmend/fixtures/node";
import * as skins from "@modmend/fixtures/skins";
import { describe, expect, test } from "vitest";
import { modmend } from "./test/run.js";
import { scratchFolder } from "./test/sample.js";

const { CELESTE, OLD_CELESTE, bytesOf, celeste, inCurrentFrame, violet, withoutBindings } = skins;
const FOR_AUTHORS = /hero_unicorn|\.vmdl|[Rr]ecompile|Fix that mod too/;
const oldSkin = () => ({ [OLD_CELESTE]: bytesOf(withoutBindings(celeste())) });
const currentSkin = () => ({ [CELESTE]: bytesOf(skins.dropPoints(inCurrentFrame(celeste()), /^mask$/)) });

/** A game in which modmend has seen Celeste move to her current path. */
async function gameWith(...mods) {
  const root = scratchFolder();
  const run = (...args) => modmend(["--game", root, "--state", join(root, "state"), ...args]);
  const install = await writeInstall(skins.celesteBuild("9000", OLD_CELESTE), { folder: root });
  for (const [index, mod] of mods.entries()) await install.addMod(index + 1, mod);
  await run("check");
  await install.patch(skins.celesteBuild("9001", CELESTE));
  const reports = async () => (await run("check", "--json")).json.mods;
  const shown = async ({ id }) => (await run("check", id)).stdout.replace(/\s+/g, " ");
  return { run, reports, shown };
}

describe.skipIf(!hasCorpus())("what a player reads of a skin", () => {
  test.each([
    ["not fixed", 1],
    ["fixed too", 2],
  ])("an old skin above a current one that is %s asks only to pick one", async (_, fixed) => {
    const { run, reports, shown } = await gameWith(oldSkin(), currentSkin());
    const [old, current] = await reports();
    await run("fix", "--yes", ...[old.id, current.id].slice(0, fixed));
    const [held] = await reports();
    expect(held).toMatchObject({ status: "fixable", next: { action: "disable", args: { mods: [current.id] } } });
    expect(held.nextStep).toContain(`${current.name} is a skin for Celeste too`);
    expect(await shown(old)).not.toMatch(FOR_AUTHORS);
    expect(await shown(old)).not.toContain("newer version");
    const { stdout } = await run("explain", old.id);
    expect([stdout.includes("Keep only one"), stdout.includes("newer version")]).toEqual([true, false]);

    await run("mods", "disable", current.id);
    expect((await reports()).find(({ id }) => id === old.id).status).toBe("fixed");
  });

  test("a hero that is left unbound is not called fixed, and the cause is for its author", async () => {
    const doubled = skins.withJointsScaled(withoutBindings(celeste()), 2);
    const { run, shown } = await gameWith({ [CELESTE]: bytesOf(doubled) });
    expect((await run("fix", "--all", "--yes")).stdout).not.toMatch(FOR_AUTHORS);
    const {
      mods: [mod],
      pending,
    } = (await run("check", "--json")).json;
    expect([mod.status, mod.symptoms, pending]).toEqual([
      "needsUpdate",
      { fixes: ["cameraAim"], leaves: ["animations"] },
      [],
    ]);
    expect(await shown(mod)).toMatch(/Celeste may not animate with this skin.*Look for a newer version/);
    expect(await shown(mod)).not.toMatch(FOR_AUTHORS);
    expect(await shown(mod)).not.toContain("For information");
    expect(mod.findings).toContainEqual(
      expect.objectContaining({ code: "joint-gap", resource: CELESTE, remedy: expect.stringContaining("recompile") }),
    );
  });

  test("a launch repairs a skin whose include model is missing, and calls it fixed", async () => {
    const { run, reports, shown } = await gameWith({ [CELESTE]: bytesOf(withoutBindings(violet())) });
    await run("launch", "--", process.execPath, "-e", "");
    const [mod] = await reports();
    expect([mod.status, mod.symptoms.leaves]).toEqual(["fixed", ["animations"]]);
    expect(await shown(mod)).not.toMatch(FOR_AUTHORS);
  });

  test("two old skins at one path name the hero in the review", async () => {
    const { run } = await gameWith(oldSkin(), { [OLD_CELESTE]: bytesOf(withoutBindings(violet())) });
    const { review } = (await run("fix", "--all", "--json")).json;
    expect(review).toMatchObject([{ message: expect.stringContaining("Celeste's model") }]);
  });
});
