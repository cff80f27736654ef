import { compileKv3 } from "@modmend/fixtures";
import { formatKv3Path } from "@modmend/kv3/internal";
import { percent, type Regime, type Replay, type ReplayOptions, seededRandom, withheld } from "./harness.js";
import { readTable, repair, type TableVersion } from "./table-case.js";
import { countRefreshed, judgeKnown, lostValues, type Outcome, type Refreshed } from "./table-checks.js";
import { applyEdits, seedEdits } from "./table-edits.js";
import { type Plain, toPlain } from "./table-values.js";

const TABLES = ["modifiers", "misc", "generic_data", "npc_units", "abilities", "heroes"];
/** A year and a half, the shop rework, the move of the models, and the reshaped draft weights. */
const HARD_PAIRS = [
  ["5044", "6405"],
  ["5403", "5554"],
  ["5721", "5747"],
  ["6323", "6329"],
] as const;
const OUTCOMES: Outcome[] = [
  "exact",
  "exact, removed field reported",
  "conflict",
  "approximate",
  "ambiguous",
  "nearer another version",
  "wrong",
];
const SEEDS_PER_HARD_PAIR = 5;
const QUICK_STRIDE = 9;
const PROMISES = { staleRefreshed: 0.999, changedRefreshed: 0.99, mistakenShare: 0.1 };

interface Uncertain extends Refreshed {
  cases: number;
  /** Matched to a version that is not the mod's own. */
  mistaken: number;
  lost: number;
}

/** The cases of one table, and their tallies. */
class TableRun {
  readonly outcomes = new Map<string, Outcome[]>();
  readonly uncertain = new Map<string, Uncertain>();
  readonly failures: string[] = [];
  #today: { game: TableVersion; table: Plain } | undefined;

  constructor(
    readonly table: string,
    readonly versions: readonly TableVersion[],
    readonly seed: number,
  ) {}

  #makeMod(source: TableVersion, game: TableVersion, salt: string) {
    const random = seededRandom(`${this.seed} ${this.table} ${source.build} ${salt}`);
    const { document } = source;
    const edits = seedEdits(document, this.versions, random);
    const mod = applyEdits(document, edits);
    if (this.#today?.game !== game) this.#today = { game, table: toPlain(game.document.root) };
    return {
      edits,
      mod: compileKv3(mod),
      tables: { old: toPlain(document.root), mod: toPlain(mod.root), today: this.#today.table },
    };
  }

  async known(group: string, source: TableVersion, game: TableVersion, salt = game.build) {
    const { edits, mod, tables } = this.#makeMod(source, game, salt);
    const known = this.versions.slice(0, this.versions.indexOf(game) + 1);
    const repaired = await repair({ table: this.table, mod, game, known });
    const [outcome, why] = judgeKnown(tables, edits, repaired, known);
    this.outcomes.set(group, [...(this.outcomes.get(group) ?? []), outcome]);
    const lost = outcome === "nearer another version" ? [] : lostValues(edits, repaired, known);
    for (const fault of [why ?? [], lost.map(({ path }) => `${formatKv3Path(path)} was lost`)].flat()) {
      this.failures.push(`${this.table} ${source.build} on ${game.build}, known (${salt}): ${fault}`);
    }
  }

  async unknown(source: TableVersion, game: TableVersion, regime: Regime) {
    const { edits, mod, tables } = this.#makeMod(source, game, regime);
    const known = withheld(this.versions, this.versions.indexOf(source), regime);
    const picks = `pick:${edits.map(({ path }) => path[0]).join(",")}`;
    for (const choice of regime === "withheld" ? ["keep"] : ["keep", "looks", picks]) {
      const repaired = await repair({ table: this.table, mod, game, known, choice });
      const label = `${regime} | ${choice === picks ? "pick the edited rows" : choice}`;
      const total = this.uncertain.get(label) ?? {
        cases: 0,
        mistaken: 0,
        lost: 0,
        stale: 0,
        staleRefreshed: 0,
        changed: 0,
        changedRefreshed: 0,
      };
      this.uncertain.set(label, total);
      const hasTwin = [...known, game].some(({ fingerprint }) => fingerprint.digest === source.fingerprint.digest);
      const lost = choice === "looks" ? [] : lostValues(edits, repaired, [...known, game]);
      total.cases++;
      total.mistaken += Number(repaired.state === "matched" && !hasTwin);
      total.lost += lost.length;
      countRefreshed(tables, edits, repaired, total);
      for (const { path } of lost)
        this.failures.push(`${this.table} ${source.build}, ${label}: ${formatKv3Path(path)} was lost`);
    }
  }

  checkPromises() {
    const total = this.uncertain.get("withheld | keep");
    if (!total) return;
    const isHeroes = this.table === "heroes";
    const expect = (holds: boolean, what: string) => holds || this.failures.push(`${this.table}, withheld: ${what}`);
    expect(
      total.mistaken <= (isHeroes ? 0 : total.cases * PROMISES.mistakenShare),
      `${total.mistaken} unseen versions were matched`,
    );
    expect(
      !isHeroes || total.staleRefreshed >= total.stale * PROMISES.staleRefreshed,
      "too few stale leaves were refreshed",
    );
    expect(
      !isHeroes || total.changedRefreshed >= total.changed * PROMISES.changedRefreshed,
      "too few changed values were refreshed",
    );
  }
}

async function runTable(table: string, { quick, seed, log }: ReplayOptions): Promise<TableRun> {
  const isSample = quick && table === "heroes";
  const versions = await readTable(table, isSample ? HARD_PAIRS.flat() : undefined);
  const run = new TableRun(table, versions, seed);
  const shippedBy = (build: string) => versions.findLast((version) => Number(version.build) <= Number(build));
  const newest = versions.at(-1) as TableVersion;
  for (const [from, to] of HARD_PAIRS) {
    const [source, game] = [shippedBy(from), shippedBy(to)];
    for (let round = 0; source && game && round < (quick ? 1 : SEEDS_PER_HARD_PAIR); round++) {
      await run.known(`${from} to ${to}`, source, game, `round ${round}`);
    }
  }
  for (const [index, source] of versions.entries()) {
    if (isSample || (quick && index % QUICK_STRIDE > 0)) continue;
    log(`${table} ${source.build}`);
    const later =
      versions[index + 1 + Math.floor(seededRandom(`${seed} ${source.build}`)() * (versions.length - index - 1))];
    for (const game of new Set([later ?? newest, newest])) await run.known(table, source, game);
    if (versions.length > 1)
      for (const regime of ["withheld", "nine-months"] as const) await run.unknown(source, newest, regime);
  }
  if (!quick) run.checkPromises();
  return run;
}

export const tableReplay: Replay = {
  name: "tables",
  async run(options) {
    const outcomes = new Map<string, Outcome[]>();
    const uncertain: string[][] = [];
    const failures: string[] = [];
    for (const table of TABLES.filter(
      (name) => name.includes(options.only ?? "") && (!options.quick || name !== "abilities"),
    )) {
      const run = await runTable(table, options);
      failures.push(...run.failures);
      for (const failure of run.failures) options.log(failure);
      for (const [group, found] of run.outcomes) outcomes.set(group, [...(outcomes.get(group) ?? []), ...found]);
      for (const [label, it] of run.uncertain) {
        const lost = label.endsWith("looks") ? "-" : `${it.lost}`;
        const refreshed = [percent(it.staleRefreshed, it.stale), percent(it.changedRefreshed, it.changed)];
        uncertain.push([table, ...label.split(" | "), `${it.cases}`, `${it.mistaken}`, lost, ...refreshed]);
      }
    }
    const tally = ([group, found]: [string, Outcome[]]) => [
      group,
      `${found.length}`,
      ...OUTCOMES.map((outcome) => `${found.filter((one) => one === outcome).length}`),
    ];
    const table = [
      ["Own build known", "cases", ...OUTCOMES],
      ...[...outcomes].map(tally),
      [],
      [
        "Table",
        "history",
        "choice",
        "cases",
        "wrongly matched",
        "values lost",
        "stale leaves refreshed",
        "changed values refreshed",
      ],
      ...uncertain,
    ];
    return { table, failures };
  },
};
