import { decodeUtf8 } from "@modmend/binary/internal";
import { walkKv3 } from "@modmend/kv3";
import type { Resource } from "@modmend/resource";
import { layoutAttribute } from "@modmend/resource/internal";
import type { LayoutElement } from "@modmend/resource/panorama";
import { readLayout } from "@modmend/resource/panorama";

/**
 * The names in a file, in lower case: a layout's `<tag`, `id=…` and `name=…`, the words of a script or stylesheet, and
 * otherwise its KV3 strings, with each row as `name=`.
 */
export function wordsOf(resource: Resource, path: string): Set<string> {
  const words: string[] = [];
  const addLayout = (element: LayoutElement) => {
    words.push(`<${element.tag}`, ...["id", "name"].map((name) => `${name}=${layoutAttribute(element, name)}`));
    element.children.forEach(addLayout);
  };
  if (path.endsWith(".vxml_c")) addLayout(readLayout(resource));
  else if (/\.v(js|ts|css)_c$/.test(path))
    return new Set(
      decodeUtf8(resource.block("DATA"))
        .toLowerCase()
        .match(/[\w.]+/g),
    );
  else {
    for (const { index, kind } of resource.blocks.filter(({ isKv3 }) => isKv3)) {
      const document = resource.kv3(index);
      if (kind === "DATA") for (const key of document.object().keys()) words.push(`${key}=`);
      walkKv3(document, {
        enter(cursor) {
          if (cursor.kind === "string") words.push(String(cursor.value));
        },
      });
    }
  }
  return new Set(words.map((word) => word.toLowerCase()));
}
