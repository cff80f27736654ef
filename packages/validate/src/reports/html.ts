import type { Finding, ModVerdict, ValidateReport } from "@modmend/plan";
import { REPORT_STYLE } from "./html-style.js";
import { describeValidation, describeVerdict, OUTCOME_LABELS } from "./wording.js";

const OPEN_FINDINGS = 25;

/** Text that is already markup. Everything else that enters a page is escaped. */
class Markup {
  constructor(readonly text: string) {}
}
type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("\n");
  if (!content && content !== 0) return "";
  return String(content)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw(template, ...values.map(render)));
}

/** A report as one page that loads nothing and runs no script. */
export function htmlReport(report: ValidateReport): string {
  const [totals, basis] = describeValidation(report);
  const revisions = Object.entries(report.ruleRevisions).map(([id, revision]) => `${id} ${revision}`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${OUTCOME_LABELS[report.outcome]}: modmend report</title>
<style>${new Markup(REPORT_STYLE)}</style>
</head>
<body><main>
<h1>Mod validation</h1>
<p>${totals}</p>
<p class="soft">${basis}</p>
${report.mods.length > 1 && overview(report.mods)}
${report.mods.map(section)}
<footer><details><summary>Made by modmend, with ${revisions.length} rules</summary>
${terms({ "History digest": report.historyDigest, "Rule revisions": revisions.join(", ") })}
</details></footer>
</main></body>
</html>
`.text;
}

function overview(mods: readonly ModVerdict[]): Markup {
  const rows = mods.map(
    (mod, index) => html`<tr class="${mod.outcome}"><td><a href="#mod-${index}">${describeVerdict(mod).title}</a></td>
<td><span class="badge">${OUTCOME_LABELS[mod.outcome]}</span></td>
<td class="number">${mod.counts.error}</td><td class="number">${mod.counts.warning}</td></tr>`,
  );
  return html`<table><thead><tr><th>Mod</th><th>Outcome</th><th class="number">Errors</th>
<th class="number">Warnings</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function section(mod: ModVerdict, index: number): Markup {
  const { title, outcome, contents, checked, skipped, remarks } = describeVerdict(mod);
  const rest = mod.findings.slice(OPEN_FINDINGS);
  const body = html`<p class="soft">${contents}</p>
${remarks.map((remark) => html`<p class="soft">${remark}</p>`)}
${mod.findings.slice(0, OPEN_FINDINGS).map(article)}
${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${rest.map(article)}</details>`}
${skipped.map((line) => html`<p><strong>Skipped</strong> <span class="soft">${line}</span></p>`)}
<details ${mod.findings.length === 0 && "open"}><summary>What was checked</summary>
${terms({ Checks: checked, Archive: mod.files.join(", "), "Content hash": mod.contentHash })}</details>`;
  return html`<section id="mod-${index}" class="${mod.outcome}">
<header><h2>${title}</h2><span class="badge">${outcome}</span></header>
${mod.error === undefined ? body : html`<p>${mod.error}</p>`}
</section>`;
}

function article({
  severity,
  resource,
  place,
  rule,
  code,
  message,
  found,
  expected,
  nearest,
  remedy,
}: Finding): Markup {
  return html`<article class="${severity}">
<p><span class="badge">${severity}</span> <code>${[resource, place].filter(Boolean).join(" > ")}</code></p>
<p>${message}</p>
${terms({ Found: expected && found, Expected: expected, Nearest: nearest?.join(", "), Remedy: remedy, Code: html`<code>${rule}:${code}</code>` })}
</article>`;
}

function terms(entries: Record<string, Content>): Markup {
  return html`<dl>${Object.entries(entries).map(([term, value]) => value && html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;
}
