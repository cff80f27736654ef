import { groupBy } from "@modmend/binary/internal";
import { includedPath, includedPaths } from "../layout/includes.js";
import { idOf, type Part, subtree, valueIn } from "../tree/part.js";
import { definedName, definitionsNeeded } from "./definitions.js";
import { isImport } from "./imports.js";
import { parseStatements, printStatement, propertyOf } from "./sheet.js";
import { SheetSet, type SheetTexts } from "./sheet-set.js";

const SELECTOR_NAMES = /[#.]?[A-Za-z_][\w-]*/g;

export interface StyleNeeds {
  /** The repaired layout. */
  readonly layout: Part;
  /** The mod's layout before any repair. */
  readonly original: Part;
  readonly game: Part;
  /** Today's panels that are new to the mod's layout. */
  readonly arrivals: readonly Part[];
  readonly sheets: SheetTexts;
  isDeleted(part: Part): boolean;
}

export interface StyleGraft {
  /** Today's sheets that the layout must include as well. */
  readonly includes: string[];
  /** The new text of each mod sheet that lacked rules. */
  readonly sheets: Map<string, string>;
  /** Mod sheets that lack rules, and cannot be read or may not be written. */
  readonly unreachable: string[];
}

/** Works out how today's rules for new panels reach them, when the sheets that win are older than the panels. */
export function graftStyles({ layout, original, game, arrivals, sheets: texts, isDeleted }: StyleNeeds): StyleGraft {
  const sheets = new SheetSet(texts);
  const own = includedPaths(layout, "styles");
  const lacking = lackingRules(arrivals, original, sheets);
  const todays = subtree(game).filter((part) => includedPath(part)?.endsWith(".vcss_c"));
  const loadedBefore = sheets.loaded(own, "effective");
  const ownHost = own.findLast((path) => sheets.isModded(path));
  const includes = todays.flatMap((part) => {
    const path = includedPath(part) ?? "";
    if (loadedBefore.has(path) || (isDeleted(part) && ownHost)) return [];
    const origins = [...sheets.loaded([path], "game").keys()].filter((origin) => !loadedBefore.has(origin));
    return origins.some((origin) => lacking(origin, loadedBefore).length > 0) ? [path] : [];
  });

  const loaded = sheets.loaded([...own, ...includes], "effective");
  const today = sheets.loaded(includedPaths(game, "styles"), "game");
  const hostOf = (path: string | undefined): string | undefined =>
    path === undefined ? ownHost : loaded.has(path) ? path : hostOf(today.get(path));
  const sources = [...today.keys()].filter((path) => !loaded.has(path) || sheets.isModded(path));
  const defined = new Set([...loaded.keys()].flatMap((path) => sheets.statements(path, "effective").map(definedName)));
  const definitions = [...today.keys()]
    .flatMap((path) => sheets.statements(path, "game"))
    .filter((part) => definedName(part) && !defined.has(definedName(part)));
  const graft: StyleGraft = { includes, sheets: new Map(), unreachable: [] };
  for (const [host, origins] of groupBy(sources, hostOf)) {
    if (host === undefined) continue;
    const rules = origins.flatMap((origin) => lacking(origin, loaded));
    if (rules.length === 0) continue;
    const css = sheets.editableText(host);
    if (css === undefined) graft.unreachable.push(host);
    else
      graft.sheets.set(
        host,
        insertRules(
          css,
          rules,
          definitionsNeeded(
            rules.map(({ rule }) => rule),
            definitions,
          ),
        ),
      );
  }
  return graft;
}

/** A rule to bring, and the selectors that come before it in today's sheet, nearest last. */
interface Lacking {
  readonly rule: Part;
  readonly preceding: readonly Part[];
}

function lackingRules(arrivals: readonly Part[], original: Part, sheets: SheetSet) {
  const familiar = new Set(subtree(original).flatMap(selectorNamesOf));
  // A type that the layout already had is styled as its author left it.
  const names = new Set(arrivals.flatMap(selectorNamesOf).filter((name) => /^[#.]/.test(name) || !familiar.has(name)));
  return (origin: string, loaded: ReadonlyMap<string, unknown>): Lacking[] => {
    const statements = sheets.statements(origin, "game");
    let present: Map<string, Set<string>> | undefined;
    return statements.flatMap((part, index) => {
      if (part.tag.startsWith("@")) return [];
      const lacks = selectorsOf(part).flatMap((selector) => {
        const mentioned = selector.match(SELECTOR_NAMES)?.filter((name) => names.has(name)) ?? [];
        if (mentioned.length === 0) return [];
        present ??= propertiesBySelector(
          [...loaded.keys()].filter((it) => sheets.isModded(it)),
          sheets,
        );
        const properties = present.get(selector);
        // A rule that the author's older panels share is the author's to trim.
        if (properties && mentioned.every((name) => familiar.has(name))) return [];
        const attributes = part.attributes.filter((it) => !properties?.has(propertyOf(it)));
        return attributes.length > 0 ? [{ selector, attributes }] : [];
      });
      const alike = groupBy(lacks, ({ attributes }) => attributes.map(({ name }) => name).join());
      return [...alike.values()].map((group) => ({
        rule: { ...part, tag: group.map(({ selector }) => selector).join(), attributes: group[0]?.attributes ?? [] },
        preceding: statements.slice(0, index),
      }));
    });
  };
}

function selectorNamesOf(part: Part): string[] {
  const classes = valueIn(part, "class")?.match(/\S+/g) ?? [];
  return [part.tag, ...classes.map((name) => `.${name}`), ...(idOf(part) ? [`#${idOf(part)}`] : [])];
}

function selectorsOf({ tag }: Part): string[] {
  return tag.match(/(?:\([^()]*\)|[^,])+/g) ?? [];
}

function propertiesBySelector(paths: readonly string[], sheets: SheetSet): Map<string, Set<string>> {
  const present = new Map<string, Set<string>>();
  for (const part of paths.flatMap((path) => sheets.statements(path, "effective"))) {
    for (const selector of selectorsOf(part)) {
      const properties = present.get(selector) ?? new Set();
      for (const declaration of part.attributes) properties.add(propertyOf(declaration));
      present.set(selector, properties);
    }
  }
  return present;
}

/** Leaves the sheet's own text as it is. Each rule goes after the last statement that precedes it today, in today's order. */
function insertRules(css: string, rules: readonly Lacking[], definitions: readonly Part[]): string {
  const statements = parseStatements(css);
  const ends = new Map(statements.toReversed().map(({ part, end }) => [part.tag, end]));
  let offset = statements.findLast(({ part }) => isImport(part))?.end ?? 0;
  const top = offset;
  let text = css.slice(0, top) + definitions.map(printStatement).join("");
  for (const { rule, preceding } of rules) {
    const anchor = preceding.findLast(({ tag }) => ends.has(tag));
    // A value may name only what is defined before it.
    const uses = definitionsNeeded(
      [rule],
      statements.map(({ part }) => part).filter(({ tag }) => tag.startsWith("@define")),
    );
    const place = Math.max(offset, ...[anchor, ...uses].map((part) => ends.get(part?.tag ?? "") ?? 0));
    text += css.slice(offset, place) + printStatement(rule);
    offset = place;
  }
  return text + css.slice(offset);
}
