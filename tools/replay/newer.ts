import { groupBy } from "@modmend/binary/internal";
import { type GitHub, serveGitHub } from "@modmend/fixtures/node";
import { contentOf, partsOf } from "./content.js";
import { median, type Replay, type ReplayOptions, type ReplayResult } from "./harness.js";
import { editedTables } from "./newer-tables.js";
import { editsIn, Player } from "./pipeline.js";
import { type RealFile, realFiles, sampleOf } from "./real-versions.js";
import { same } from "./table-values.js";

/** The history that is withheld is four months of the game. */
const LAST_SHIPPED = 6405;
const MOST_DOWNLOADS_AT_MEDIAN = 8;
const QUICK_PER_GROUP = 3;
/** Builds from which a mod of every changed layout and sheet is made. */
const WHOLE_BUILDS = [6514, 6413, 6455, 6550, 6601];
const REQUESTS_AN_HOUR = 60;

interface Run {
  player: Player;
  github: GitHub;
  options: ReplayOptions;
}

/** The versions that came after a bundle, as mods on the newest build, under all the rules: offline, then looked up. */
export const newerReplay: Replay = {
  name: "newer",
  async run(options) {
    const run = { player: new Player(String(LAST_SHIPPED)), github: await serveGitHub(), options };
    try {
      const files = realFiles();
      const later = files.flatMap((file) =>
        file.versions.filter(({ build }) => Number(build) > LAST_SHIPPED).map((version) => ({ ...file, version })),
      );
      const tables = later.filter(({ path }) => path.endsWith(".vdata_c"));
      const parts = [
        await unedited(run, sampleOf(later, options, QUICK_PER_GROUP)),
        await editedTables(run.player, run.github, sampleOf(tables, options, 1), options),
        await wholeInterfaces(run, files),
      ];
      return {
        table: parts.flatMap(({ table }) => [[], ...table]).slice(1),
        failures: parts.flatMap((it) => it.failures),
      };
    } finally {
      await run.github.close();
    }
  },
};

async function unedited(
  { player, github, options }: Run,
  cases: readonly (RealFile & { group: string; version: RealFile["versions"][number] })[],
): Promise<ReplayResult> {
  const failures: string[] = [];
  const results = [];
  for (const { path, group, versions, version } of cases) {
    options.log(`${path} ${version.build}`);
    const [mod, game] = [version.compiled(), await player.game.files.read(path)];
    const today = contentOf(path, game);
    const shipped = versions.findLast(({ build }) => Number(build) <= LAST_SHIPPED);
    const old = shipped ? partsOf(path, shipped.compiled()) : new Set();

    const offline = await player.check({ [path]: mod });
    const has = partsOf(path, offline.loaded(path));
    const [lacking] = [...partsOf(path, game)].filter((part) => !old.has(part) && !has.has(part));
    const isStale = !same(contentOf(path, mod), today);
    const credited = editsIn(offline.plan, path) > 0;

    github.requests.length = 0;
    const online = await player.check({ [path]: mod }, github.env);
    const faults = {
      "is matched with an edit": credited && offline.plan.baselines.some(({ state }) => state === "matched"),
      [`lacks ${lacking}`]: lacking !== undefined,
      "needs a repair, and works": isStale && offline.status === "works",
      "has edits online": editsIn(online.plan, path) > 0,
    };
    for (const [fault, holds] of Object.entries(faults)) if (holds) failures.push(`${path} ${version.build} ${fault}`);
    const isEqual = ({ loaded }: typeof online) => same(contentOf(path, loaded(path)), today);
    const [matched, lacks, works, edited] = Object.values(faults);
    const counts = [credited, matched, lacks, works, isEqual(offline), edited, isEqual(online)];
    results.push({ group, counts, downloads: github.requests.filter(({ kind }) => kind === "download").length });
  }
  const rows = [...groupBy(results, ({ group }) => group), ["all", results] as const].map(([group, all]) => {
    const counts = (all[0]?.counts ?? []).map((_, column) => all.filter((it) => it.counts[column]).length);
    // A version that is still the installed one needs no download, and would flatter the median.
    const downloads = all.map((it) => it.downloads).filter(Boolean);
    if (median(downloads) > MOST_DOWNLOADS_AT_MEDIAN) failures.push(`${group} take ${median(downloads)} downloads`);
    return [group, all.length, ...counts, `${median(downloads)} / ${Math.max(0, ...downloads)}`].map(String);
  });
  const offline = ["with edits", "matched with an edit", "lacks an addition", "stale and works", "equal to the game's"];
  const online = ["online: with edits", "online: equal", "downloads, median / most"];
  return { table: [["Unedited", "versions", ...offline, ...online], ...rows], failures };
}

/** A mod of every layout and sheet that the game changed after the bundle, as one build had them. */
async function wholeInterfaces({ player, github, options }: Run, files: readonly RealFile[]): Promise<ReplayResult> {
  const failures: string[] = [];
  const rows: string[][] = [];
  const changed = files.filter(
    ({ path, versions }) =>
      path.startsWith("panorama/") &&
      path.includes(options.only ?? "") &&
      Number(versions.at(-1)?.build) > LAST_SHIPPED,
  );
  for (const build of options.quick ? WHOLE_BUILDS.slice(0, 1) : WHOLE_BUILDS) {
    options.log(`the interface of ${build}`);
    const copies = changed.flatMap(({ path, versions }) => {
      const version = versions.findLast((it) => Number(it.build) <= build);
      return version ? [[path, version.compiled()] as const] : [];
    });
    github.requests.length = 0;
    const { plan } = await player.check(Object.fromEntries(copies), github.env);
    const edited = copies.map(([path]) => path).filter((path) => editsIn(plan, path) > 0);
    const downloads = github.requests.filter(({ kind }) => kind === "download").length;
    const limited = github.requests.length - downloads;
    failures.push(...edited.map((path) => `${path} has edits in the whole interface of ${build}`));
    if (limited > REQUESTS_AN_HOUR) failures.push(`the whole interface of ${build} takes ${limited} API requests`);
    rows.push([build, copies.length, edited.length, limited, downloads].map(String));
  }
  return {
    table: [["Whole interface, online", "files", "with edits", "API requests", "downloads"], ...rows],
    failures,
  };
}
