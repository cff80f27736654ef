import type { CatalogReport } from "@modmend/plan";
import type { CatalogHero } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNext } from "../render/notes.js";
import { table } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";

const LISTED = { heroesInFull: 3, assets: 12, paths: 30 };
const GROUPS = ["models", "skeletons", "graphs", "materials", "textures", "clips", "other"] as const;

export function addCatalogCommand(program: Command, terminal: Terminal): void {
  program
    .command("catalog")
    .description("list or search the game's heroes and their assets")
    .argument("[words...]", "words that must all occur in a hero's name or in a path")
    .option("--search <words>", "the same, as an option")
    .action(async (words: string[], { search = "" }: { search?: string }, command: Command) => {
      const query = [...words, search].join(" ");
      const report = await (await loadToolkit()).catalog({ ...installOptions(command, terminal), query });
      terminal.result(report, renderCatalog);
    });
}

function renderCatalog({ build, query, heroes, paths }: CatalogReport, style: Style): string {
  if (heroes.length + paths.length === 0) {
    return query === null ? "This game has no heroes." : `No hero or path fits "${plain(query)}".`;
  }
  const inFull = query !== null && heroes.length <= LISTED.heroesInFull;
  const next = query === null ? '"modmend catalog NAME" lists one hero\'s files. ' : "";
  return paragraphs(
    `Build ${plain(build ?? "unknown")}: ${counted(heroes.length, "hero", "heroes")}`,
    ...(inFull ? heroes.map((hero) => renderHero(hero, style)) : [renderTable(heroes, style)]),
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
  const lists = groups
    .filter(([, paths]) => paths.length > 0)
    .map(([title, paths]) => `${title} (${paths.length})\n${bullets(paths.map(plain), style, LISTED.assets)}`);
  return [style.colors.bold(`${plain(hero.id)} ${nameOf(hero)}`), ...lists].join("\n");
}
