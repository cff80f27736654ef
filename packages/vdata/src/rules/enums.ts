import { groupBy } from "@modmend/binary/internal";
import { formatKv3Path } from "@modmend/kv3/internal";
import { defineRule, nearestNames, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { aliasOf } from "../tables/enum-aliases.js";
import { firstFindings, listNames, MORE_FINDINGS } from "../tables/findings.js";
import { modWords } from "../tables/mod-words.js";
import { isTablePath } from "../tables/rows.js";
import { authorOf, gatherSubject, TABLE_FACTS, type Table } from "../tables/table.js";
import { type EnumUsage, fieldOf, someEnumUsage, type Word } from "../tables/vocabulary.js";

/** What {@link judgeTableEnums} needs. */
export interface EnumEvidence {
  /** The table being judged. */
  readonly table: Table;
  /** The members of each of the engine's enums, when they are known for the very build that is installed. */
  readonly engine: Readonly<Record<string, readonly string[]>> | undefined;
  /** The names in the mod's rows that look like members, and that neither those enums nor today's table have. */
  readonly suspects: readonly Word[];
  /** The enum names in today's table: at least those that are in no enum or in a suspect's field, if there is a suspect. */
  readonly inGame: EnumUsage;
}

/** Reports enum values that the engine does not have. One that the game's own table uses too is left out. */
export const tableEnums = defineRule({
  id: "vdata/enums",
  revision: 1,
  phase: "tables",
  summary: "Reports values that the engine's enums do not have, with the nearest valid ones.",
  symptom: "gameData",
  repairs: false,
  extensions: ["vdata_c"],
  appliesTo: isTablePath,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "unknown-value": {
      message: "{found}, in {rows}, is not a value of {expected} in this build of the game.",
      remedy: "Use a value that this build has, and recompile.",
    },
    ...MORE_FINDINGS,
  },
  gather: gatherEnums,
  judge: judgeTableEnums,
});

async function gatherEnums(context: ResourceContext): Promise<EnumEvidence | undefined> {
  const table = await gatherSubject(context);
  if (!table) return undefined;
  const engine = (await context.history.enums())?.enums;
  if (!engine) return { table, engine, suspects: [], inGame: [] };
  const known = new Set(Object.values(engine).flat());
  const isUnknown = (text: string) => !known.has(text);
  const others = someEnumUsage(table.game, { accept: isUnknown });
  const used = new Set(others.flatMap(([, names]) => names));
  const suspects = modWords(table, { kind: "enum", accept: (text) => isUnknown(text) && !used.has(text) });
  const fields = new Set(suspects.map(({ property }) => fieldOf(property)));
  return {
    table,
    engine,
    suspects,
    inGame: fields.size > 0 ? [...others, ...someEnumUsage(table.game, { fields })] : [],
  };
}

/** The judgement of {@link tableEnums}. */
export function judgeTableEnums({ table, engine, suspects, inGame }: EnumEvidence): Verdict {
  if (!engine) return { skips: ["a modmend that knows this build of the game (for its enums)"] };
  const accepted = [...Object.values(engine).flat(), ...inGame.flatMap(([, names]) => names)];
  const acceptedLower = new Set(accepted.map((name) => name.toLowerCase()));
  const types = typesOfFields(inGame, engine);
  const unknown = suspects.flatMap((word) => {
    const type = acceptedLower.has(word.text.toLowerCase()) ? undefined : types.get(fieldOf(word.property));
    return type ? [{ ...word, type, mod: authorOf(table, word.at) }] : [];
  });
  const groups = [...groupBy(unknown, ({ mod, text }) => `${mod}\n${text}`).values()].map((group) => ({
    ...group[0],
    group,
  }));
  const findings = firstFindings(groups, ({ mod, text, type, at, group }) => {
    const valid = engine[type] ?? [];
    const renamed = valid.filter((name) => name === aliasOf(text) || aliasOf(name) === text);
    const nearest = [...new Set([...renamed, ...nearestNames(text, valid)])];
    const rows = listNames(group.map((it) => String(it.at[0])));
    return report("unknown-value", { mod, found: text, expected: type, rows, place: formatKv3Path(at), nearest });
  });
  return { findings };
}

/** Tables carry no schema. A field is taken to be of the enum that has more than half of the names the game puts in it. */
function typesOfFields(inGame: EnumUsage, engine: Readonly<Record<string, readonly string[]>>) {
  const owners = new Map<string, string[]>();
  for (const [type, members] of Object.entries(engine)) {
    for (const member of members) if (!owners.get(member)?.push(type)) owners.set(member, [type]);
  }
  const order = Object.keys(engine);
  const types = new Map<string, string>();
  for (const group of groupBy(inGame, ([property]) => fieldOf(property)).values()) {
    const names = new Set(group.flatMap(([, found]) => found));
    const votes = [
      ...groupBy(
        [...names].flatMap((name) => owners.get(name) ?? []),
        (type) => type,
      ).values(),
    ];
    const [best = { type: "", count: 0 }] = votes
      .map((same) => ({ type: same[0], count: same.length }))
      .sort((a, b) => b.count - a.count || order.indexOf(a.type) - order.indexOf(b.type));
    if (best.count * 2 > names.size) types.set(fieldOf(group[0][0]), best.type);
  }
  return types;
}
