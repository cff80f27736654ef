import { fileName } from "@modmend/binary/internal";
import { counted } from "@modmend/plan/internal";
import type { CopyOrigin, Question } from "@modmend/rule/internal";
import { detail, PICK_LABEL, type UncertainOptions } from "@modmend/rule/internal";
import type { Token, TokenProblem } from "../token-file/token-file.js";

type Mod = CopyOrigin["mod"];

export function parseQuestion(path: string, mod: Mod, problems: readonly TokenProblem[]): Question {
  return {
    kind: "parseError",
    key: `parse:${path}:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message: `${mod.name} has ${counted(problems.length, "line")} that cannot be read in ${fileName(path)}, the first at line ${problems[0]?.line}.`,
    options: [
      { id: "recover", label: "Use the lines that can be read", recommended: true },
      { id: "skip", label: "Leave out this file of the mod" },
    ],
    default: "recover",
    details: detail(
      "Lines",
      problems.map(({ line, reason }) => `${line}: ${reason}`),
    ),
    decided: true,
    player: {
      topic: "lines",
      message: "{mods} has mistakes in a few lines of its {about}, which cannot be read.",
      labels: { recover: "Use all its other lines", skip: "Use the game's own text around those lines too" },
    },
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
    decided: true,
    player: {
      topic: "damaged",
      message: "Part of the {about} of {mods} is damaged.",
      labels: { skip: "Use the game's own text there" },
    },
  };
}

/** One question for all the files of a translation. Each file returns it. */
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
    decided: true,
    player: {
      topic: "translation",
      message: "{mods} was made for another version of the game. Its {about} is kept.",
      labels: {
        refresh: "Show today's wording wherever it is still in English",
        keep: "Show the old wording wherever it is still in English",
      },
    },
  };
}

/** What the player can keep of a copy whose build is uncertain. */
export function uncertainOptions(tokens: ReadonlyMap<string, Token>): UncertainOptions {
  return {
    narrower: [{ id: "added", label: "Keep only the tokens that it adds", keeps: ({ kind }) => kind === "added" }],
    pick: {
      label: "Keep only the tokens whose names start with these",
      keeps: (starts) => (edit) => starts.some((start) => String(edit.path[0]).startsWith(start)),
    },
    forPlayer: () => ({
      default: "keep",
      decided: true,
      player: {
        topic: "text",
        message: "{mods} has its own {about}, from a version of the game that modmend does not know.",
        labels: {
          keep: "Show its wording, even where that may be out of date",
          added: "Show only the lines that it adds, and today's wording elsewhere",
          pick: PICK_LABEL,
        },
      },
    }),
    nameOf: ([id]) => tokens.get(String(id))?.key ?? String(id),
  };
}
