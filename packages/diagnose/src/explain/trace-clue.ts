import type { LogClue } from "@modmend/game";
import { turnOff } from "@modmend/overlay/node/internal";
import type { ExplainedError, Suspect } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import { blame, type Trace } from "./blame.js";
import * as assets from "./trace-assets.js";
import * as ui from "./trace-interface.js";
import { inspect, type LoadedFile, suspectsOf, type Tracer } from "./tracer.js";

export type Clue = Omit<LogClue, "kind"> & Pick<ExplainedError, "kind">;

export function traceClue(tracer: Tracer, { kind, path, otherPath = "", detail }: Clue): Promise<Trace> | Trace {
  switch (kind) {
    case "missing-panel":
      return ui.missingPanel(tracer, path, detail ?? "");
    case "broken-layout":
      return ui.brokenLayout(tracer, path ?? "");
    case "unknown-panel-type":
      return ui.unknownPanelType(tracer, detail ?? "");
    case "missing-snippet":
      return ui.missingSnippet(tracer, detail ?? "");
    case "script-error":
      return ui.scriptError(tracer, path);
    case "error-material":
      return assets.errorMaterial(tracer, path);
    case "old-format":
      return path ? assets.failedFile(tracer, path, `${path} is in an old format.`) : assets.oldFormat(tracer);
    case "camera-pivot":
      return assets.cameraPivot(tracer, detail);
    case "graph-skeleton":
      return assets.graphSkeleton(tracer, path);
    case "broken-particle":
      return path ? assets.failedFile(tracer, path) : assets.brokenParticle(tracer, detail ?? "");
    case "particle-model":
      return assets.particleModel(tracer, path ?? "", otherPath, detail ?? "");
    case "missing-sound-event":
      return assets.missingSoundEvent(tracer, detail ?? "");
    case "stale-table":
      return staleTable(tracer, path ?? "", detail);
    case "bad-kv3-type":
      return forbiddenType(tracer);
    case "damaged-archive":
      return damagedArchive(tracer, path);
    case "missing-mod-write":
    case "broken-gameinfo":
      return gameinfoFault(tracer, kind);
    case "other":
      if (!path) return blame(tracer, { message: "This is no error that modmend knows." }, []);
      return assets.failedFile(tracer, path, `This is no error that modmend knows, but it names ${path}.`, "possible");
    default:
      if (!path) return blame(tracer, { message: "The game missed a file, and does not say which." }, []);
      return assets.failedFile(tracer, path);
  }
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
  for (const source of tracer.order.loaded.filter(({ kind }) => kind === "mod" || kind === "loose")) {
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

async function forbiddenType(tracer: Tracer): Promise<Trace> {
  const suspects = suspectsOf(await tracer.withNewTypes(), "likely", (it) => `${it} holds such a value`);
  return blame(
    tracer,
    { message: "A file holds a kind of value that the version of its format does not allow." },
    suspects,
  );
}

async function damagedArchive(tracer: Tracer, path: string | undefined): Promise<Trace> {
  const message = `The game finds ${path ?? "an archive"} damaged.`;
  const { mods } = tracer.inventory;
  const isNamed = (wanted: string) =>
    mods.some(({ archives }) => archives.some(({ label }) => label.toLowerCase() === wanted));
  if (path && /^(\.\.\/(core|citadel_\w+)\/)?(pak01|shaders_\w+)_dir\.vpk$/.test(path) && !isNamed(path)) {
    return {
      message: `${message} That is one of its own files.`,
      nextStep: "Verify the game's files in Steam.",
      suspects: [],
    };
  }
  if (path?.startsWith("modmend/")) {
    return {
      message: `${message} That is the overlay.`,
      nextStep: "Fix the mods again.",
      next: action("fix"),
      suspects: [],
    };
  }
  // A trial loads an archive through a link of the same name.
  const ending = path?.replace(/^modmend_trial\/.*\//, "");
  const named = mods.filter(({ archives }) =>
    archives.some(
      ({ label, position }) =>
        label.toLowerCase() === path || (position !== undefined && label.toLowerCase().endsWith(`/${ending}`)),
    ),
  );
  const suspects: Suspect[] = [];
  for (const mod of named.length > 0 ? named : mods.filter(({ enabled }) => enabled)) {
    const damage = mod.error ?? (await tracer.damageOf(mod));
    if (damage === undefined && named.length === 0) continue;
    const { id, name, archives } = mod;
    const file = (archives.find(({ label }) => label.toLowerCase() === path) ?? archives[0])?.label ?? "";
    const certainty = damage !== undefined || named.length === 1 ? "likely" : "possible";
    suspects.push({ id, name, file, reason: damage ?? "It is in that slot now.", certainty });
  }
  suspects.sort((a, b) => a.certainty.localeCompare(b.certainty));
  const mod = mods.find(({ id }) => id === suspects[0]?.id);
  if (!mod) return blame(tracer, { message }, []);
  const { nextStep, next } = turnOff(mod);
  return { message, nextStep: `Download it again. Until then: ${nextStep}`, ...(next && { next }), suspects };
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
    nextStep: "Start the game again. If it happens again, verify the game's files in Steam.",
    suspects: [],
  };
}
