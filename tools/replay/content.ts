import { readResource } from "@modmend/resource";
import { readLayout, readStyle } from "@modmend/resource/panorama";
import { everyNode, type Node, toNode } from "./layout-edits.js";
import { squeeze } from "./style-edits.js";
import { type Plain, toPlain } from "./table-values.js";
import { textsOf } from "./text-case.js";

/** A compiled file's content as plain values, read by code that shares nothing with fingerprints or the merge. */
export function contentOf(path: string, bytes: Uint8Array): Plain {
  if (path.endsWith(".txt")) return new Map(textsOf(bytes));
  const resource = readResource(bytes, { file: path });
  if (path.endsWith(".vxml_c")) return plainLayout(toNode(readLayout(resource)));
  if (path.endsWith(".vcss_c")) return squeeze(readStyle(resource));
  return toPlain(resource.kv3("DATA").root);
}

/** The names of what a file has: key paths, tokens, panel ids and includes, or selectors and their properties. */
export function partsOf(path: string, bytes: Uint8Array): Set<string> {
  if (path.endsWith(".vxml_c")) return new Set(everyNode(toNode(readLayout(readResource(bytes)))).flatMap(namesOf));
  if (path.endsWith(".vcss_c")) return new Set(selectorsIn(readStyle(readResource(bytes))));
  return new Set(keyPaths(contentOf(path, bytes), ""));
}

function keyPaths(node: Plain, above: string): string[] {
  if (typeof node === "string") return [];
  return [...node.entries()].flatMap(([step, child]) => [`${above}/${step}`, ...keyPaths(child, `${above}/${step}`)]);
}

function plainLayout({ tag, attributes, children }: Node): Plain {
  return [tag, new Map(Object.entries(attributes)), children.map(plainLayout)];
}

function namesOf({ tag, attributes: { id, src, name } }: Node): string[] {
  return [id && `#${id}`, tag === "include" && src, tag === "snippet" && name].filter((it) => typeof it === "string");
}

function selectorsIn(css: string): string[] {
  const text = css.replace(/\/\*.*?\*\//gs, "");
  const defined = [...text.matchAll(/@define\s+[\w-]+/g)].map(([it]) => squeeze(it));
  const rules = [...text.matchAll(/([^{};]+)\{([^{}]*)\}/g)].flatMap(([, head = "", body = ""]) => {
    const properties = body.split(";").map((it) => squeeze(it.split(":")[0] ?? ""));
    return head.split(",").flatMap((selector) => properties.map((property) => `${squeeze(selector)} ${property}`));
  });
  return [...defined, ...rules];
}
