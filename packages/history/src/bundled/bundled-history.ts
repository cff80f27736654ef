import { sha256Hex } from "@modmend/binary";
import { fromBase85 } from "../codec/base85.js";
import { decodeSeries } from "../codec/series-bytes.js";
import { collectBindings, type History, type Series } from "../history.js";
import { bundle } from "./data/index.generated.js";

/** The history that ships with this package. A resource is loaded when first asked for, and kept as long as the result. */
export function bundledHistory(): History {
  const loaded = new Map<string, Promise<Series | undefined>>();
  return {
    series(resource) {
      const series = loaded.get(resource) ?? loadSeries(resource);
      loaded.set(resource, series);
      return series;
    },
    modelBindings: async () => collectBindings((await bundle.bindings()).default),
    async enums(build) {
      const enums = Object.hasOwn(bundle.enums, build) ? (await bundle.enums[build]?.())?.default : undefined;
      return enums && { digest: sha256Hex(JSON.stringify(enums)), enums };
    },
  };
}

/** The game paths that the shipped history has versions of. */
export function bundledResources(): string[] {
  return Object.keys(bundle.series);
}

async function loadSeries(resource: string): Promise<Series | undefined> {
  const text = Object.hasOwn(bundle.series, resource) ? (await bundle.series[resource]?.())?.default : undefined;
  return text === undefined ? undefined : decodeSeries(fromBase85(text), `the shipped history of ${resource}`);
}
