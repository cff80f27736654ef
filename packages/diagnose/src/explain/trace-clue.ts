import type { LogClue } from "@modmend/game";
import { PACK_LOOSE_FILES } from "@modmend/overlay/node/internal";
import type { ExplainedError, Suspect } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import { linksOf } from "@modmend/rule/internal";
import { namesOf } from "./names-of.js";
import { hasPanel, inspect, type LoadedFile, suspectsOf, type Tracer } from "./tracer.js";

export type Clue = Omit<LogClue, "kind"> & Pick<ExplainedError, "kind">;
type Trace = Pick<ExplainedError, "message" | "nextStep" | "next" | "suspects">;

const VERIFY = "If it happens again, verify the game's files in Steam.";

export function traceClue(tracer: Tracer, clue: Clue): Promise<Trace> | Trace {
  const { kind, path, detail } = clue;
  if (kind === "missing-panel") return missingPanel(tracer, path, detail ?? "");
  if (kind === "damaged-archive") return damagedArchive(tracer, path);
  if (kind === "missing-mod-write" || kind === "broken-gameinfo") return gameinfoFault(tracer, kind);
  if (kind === "bad-kv3-type") return forbiddenType(tracer);
  if (path === undefined)
    return {
      message: "The game missed a file, and does not say which.",
      nextStep: "Check your mods.",
      next: action("check"),
      suspects: [],
    };
  if (kind === "broken-layout") return brokenLayout(tracer, path);
  return kind === "stale-table" ? staleTable(tracer, path, detail) : failedFile(tracer, path, kind);
}

async function missingPanel(tracer: Tracer, path: string | undefined, id: string): Promise<Trace> {
  const layouts = tracer.overrides((it) => (path === undefined ? it.endsWith(".vxml_c") : it === path));
  const lacking: LoadedFile[] = [];
  for (const file of layouts) {
    const isExpected = path !== undefined || (await hasPanel({ files: tracer.order.game }, file.path, id));
    if (isExpected && !(await hasPanel(file.source, file.path, id))) lacking.push(file);
  }
  const message = `The game needs a panel ${id}${path ? ` in ${path}` : ""}, and exits without it.`;
  if (layouts.length > 0 && lacking.length === 0 && path !== undefined) {
    const now = `The copy that is loaded now, from ${layouts[0]?.source.name}, has that panel.`;
    return {
      message: `${message} ${now}`,
      nextStep: "The error is from before a change. Start the game again.",
      suspects: [],
    };
  }
  return blame(
    tracer,
    { message, path, repairable: true },
    suspectsOf(lacking, "likely", (it) => `${it} has no such panel`),
  );
}

async function brokenLayout(tracer: Tracer, path: string): Promise<Trace> {
  const fault = { message: `The game cannot load the layout ${path}.`, path, repairable: true };
  const file = tracer.override(path);
  if (file)
    return blame(
      tracer,
      fault,
      suspectsOf([file], "likely", () => "copy of that layout is the one loaded"),
    );
  const links = (await inspect({ files: tracer.order.game }, path, (it) => linksOf(it, path))) ?? [];
  const included = links.filter((it) => !it.endsWith(".vtex_c")).flatMap((it) => tracer.override(it) ?? []);
  return blame(tracer, fault, [
    ...suspectsOf(
      await tracer.namersOf(path),
      tracer.order.game.has(path) ? "possible" : "likely",
      (it) => `${it} names that layout`,
    ),
    ...suspectsOf(included, "possible", (it) => `${it} is included by that layout`),
  ]);
}

async function staleTable(tracer: Tracer, path: string, row: string | undefined): Promise<Trace> {
  const fault = { message: `The game cannot read ${row ? `the row ${row} of ` : ""}${path}.`, path, repairable: true };
  const file = tracer.override(path);
  if (!file) return blame(tracer, fault, []);
  const hasRow = (source: Pick<LoadedFile["source"], "files">) =>
    inspect(source, path, (it) =>
      it
        .kv3("DATA")
        .object()
        .has(row ?? ""),
    );
  const loaded = () => "copy of that table is the one loaded";
  if (row === undefined || (await hasRow({ files: tracer.order.game })))
    return blame(tracer, fault, suspectsOf([file], "likely", loaded));
  // A row that the game lacks is some mod's own, which tells the mods of a merged table apart.
  const merged = file.source.modsBehind(path);
  const authors: LoadedFile[] = [];
  for (const source of tracer.order.loaded.filter(({ kind }) => kind === "mod")) {
    if (source.modsBehind(path).some((mod) => merged.includes(mod)) && (await hasRow(source)))
      authors.push({ source, path });
  }
  if (authors.length > 0)
    return blame(
      tracer,
      fault,
      suspectsOf(authors, "likely", () => "copy of that table has that row, which the game's lacks"),
    );
  return blame(
    tracer,
    fault,
    suspectsOf([file], "possible", () => `${loaded()}, though it has no such row now`),
  );
}

async function failedFile(tracer: Tracer, path: string, kind: Clue["kind"]): Promise<Trace> {
  const file = tracer.override(path);
  const message =
    kind === "other" ? `This is no error that modmend knows, but it names ${path}.` : `The game cannot load ${path}.`;
  const certainty = kind === "other" ? "possible" : "likely";
  if (file)
    return blame(
      tracer,
      { message, path },
      suspectsOf([file], certainty, () => "copy of that file is the one loaded"),
    );
  if (tracer.order.game.has(path)) return blame(tracer, { message, path }, []);
  const namers = suspectsOf(await tracer.namersOf(path), certainty, (it) => `${it} names that file`);
  return blame(tracer, { message: `${message} Neither the game nor a loaded mod has it.`, path }, namers);
}

async function forbiddenType(tracer: Tracer): Promise<Trace> {
  const suspects = suspectsOf(await tracer.withNewTypes(), "likely", (it) => `${it} holds such a value`);
  return blame(
    tracer,
    { message: "A file holds a kind of value that the version of its format does not allow." },
    suspects,
  );
}

function damagedArchive({ inventory }: Tracer, path: string | undefined): Trace {
  const suspects = inventory.mods.flatMap(({ id, name, archives, error, enabled }): Suspect[] => {
    const named = archives.find(({ label }) => label.toLowerCase() === path);
    const file = path === undefined && enabled && error ? archives[0] : named;
    const reason = error ?? "It is in that slot, though its directory can be read now.";
    return file ? [{ id, name, file: file.label, reason, certainty: error ? "likely" : "possible" }] : [];
  });
  const nextStep = suspects.length > 0 ? `Download ${namesOf(suspects)} again, or remove it.` : VERIFY;
  const message = `The game cannot read ${path ?? "an archive"}.${suspects.length > 0 ? "" : " No installed mod fits that."}`;
  return { message, nextStep, suspects };
}

function gameinfoFault({ inventory }: Tracer, kind: Clue["kind"]): Trace {
  const lacksLines = inventory.gameinfo.missingLines.some((line) => line === "mod" || line === "write");
  if (kind === "missing-mod-write" && lacksLines) {
    const message =
      'gameinfo.gi mounts a mod folder first, and lacks the lines "Mod citadel" and "Write citadel". No mod is at fault.';
    return { message, nextStep: "To add them, mount your mods.", next: action("mount"), suspects: [] };
  }
  return {
    message: "The fault was in gameinfo.gi, and the file is in order now.",
    nextStep: `Start the game again. ${VERIFY}`,
    suspects: [],
  };
}

/** Words the next step. With no suspect, it says who else has the file, since that is where to look. */
function blame(
  tracer: Tracer,
  fault: { message: string; path?: string | undefined; repairable?: boolean },
  suspects: Suspect[],
): Trace {
  const { message, path = "", repairable } = fault;
  const file = tracer.override(path);
  const [first] = suspects;
  if (first) {
    const turnOff = `You may have to turn ${namesOf(suspects)} off, but first`;
    const advice =
      file?.source.kind === "overlay"
        ? { nextStep: `${turnOff} fix the mods again, in case the repair is stale.`, next: action("fix") }
        : repairable
          ? { nextStep: `${turnOff} try a fix.`, next: action("fix", ...suspects.map(({ id }) => id)) }
          : {
              nextStep: `You may have to update ${first.name} or turn it off, but first check it.`,
              next: action("check", first.id),
            };
    return { message, ...advice, suspects };
  }
  if (file) {
    const { kind, name, file: where } = file.source;
    const notOurs = kind === "loose" ? PACK_LOOSE_FILES : { nextStep: "Rebuild it, or turn it off, in that tool." };
    const advice = kind === "overlay" ? { nextStep: "Fix the mods again.", next: action("fix") } : notOurs;
    return { message: `${message} ${name} (${where}) supplies the file.`, ...advice, suspects };
  }
  const idle = tracer.order.notLoaded.filter(({ kind, files }) => kind === "mod" && files.has(path));
  if (idle.length === 0) return { message: `${message} No loaded mod is involved.`, nextStep: VERIFY, suspects };
  const step = "If it was loaded when the error happened, fix it before you turn it on again.";
  return { message: `${message} ${namesOf(idle)} has that file, but is not loaded now.`, nextStep: step, suspects };
}
