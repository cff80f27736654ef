import { fileName } from "@modmend/binary/internal";
import type { CatalogReport } from "@modmend/plan";
import type { CatalogHero, CatalogRow } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNext } from "../render/notes.js";
import { table } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";

const LISTED = { heroesInFull: 3, rowsInFull: 3, assets: 12, paths: 30 };
const GROUPS = ["models", "skeletons", "graphs", "materials", "textures", "clips", "other"] as const;

export function addCatalogCommand(program: Command, terminal: Terminal): void {
  program
    .command("catalog")
    .description("list the game's heroes, or find a hero, ability or item with its text and files")
    .argument("[words...]", "words that must all occur in a name or in a path")
    .option("--search <words>", "the same, as an option")
    .action(async (words: string[], { search = "" }: { search?: string }, command: Command) => {
      const query = [...words, search].join(" ");
      const report = await (await loadToolkit()).catalog({ ...installOptions(command, terminal), query });
      terminal.result(report, renderCatalog);
    });
}

function renderCatalog({ build, query, heroes, rows, paths }: CatalogReport, style: Style): string {
  if (heroes.length + rows.length + paths.length === 0) {
    return query === null ? "This game has no heroes." : `No hero, row or path fits "${plain(query)}".`;
  }
  const inFull = query !== null && heroes.length <= LISTED.heroesInFull;
  const next = query === null ? '"modmend catalog NAME" lists one hero\'s files. ' : "";
  return paragraphs(
    `Build ${plain(build ?? "unknown")}: ${counted(heroes.length, "hero", "heroes")}${query === null ? "" : `, ${counted(rows.length, "row")}`}`,
    ...(inFull ? heroes.map((hero) => renderHero(hero, style)) : [renderTable(heroes, style)]),
    ...rows.slice(0, LISTED.rowsInFull).map((row) => renderRow(row, style)),
    rows.length > LISTED.rowsInFull &&
      `${style.colors.bold("More rows")}\n${bullets(rows.slice(LISTED.rowsInFull).map(titleOf), style, LISTED.paths)}`,
    paths.length > 0 &&
      `${style.colors.bold(`Paths that fit (${paths.length})`)}\n${bullets(paths.map(plain), style, LISTED.paths)}`,
    renderNext(`${next}"modmend extract NAME-OR-PATH --out DIR" copies files with what they need.`, style),
  );
}

const nameOf = ({ name, released }: CatalogHero) => `${plain(name ?? "")}${released ? "" : " (unreleased)"}`.trim();

function renderTable(heroes: readonly CatalogHero[], { width }: Style): string {
  const rows = heroes.map((hero) => [
    plain(hero.id),
    nameOf(hero),
    ...[hero.graphs, hero.materials, hero.textures].map(({ length }) => String(length)),
    plain(hero.model) + (hero.missing.some(({ path }) => path === hero.model) ? " (missing)" : ""),
  ]);
  return table([["Hero", "Name", "Graphs", "Materials", "Textures", "Model"], ...rows], width);
}

function renderHero(hero: CatalogHero, style: Style): string {
  const groups = [
    ...GROUPS.map((group) => [group, hero[group]] as const),
    ["missing", hero.missing.map(({ path }) => path)] as const,
    ["unreadable", hero.unreadable.map(({ path, reason }) => `${path}: ${reason}`)] as const,
  ];
  return renderGroups(`${plain(hero.id)} ${nameOf(hero)}`, groups, style);
}

const titleOf = ({ id, name, table }: CatalogRow) => plain(`${id}${name ? ` (${name})` : ""} in ${table}`);

function renderRow(row: CatalogRow, style: Style): string {
  const text = row.text.map(({ file, token, value }) => `${token} in ${fileName(file)}: ${value}`);
  const sounds = row.sounds.map(({ event, file, sounds }) =>
    file ? `${event} in ${file}: ${sounds.join(", ")}` : event,
  );
  const { icons, particles, models } = row;
  return renderGroups(titleOf(row), Object.entries({ text, icons, sounds, particles, models }), style);
}

function renderGroups(title: string, groups: readonly (readonly [string, readonly string[]])[], style: Style): string {
  const lists = groups
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `${name} (${items.length})\n${bullets(items.map(plain), style, LISTED.assets)}`);
  return [style.colors.bold(title), ...lists].join("\n");
}
