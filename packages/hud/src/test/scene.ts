import { layoutBytes, layoutOf, styleBytes, styleOf } from "@modmend/fixtures/panorama";
import { createSeries, emptyHistory } from "@modmend/history";
import { printLayoutXml } from "@modmend/resource/panorama";
import { testRule } from "@modmend/rule/testing";
import { hudHistory, hudRules } from "../index.js";

export const LAYOUT = "panorama/layout/hud.vxml_c";
export const SHEET = "panorama/styles/hud.vcss_c";

export const include = (path) => `<include src="s2r://${path}"/>`;

/** A layout that includes {@link SHEET}, with `panels` in its top panel. */
export function hud(panels, { styles = [SHEET], scripts = [], snippets = "", top = "Hud" } = {}) {
  const section = (tag, content) => (content ? `<${tag}>${content}</${tag}>` : "");
  const sections = [
    section("styles", styles.map(include).join("")),
    section("scripts", scripts.map(include).join("")),
    section("snippets", snippets),
  ];
  return `<root>${sections.join("")}<${top}>${panels}</${top}></root>`;
}

/** Empty panels with these ids. */
export const panels = (...ids) => ids.map((id) => `<Panel id="${id}"/>`).join("");

function compile(path, source) {
  if (typeof source !== "string") return source;
  return path.endsWith(".vxml_c") ? layoutBytes(source) : styleBytes(source);
}

/** Compiles sources by path. A bare string is {@link LAYOUT} when it is XML, and otherwise {@link SHEET}. */
export function files(sources) {
  const byPath = typeof sources === "string" ? { [sources.startsWith("<") ? LAYOUT : SHEET]: sources } : sources;
  return Object.fromEntries(Object.entries(byPath).map(([path, source]) => [path, compile(path, source)]));
}

/** A history of the given builds, numbered from 7001. Unless told otherwise, it goes back to each file's first version. */
export function historyOf(past, isFirst = true) {
  const builds = past.map(files);
  const series = async (path) => {
    const versions = builds.flatMap((build, index) =>
      build[path]
        ? [
            {
              build: String(7001 + index),
              isFirst: isFirst && !builds.slice(0, index).some((it) => it[path]),
              ...hudHistory.snapshot(build[path], path),
            },
          ]
        : [],
    );
    return versions.length > 0 ? createSeries(versions) : undefined;
  };
  return { ...emptyHistory, series };
}

/** Runs every interface rule. `mods` are named `a`, `b` and so on, in load order, unless they say otherwise. */
export async function run({ past = [], game, mod, mods = [mod], rules = hudRules, isWhole, ...rest }) {
  const result = await testRule(rules, {
    game: game && { [SHEET]: styleBytes(""), ...files(game) },
    mods: mods.map((it, index) => ({
      id: "abc"[index],
      ...(it.files ? { ...it, files: files(it.files) } : { files: files(it) }),
    })),
    history: historyOf(past, isWhole),
    build: String(7001 + past.length),
    ...rest,
  });
  const [layout, sheet] = [result.files.get(LAYOUT), result.files.get(SHEET)];
  return {
    ...result,
    xml: layout && printLayoutXml(layoutOf(layout)),
    css: sheet && styleOf(sheet),
    codes: [...result.findings, ...result.refusals].map(({ code }) => code),
  };
}

/** XML in the form that `run` gives it. */
export const xml = (source) => printLayoutXml(layoutOf(layoutBytes(source)));
