import { compiledPath } from "@modmend/resource";
import { type ModelKeyValues, withKeyValues } from "@modmend/resource/model";
import type { Context, Refusal, Verdict } from "@modmend/rule";
import { defineFact, known, nothingToDo, refuse, repair, report } from "@modmend/rule";
import type { ContentFile } from "@modmend/rule/internal";
import { asInfoIf, type ModelPair, type Step } from "../step.js";

export const TAGGED_SOUNDS = "TaggedSoundSettings_t";
const OLD_KEY = "CitadelTaggedSoundSettings_t";
const TABLE_TYPE = "CTaggedSound_t";

/** What decides whether a model's movement sounds can be restored. */
export interface TaggedSoundEvidence extends ModelPair {
  /** The `generic_data_type` of each named table that exists, by compiled path. */
  readonly tableTypes: ReadonlyMap<string, string>;
}

const isTablePath = (path: string) => path.startsWith("scripts/tagged_sounds/") && path.endsWith(".vdata_c");

async function typeOfTable(file: ContentFile): Promise<string> {
  const type = (await file.resource()).kv3("DATA").getIn(["generic_data_type"]);
  return type?.kind === "string" ? type.value : "";
}

export const soundTableFact = /* @__PURE__ */ defineFact({
  id: "sound-table-type-1",
  appliesTo: isTablePath,
  extract: typeOfTable,
});

/** `undefined` when the settings hold anything but one list of names. */
function tablesOf({ root }: ModelKeyValues, key: string): string[] | undefined {
  const settings = root.get(key);
  const list = settings?.kind === "object" && settings.size === 1 ? settings.get("m_taggedSounds") : undefined;
  if (list?.kind !== "array" || list.items().some(({ kind }) => kind !== "string")) return undefined;
  return list.strings().map(compiledPath);
}

function lacksTaggedSounds({ mod, game }: ModelPair): boolean {
  return game.keyValues.root.has(TAGGED_SOUNDS) && !mod.keyValues.root.has(TAGGED_SOUNDS);
}

function chosenTables({ mod, game }: ModelPair) {
  const renames = mod.keyValues.root.has(OLD_KEY);
  const place = renames ? OLD_KEY : TAGGED_SOUNDS;
  return { renames, place, tables: tablesOf((renames ? mod : game).keyValues, place) };
}

function objectToTable(path: string, type: string | undefined): Refusal | undefined {
  if (!isTablePath(path)) return refuse("sound-table-path", { found: path });
  if (type === undefined) return refuse("sound-table-missing", { path });
  return type === TABLE_TYPE
    ? undefined
    : refuse("sound-table-type", { path, found: type || "none", expected: TABLE_TYPE });
}

/** Renames a model's old sound settings and keeps its tables, or copies the game's when it has none. */
export function judgeTaggedSounds(evidence: TaggedSoundEvidence): Verdict {
  if (!lacksTaggedSounds(evidence)) return nothingToDo;
  const { mod, game, tableTypes } = evidence;
  const { renames, place, tables } = chosenTables(evidence);
  const failed = (refusal: Refusal) => ({ ...refusal, findings: [report("tagged-sounds-missing")] });
  // An empty list is silent under either name, so nothing has been lost.
  if (!tables?.length) return asInfoIf(failed(refuse("sound-settings-shape", { place })), tables !== undefined);
  const obstacle = tables.map((path) => objectToTable(path, tableTypes.get(path))).find(Boolean);
  if (obstacle) return failed(obstacle);
  const text = renames
    ? mod.keyValues.withRenamed(OLD_KEY, TAGGED_SOUNDS)
    : mod.keyValues.with([TAGGED_SOUNDS], game.keyValues.source([TAGGED_SOUNDS]) ?? "null");
  return repair(withKeyValues(mod.resource, text).withReferences(tables), {
    message: "Restores the model's footsteps and other movement sounds.",
    proof: { tables: tables.length, from: renames ? "mod" : "game" },
  });
}

async function tableType(context: Context, path: string): Promise<string | undefined> {
  const content = context.effective(path);
  if (content.state === "present" && content.value.source !== "game") return typeOfTable(content.value);
  return known(await context.game.fact(soundTableFact, path));
}

export const taggedSoundsStep: Step<TaggedSoundEvidence> = {
  isNeeded: lacksTaggedSounds,
  async gather(context, { pair }) {
    const tableTypes = new Map<string, string>();
    for (const path of chosenTables(pair).tables?.filter(isTablePath) ?? []) {
      const type = await tableType(context, path);
      if (type !== undefined) tableTypes.set(path, type);
    }
    return { ...pair, tableTypes };
  },
  judge: judgeTaggedSounds,
};
