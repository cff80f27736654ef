import type { Context } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";

/** The files of one archive that have an extension, shadowed ones too, by path. */
export function filesOfArchive(context: Context, label: string, extension: string): Provider[] {
  return context
    .modPaths(extension)
    .toSorted()
    .flatMap((path) => context.providers(path).filter(({ archive }) => archive.label === label));
}
