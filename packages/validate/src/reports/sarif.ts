import { sha256Hex } from "@modmend/binary";
import type { Finding, ModVerdict, ValidateReport } from "@modmend/plan";
import { describeVerdict } from "./wording.js";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** A report as a SARIF 2.1.0 log, for code scanning. Skipped checks are notifications, never results. */
export function sarifReport(report: ValidateReport, { version }: { version?: string } = {}): object {
  const { mods, build, evidence, historyDigest, ruleRevisions } = report;
  const found = mods.flatMap((mod) => findingsOf(mod).map((finding) => ({ mod, finding })));
  const examples = new Map(found.map(({ finding }) => [ruleIdOf(finding), finding]));
  const ids = [...examples.keys()];
  const rules = [...examples].map(([id, { rule, code }]) => ({
    id,
    shortDescription: message(`${rule}: ${code.replaceAll("-", " ")}`),
    properties: { tags: [rule.split("/")[0]], revision: ruleRevisions[rule] },
  }));
  const run = {
    tool: { driver: { name: "modmend", version, rules } },
    invocations: [
      { executionSuccessful: report.outcome !== "unusable", toolExecutionNotifications: mods.flatMap(notificationsOf) },
    ],
    results: found.map(({ mod, finding }) => resultOf(mod, finding, ids.indexOf(ruleIdOf(finding)))),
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

function resultOf(mod: ModVerdict, finding: Finding, ruleIndex: number) {
  const { resource, place, nearest, found, expected, remedy } = finding;
  const inside = [mod.files[0], resource, place].filter(Boolean).join(" > ");
  const text = [inside && `${inside}:`, finding.message, nearest && `Nearest: ${nearest.join(", ")}.`, remedy];
  const identity = [mod.name, ruleIdOf(finding), resource, place, found].join("\n");
  return {
    ruleId: ruleIdOf(finding),
    ruleIndex,
    level: LEVELS[finding.severity],
    message: message(text.filter(Boolean).join(" ")),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(mod, resource) },
          region: { startLine: lineOf(mod, place) },
        },
        ...(inside && { logicalLocations: [{ fullyQualifiedName: inside, kind: "resource" }] }),
      },
    ],
    partialFingerprints: { "finding/v1": sha256Hex(identity).slice(0, 32) },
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
    const inside = isPacked(mod) ? variant.replace(/(\.(vpk|zip|7z|rar))\/.*/i, "$1") : `${root}/${resource}`;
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
