import { SYMPTOM_LABELS } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { ENGINE_CODES } from "@modmend/rule/internal";
import { authorRules, playerRules } from "@modmend/toolkit";
import { OWN_CODES, REPAIR_NEEDED } from "@modmend/validate/internal";

const INTRODUCTION = `# Rules and codes

Written by \`pnpm generate\` from each rule's metadata. Rule ids and codes are stable. Every repair is verified on files,
and none is tested in the game.

A code names a finding, or the proof that a repair failed. \`{name}\` stands for a value from the file. A finding about
something harmless, such as a fault that the game's own file also has, is lowered to \`info\`.`;

const VALIDATE_CODES: Readonly<Record<string, string>> = {
  [REPAIR_NEEDED]: "The rule has a repair for the file, so the mod is out of date as published.",
  executable: "The download holds a program or script, which modmend never runs.",
  gameinfo: "The download holds a whole `gameinfo.gi`.",
  "cannot-compile": "Only Valve's tools compile this source, and its compiled file is not beside it.",
  "invalid-source": "A source has a fault, at the line that is given.",
  "players-asked": "Players must answer a question before the file can be repaired.",
};

/** The text of docs/rules.md. */
export function ruleReference(): string {
  const overview = authorRules.map((rule) => [
    `[\`${rule.id}\`](#${rule.id.replace("/", "")})`,
    does(rule),
    escaped(rule.summary),
  ]);
  const sections = [
    INTRODUCTION,
    table(["Rule", "Does", "Summary"], overview),
    ...authorRules.map(describeRule),
    "## Codes of every rule\n\nThe engine reports these under the id of the rule that was running.",
    codeTable(ENGINE_CODES),
    "## Codes of `validate`",
    validateTable(),
  ];
  return `${sections.join("\n\n")}\n`;
}

function does(rule: Rule): string {
  return rule.repairs ? "Repairs" : "Reports";
}

function describeRule(rule: Rule): string {
  const files = rule.extensions.map((extension) => `\`.${extension}\``).join(", ") || "any";
  const facts = [
    `${does(rule)}. Revision ${rule.revision}, phase \`${rule.phase}\`. Symptom: ${SYMPTOM_LABELS[rule.symptom]}. Files: ${files}.`,
    ...(rule.supersedes ?? []).map((id) => `Tried after \`${id}\`, whose findings its repair withdraws.`),
    ...(playerRules.includes(rule) ? [] : ["For authors: it is no part of a player's status."]),
  ];
  const codes = Object.keys(rule.codes).length > 0 ? [codeTable(rule.codes)] : [];
  return [`## ${rule.id}`, escaped(rule.summary), facts.join(" "), ...codes].join("\n\n");
}

function codeTable(codes: Readonly<Record<string, CodeDefinition>>): string {
  const rows = Object.entries(codes).map(([code, { severity = "warning", message, remedy }]) => [
    `\`${code}\``,
    severity,
    escaped(message),
    escaped(remedy),
  ]);
  return table(["Code", "Severity", "Message", "Remedy"], rows);
}

function validateTable(): string {
  const row = (rule: string, code: string) => {
    const meaning = VALIDATE_CODES[code];
    if (!meaning) throw new Error(`Describe the code "${code}" in tools/docs/rule-reference.ts.`);
    return [rule, `\`${code}\``, meaning];
  };
  const own = Object.entries(OWN_CODES).flatMap(([rule, codes]) => codes.map((code) => row(`\`${rule}\``, code)));
  return table(["Rule", "Code", "Meaning"], [row("Any that repairs", REPAIR_NEEDED), ...own]);
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function escaped(text: string): string {
  return text.replace(/[\\|<*[]|\b_/g, "\\$&");
}
