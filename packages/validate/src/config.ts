import { decodeText } from "@modmend/binary";
import { type Finding, type ValidateConfig, validateConfigSchema } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { nearestNames, type Rule } from "@modmend/rule";
import { ENGINE_CODES } from "@modmend/rule/internal";
import stripJsonComments from "strip-json-comments";
import { OWN_CODES, REPAIR_NEEDED } from "./own-findings.js";

const invalid = (file: string, reason: string) => new ModmendError("invalid-config", `${file}: ${reason}`);

/**
 * Reads a config file: JSON in any Unicode encoding, with or without comments and trailing commas. Letter case and
 * spaces in a code or a grade do not count.
 */
export function parseValidateConfig(input: Uint8Array | string, { file = "The config" } = {}): ValidateConfig {
  const text = typeof input === "string" ? input.replace(/^\uFEFF/, "") : decodeText(input).text;
  const json = stripJsonComments(text, { trailingCommas: true });
  let value: unknown;
  try {
    value = json.trim() === "" ? {} : JSON.parse(json);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const position = /position (\d+)/.exec(reason)?.[1];
    const line = position ? ` at line ${json.slice(0, Number(position)).split("\n").length}` : "";
    throw invalid(file, `it is not JSON${line} (${reason.replace(/\s+/g, " ")}).`);
  }
  return checkShape(value, file);
}

function inPlainSpelling(config: unknown): unknown {
  if (!isRecord(config) || !isRecord(config.codes)) return config;
  const plain = (word: string) => word.replace(/\s+/g, "").toLowerCase();
  const codes = Object.entries(config.codes).map(([key, it]) => [plain(key), typeof it === "string" ? plain(it) : it]);
  return { ...config, codes: Object.fromEntries(codes) };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function checkShape(value: unknown, file: string): ValidateConfig {
  const { data, error } = validateConfigSchema.safeParse(inPlainSpelling(value));
  if (data) return data;
  const [issue] = error.issues;
  if (error.issues.some(({ path }) => path[0] === "schemaVersion")) {
    throw invalid(file, "its schemaVersion is not 1. If it is from a newer modmend, update this one.");
  }
  const place = issue?.path.length ? `${issue.path.join(" > ")}: ` : "";
  throw invalid(file, `${place}${issue?.message}. A config looks like { "codes": { "rig/budget": "ignore" } }.`);
}

/** The keys that can name a finding, the most specific first. */
function keysOf(rule: string, code: string): string[] {
  return [`${rule}:${code}`, code, rule, `${rule.split("/")[0]}/*`];
}

/** Applies a config to a finding. A key that names nothing is refused, since it would silently do nothing. */
export function grader(config: ValidateConfig, rules: readonly Rule[]): (finding: Finding) => Finding | undefined {
  const grades = new Map(Object.entries(checkShape(config, "The config").codes ?? {}));
  const codesOf = ({ codes, repairs }: Rule) => [
    ...Object.keys({ ...ENGINE_CODES, ...codes }),
    ...(repairs ? [REPAIR_NEEDED] : []),
  ];
  const codes = { ...OWN_CODES, ...Object.fromEntries(rules.map((rule) => [rule.id, codesOf(rule)])) };
  const known = new Set(Object.entries(codes).flatMap(([id, all]) => all.flatMap((code) => keysOf(id, code))));
  for (const key of grades.keys()) {
    if (known.has(key)) continue;
    const nearest = nearestNames(key, [...known]);
    throw invalid(
      "The config",
      `no rule or code is named ${key}.${nearest.length > 0 ? ` Nearest: ${nearest.join(", ")}.` : ""}`,
    );
  }
  return (finding) => {
    const grade = keysOf(finding.rule, finding.code)
      .map((key) => grades.get(key))
      .find(Boolean);
    return grade === "ignore" ? undefined : { ...finding, severity: grade ?? finding.severity };
  };
}
