import { groupBy } from "@modmend/binary/internal";
import type { ChangesReport } from "@modmend/plan";
import type { ChangedFile } from "@modmend/plan/internal";
import { formatNumber, listed } from "@modmend/plan/internal";
import type { Command } from "commander";
import { loadToolkit } from "../install-options.js";
import { paragraphs, renderNotes } from "../render/notes.js";
import { truncate, wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { type AuthorFlags, inputOptions, withBase, withInput } from "./diff-options.js";
import { MARKS } from "./diff-output.js";

type Flags = Pick<AuthorFlags, "variant" | "base"> & { since: string; all?: boolean };
type Change = ChangedFile["changes"][number];

const LISTED = 20;
const BEARINGS = {
  both: "Changed by both the game and this mod",
  donor: "In rows that this mod's own are made from",
  row: "In rows, panels and rules that this mod edits or names",
  file: "Elsewhere in the file",
};

export function addChangesCommand(program: Command, terminal: Terminal): void {
  withBase(withInput(program.command("changes")))
    .description("list what the game has changed in whatever a mod uses; for a translation, the work list")
    .requiredOption("--since <build>", "the build to compare today's game with")
    .option("--all", "print every change in full, however many there are")
    .action(async (input: string, { all = false, ...flags }: Flags, command: Command) => {
      const { changes } = await loadToolkit();
      const report = await changes({ ...(await inputOptions(input, command, terminal)), ...flags });
      terminal.result(report, (it, style) => renderChanges(it, all, style));
    });
}

function renderChanges({ name, build, since, files, unknown, notes }: ChangesReport, all: boolean, style: Style) {
  const gap = `History does not have build ${since} of ${listed(unknown, { most: 5 })}, so nothing is known of those.`;
  return paragraphs(
    `${style.colors.bold(plain(name))}: the game's changes from build ${since} to ${plain(build ?? "today")}`,
    ...files.map((file) => renderFile(file, all, style)),
    files.length === 0 && "None is on record in the files that this mod uses.",
    unknown.length > 0 && wrap(plain(gap), style.width),
    renderNotes(notes, style),
  );
}

function workOf({ kind, bearing, modValue }: Change): string {
  if (kind === "added") return modValue === undefined ? "New, to translate" : "New, and translated already";
  if (kind === "removed") return "Gone from the game";
  return bearing === "both" ? "The English has changed, so check the translation" : "Changed, and not translated";
}

function renderFile(
  { resource, modFile, isTranslated, from, changes }: ChangedFile,
  all: boolean,
  { colors, width }: Style,
) {
  const groups = groupBy(changes, (change) => (isTranslated ? workOf(change) : BEARINGS[change.bearing]));
  const lines = [...groups].flatMap(([title, group]) => {
    // What needs the author's decision is never cut short.
    const isWhole = all || group[0].bearing === "both" || (isTranslated && modFile !== null);
    const items = (isWhole ? group : group.slice(0, LISTED)).map(({ kind, path, gameValue, oldValue, modValue }) => {
      const values = Object.entries({ "was:  ": oldValue, "today:": gameValue, "mod:  ": modValue });
      const rows = values.flatMap(([label, value]) => (value === undefined ? [] : `        ${label} ${plain(value)}`));
      return [
        `    ${MARKS[kind]} ${colors.cyan(plain(path))}`,
        ...rows.map((row) => (isWhole ? row : truncate(row, width))),
      ].join("\n");
    });
    const more =
      group.length > items.length
        ? [`    … and ${formatNumber(group.length - items.length)} more; --all lists them.`]
        : [];
    return [`  ${title} (${formatNumber(group.length)})`, ...items, ...more];
  });
  const title = isTranslated ? (modFile ?? `${resource}, which this mod does not translate`) : resource;
  return [`${colors.bold(plain(title))} ${colors.dim(`(since the version of build ${plain(from)})`)}`, ...lines].join(
    "\n",
  );
}
