import { sha256Hex } from "@modmend/binary";
import type { Finding, ModVerdict, ValidateReport } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { describeVerdict } from "./wording.js";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** GitHub refuses a longer description. */
const MAX_DESCRIPTION = 1024;

/** Settings of {@link sarifReport}. */
export interface SarifOptions {
  /** The version of modmend, or of the tool that embeds it. */
  version?: string;
  /** The rules that ran, for their descriptions. Without its rule, a code is described by one of its findings. */
  rules?: readonly Pick<Rule, "id" | "summary">[];
}

/** A report as a SARIF 2.1.0 log, for code scanning. Skipped checks are notifications, never results. */
export function sarifReport(report: ValidateReport, { version, rules: known = [] }: SarifOptions = {}): object {
  const { mods, build, evidence, historyDigest, ruleRevisions } = report;
  const found = mods.flatMap((mod) => findingsOf(mod).map((finding) => ({ mod, finding })));
  const examples = new Map(found.map(({ finding }) => [ruleIdOf(finding), finding]));
  const ids = [...examples.keys()];
  const summaries = new Map(known.map(({ id, summary }) => [id, summary]));
  const rules = [...examples].map(([id, { rule, code, remedy, message: example }]) => ({
    id,
    shortDescription: message(`${rule}: ${code.replaceAll("-", " ")}`),
    fullDescription: { text: message(summaries.get(rule) ?? example).text.slice(0, MAX_DESCRIPTION) },
    help: message(remedy || example),
    properties: { tags: [rule.split("/")[0]], revision: ruleRevisions[rule] },
  }));
  const seen = new Map<string, number>();
  const run = {
    tool: { driver: { name: "modmend", version, rules } },
    invocations: [
      { executionSuccessful: report.outcome !== "unusable", toolExecutionNotifications: mods.flatMap(notificationsOf) },
    ],
    results: found.map(({ mod, finding }) => resultOf(mod, finding, ids.indexOf(ruleIdOf(finding)), seen)),
    properties: {
      runtime: report.runtime,
      build,
      evidence,
      historyDigest,
      ruleRevisions,
      mods: mods.map(({ input, name, contentHash, outcome }) => ({ input, name, contentHash, outcome })),
    },
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

const ruleIdOf = ({ rule, code }: Finding) => `${rule}/${code}`;

function findingsOf({ id, error, errorCode = "unusable", findings }: ModVerdict): Finding[] {
  if (error === undefined) return findings;
  const about = { rule: "download/open", code: errorCode, mod: id, resource: "", remedy: "" };
  return [{ ...about, severity: "error", message: error, impact: "defect" }];
}

function resultOf(mod: ModVerdict, finding: Finding, ruleIndex: number, seen: Map<string, number>) {
  const { resource, place, nearest, found, expected, remedy } = finding;
  const inside = [mod.files[0], resource, place].filter(Boolean).join(" > ");
  const text = [inside && `${inside}:`, finding.message, nearest && `Nearest: ${nearest.join(", ")}.`, remedy];
  const uri = uriOf(mod, resource);
  const hash = sha256Hex([mod.name, ruleIdOf(finding), resource, place, found].join("\n")).slice(0, 32);
  const occurrence = (seen.get(uri + hash) ?? 0) + 1;
  seen.set(uri + hash, occurrence);
  return {
    ruleId: ruleIdOf(finding),
    ruleIndex,
    level: LEVELS[finding.severity],
    message: message(text.filter(Boolean).join(" ")),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri },
          region: { startLine: lineOf(mod, place) },
        },
        ...(inside && { logicalLocations: [{ fullyQualifiedName: inside, kind: "resource" }] }),
      },
    ],
    // GitHub tells alerts apart by this alone. Left to itself, it hashes the line, which is the same for a whole archive.
    partialFingerprints: { primaryLocationLineHash: `${hash.slice(0, 16)}:${occurrence}`, "finding/v1": hash },
    properties: { variant: mod.name, contentHash: mod.contentHash, resource, place, found, expected, nearest },
  };
}

function notificationsOf(mod: ModVerdict) {
  const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(mod, "") } } }];
  return describeVerdict(mod).skipped.map((line) => ({
    level: "note",
    message: message(`${mod.name}: skipped ${line}.`),
    locations,
  }));
}

/** A line inside an archive is no line of the file that the location names. */
function lineOf(mod: ModVerdict, place = ""): number {
  const isLoose = mod.form === "file" || (mod.form === "folder" && !isPacked(mod));
  return (isLoose && Number(/^line (\d+)/.exec(place)?.[1])) || 1;
}

const isPacked = ({ files }: ModVerdict) => /\.(vpk|zip|7z|rar)(\/|$)/i.test(files[0] ?? "");

/** The file on disk that holds a resource. */
function uriOf(mod: ModVerdict, resource: string): string {
  const parts = mod.input.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  const [variant = ""] = mod.files;
  if (mod.form === "folder") {
    const root = variant === parts.at(-1) || parts.length === 0 ? "" : variant;
    const inside = isPacked(mod)
      ? variant.replace(/(\.(vpk|zip|7z|rar))\/.*/i, "$1")
      : `${root}/${mod.sources?.[resource] ?? resource}`;
    parts.push(...inside.split("/").filter(Boolean));
  }
  // A name that is not UTF-8 holds lone surrogates, which have no URI form.
  const path = parts.map((part) => encodeURIComponent(part.replace(/\p{Cs}/gu, "\uFFFD"))).join("/");
  if (/^[a-z]:[\\/]/i.test(mod.input)) return `file:///${path.replace("%3A", ":")}`;
  if (mod.input.startsWith("\\\\")) return `file://${path}`;
  return mod.input.startsWith("/") ? `file:///${path}` : path || ".";
}

/** SARIF reads braces as placeholders and brackets as links. */
function message(text: string) {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") };
}
