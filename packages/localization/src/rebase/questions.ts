import { type Conflict, VANILLA } from "@modmend/history";
import type { Question } from "@modmend/rule";
import type { TokenProblem } from "../token-file/token-file.js";
import type { TextCopy } from "./evidence.js";
import type { Placement } from "./place-copy.js";
import { count, shorten } from "./wording.js";

type Mod = TextCopy["mod"];

const MAX_DETAILS = 50;
/** Past this many contested tokens, the same mods get one question about all of them. */
const MAX_SINGLE_CONFLICTS = 5;

const whenUnanswered = "keepOriginal";

function detail(label: string, items: readonly string[]) {
  return { label, count: items.length, items: items.slice(0, MAX_DETAILS) };
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function parseQuestion(path: string, mod: Mod, problems: readonly TokenProblem[]): Question {
  return {
    kind: "parseError",
    key: `parse:${path}:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message: `${mod.name} has ${count(problems.length, "line")} that cannot be read in ${fileName(path)}, the first at line ${problems[0]?.line}.`,
    options: [
      { id: "recover", label: "Use the lines that can be read", recommended: true },
      { id: "skip", label: "Leave out this file of the mod" },
    ],
    default: "recover",
    details: [
      detail(
        "Lines",
        problems.map(({ line, reason }) => `${line}: ${reason}`),
      ),
    ],
    whenUnanswered,
  };
}

export function unreadableQuestion(path: string, mod: Mod, reason: string): Question {
  const message = `${mod.name}'s ${fileName(path)} cannot be read: ${reason}.`;
  const options = [{ id: "skip", label: "Leave out this file of the mod" }];
  return {
    kind: "parseError",
    key: `parse:${path}:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message,
    options,
    default: "skip",
    whenUnanswered,
  };
}

/** One question for all the files of a translation. Each file returns it, so that each waits for the answer. */
export function translationQuestion(path: string, mod: Mod): Question {
  return {
    kind: "staleText",
    key: `translation:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message: `${mod.name} is a translation, made for a build of the game that is not known exactly. Its translated text is kept, and the game's newer text is added.`,
    options: [
      { id: "refresh", label: "Also update the text that it left in English", recommended: true },
      { id: "keep", label: "Keep the text that it left in English as it is" },
    ],
    default: "refresh",
    whenUnanswered,
  };
}

/** The tokens of a snapshot whose build is uncertain, by name. */
export interface Differences {
  readonly changed: readonly string[];
  readonly added: readonly string[];
  readonly stale: readonly string[];
}

export function baselineQuestion(
  path: string,
  mod: Mod,
  { state, builds }: Placement,
  differences: Differences,
): Question {
  const { changed, added, stale } = differences;
  const origin = {
    approximate: `was made near build ${builds.join(" or ")}`,
    ambiguous: `fits builds ${builds.join(", ")} equally well`,
    unavailable: "was made from a build that is not known",
    matched: `was made from build ${builds.join(" or ")}`,
  }[state];
  return {
    kind: "baseline",
    key: `baseline:${path}:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message: `${mod.name}'s ${fileName(path)} ${origin}. It differs from the game in ${count(changed.length + added.length, "token")}, which may be its author's or may be out of date.`,
    options: [
      { id: "keep", label: "Keep the differences", keeps: changed.length + added.length },
      { id: "added", label: "Keep only the tokens that it adds", keeps: added.length },
      { id: "pick", label: "Keep only the tokens whose names start with these", takesNames: true },
    ],
    default: "keep",
    details: [
      detail("Kept as the author's", [...changed, ...added]),
      detail("Out of date, and taken from the game", stale),
    ],
    whenUnanswered,
  };
}

type Claimed = Pick<Conflict, "path" | "claims">;

/** Words conflicts, and finds the player's answers to them. */
export interface ConflictWording {
  readonly path: string;
  modName(id: string): string;
  tokenName(id: string): string;
  /** A mod's text for a token, or the game's for {@link VANILLA}. */
  textOf(mod: string, id: string): string | undefined;
}

/** The questions that can settle a conflict: the one about its token, then the one about all that its mods contest. */
export function conflictChoices(path: string, conflict: Claimed): Pick<Question, "key" | "mods" | "options">[] {
  const mods = conflict.claims.map(({ mod }) => mod);
  const options = [...mods, VANILLA].map((id) => ({ id, label: id }));
  const keys = [`conflict:${path}:${conflict.path[0]}`, `conflict:${path}:*:${mods.toSorted().join("+")}`];
  return keys.map((key) => ({ key, mods, options }));
}

export function conflictQuestions(conflicts: readonly Conflict[], wording: ConflictWording): Question[] {
  const groups = new Map<string, Conflict[]>();
  for (const conflict of conflicts) {
    const mods = conflict.claims.map(({ mod }) => mod).join("\n");
    const group = groups.get(mods) ?? [];
    groups.set(mods, group);
    group.push(conflict);
  }
  return [...groups.values()].flatMap((group) =>
    (group.length > MAX_SINGLE_CONFLICTS ? [group] : group.map((one) => [one])).flatMap((asked) =>
      conflictQuestion(asked, wording),
    ),
  );
}

function conflictQuestion(
  conflicts: readonly Conflict[],
  { path, modName, tokenName, textOf }: ConflictWording,
): Question[] {
  const [first] = conflicts;
  const isSingle = conflicts.length === 1;
  const choice = first && conflictChoices(path, first)[isSingle ? 0 : 1];
  if (!choice) return [];
  const ids = conflicts.map((conflict) => String(conflict.path[0]));
  const [id = ""] = ids;
  const label = (option: string) => {
    const source = option === VANILLA ? "The game's text" : modName(option);
    const text = textOf(option, id);
    return isSingle && text !== undefined ? `${source}: ${shorten(text)}` : source;
  };
  const subject = isSingle ? tokenName(id) : count(ids.length, "token");
  return [
    {
      ...choice,
      kind: "conflict",
      resource: path,
      message: `${choice.mods.map(modName).join(" and ")} have different text for ${subject} in ${fileName(path)}.`,
      options: choice.options.map((option) => ({ id: option.id, label: label(option.id) })),
      default: choice.mods[0] ?? VANILLA,
      ...(!isSingle && { details: [detail("Tokens", ids.map(tokenName))] }),
      whenUnanswered,
    },
  ];
}
