import { sha256Hex } from "@modmend/binary";
import { collectBindings, type EngineEnums, type History, type ModelBindings, type Series } from "../history.js";
import { bundledNamings } from "../namings/bundled-namings.js";
import { decodeBundledEnums, decodeBundledSeries, decodeBundledSpans } from "./bundle.js";
import { bundle } from "./data/index.generated.js";

/** The history that ships with this package. A resource is loaded when first asked for, and kept as long as the result. */
export function bundledHistory(): History {
  const loaded = new Map<string, Promise<Series | undefined>>();
  const enums = new Map<string, Promise<EngineEnums | undefined>>();
  let bindings: Promise<ModelBindings> | undefined;
  return {
    series(resource) {
      const series = loaded.get(resource) ?? loadSeries(resource);
      loaded.set(resource, series);
      return series;
    },
    modelBindings: () => (bindings ??= bundle.bindings().then((module) => collectBindings(module.default))),
    namings: bundledNamings(),
    enums(build) {
      const known = enums.get(build) ?? loadEnums(build);
      enums.set(build, known);
      return known;
    },
  };
}

async function loadEnums(build: string): Promise<EngineEnums | undefined> {
  const text = Object.hasOwn(bundle.enums, build) ? (await bundle.enums[build]?.())?.default : undefined;
  return text === undefined ? undefined : { digest: sha256Hex(text), enums: decodeBundledEnums(text) };
}

/** The game paths that the shipped history covers, each with the builds of its versions, oldest first. It loads none. */
export function bundledBuilds(): Map<string, string[]> {
  const buildsIn = (spans: string) => decodeBundledSpans(spans, bundle.latest).map(({ build }) => build);
  return new Map(Object.entries(bundle.series).map(([resource, [spans]]) => [resource, buildsIn(spans)]));
}

async function loadSeries(resource: string): Promise<Series | undefined> {
  const entry = Object.hasOwn(bundle.series, resource) ? bundle.series[resource] : undefined;
  if (!entry) return undefined;
  const [spans, load] = entry;
  const text = (await load()).default[resource] ?? "";
  return decodeBundledSeries(decodeBundledSpans(spans, bundle.latest), text, `the shipped history of ${resource}`);
}
