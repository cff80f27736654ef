// pnpm script tools/history/gameinfo-editions.ts CLONE
// Writes the digests of every gameinfo.gi in a clone of the game's history, by the build that brought it.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { editionOf } from "../../packages/game/src/gameinfo/edition.js";

const [clone] = process.argv.slice(2);
if (clone === undefined) throw new Error("Give the folder of a clone of the game's history.");
const git = (...args: string[]) => execFileSync("git", ["-C", clone, ...args]);
const commits = git("log", "--reverse", "--format=%H", "--", "game/citadel/gameinfo.gi").toString().trim().split("\n");
const rows = commits.map((commit) => {
  const build = /ClientVersion=(\d+)/.exec(git("show", `${commit}:game/citadel/steam.inf`).toString())?.[1];
  const { whole, core } = editionOf(git("show", `${commit}:game/citadel/gameinfo.gi`));
  return `  [${build}, "${whole}", "${core}"],\n`;
});
writeFileSync(
  new URL("../../packages/game/src/gameinfo/stock-editions.ts", import.meta.url),
  `// Written by tools/history/gameinfo-editions.ts.

/** Each \`gameinfo.gi\` that Valve has shipped: its first build and its two digests. */
export const STOCK_EDITIONS: readonly (readonly [since: number, whole: string, core: string])[] = [
${rows.join("")}];
`,
);
