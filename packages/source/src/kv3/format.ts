import { type Kv3Object, printKv3Text } from "@modmend/kv3";
import { compileKv3Source, type Resource, readResource, writeResource } from "@modmend/resource";
import { compileParticle, printParticle } from "@modmend/resource/particle";
import type { NamedFile, SourceFormat } from "../format.js";
import { SourceText } from "../text/source-text.js";
import { applyKv3Edits } from "./apply-edits.js";
import { editKv3Text } from "./edit-text.js";
import { inherit, withoutInherited } from "./inherit.js";
import { joinParts, parsePart, readParts } from "./read-parts.js";

const partOf = ({ bytes, path }: NamedFile) => parsePart(new SourceText(bytes, path));
const resourceOf = ({ bytes, path }: NamedFile) => readResource(bytes, { file: path });

function edited(edits: NamedFile, today: NamedFile, finish = (tree: Kv3Object, _game: Kv3Object) => tree): Resource {
  const resource = resourceOf(today);
  const data = resource.kv3("DATA");
  const tree = finish(applyKv3Edits(data.object(), partOf(edits)), data.object());
  return resource.withBlock("DATA", data.withRoot(tree));
}

/** Sound events and sound stacks. */
export const kv3Format: SourceFormat = {
  async compile({ bytes, path }) {
    return { bytes: writeResource(compileKv3Source(new SourceText(bytes, path).unicode, { file: path })) };
  },
  applyEdits: (edits, today) => writeResource(edited(edits, today)),
  rewrite: async (source, wanted) => ({ edits: [editKv3Text(partOf(source), resourceOf(wanted).kv3("DATA").root)] }),
};

export const particleFormat: SourceFormat = {
  ...kv3Format,
  async compile({ bytes, path }) {
    return { bytes: writeResource(compileParticle(new SourceText(bytes, path).unicode, { file: path })) };
  },
  // Compiling lists the files that the edits name.
  applyEdits: (edits, today) =>
    writeResource(compileParticle(printParticle(edited(edits, today)), { file: edits.path })),
};

/** A table has includes, and its rows have parents. */
export const tableFormat: SourceFormat = {
  async compile(source, folder) {
    const parts = await readParts(partOf(source), folder);
    const [{ document, file }, ...included] = parts;
    const table = inherit(joinParts(parts).table);
    const text = table === document.root ? file.text : printKv3Text(document.withRoot(table));
    const bytes = writeResource(compileKv3Source(text, { file: source.path }));
    return { bytes, includes: included.map((part) => part.file.path) };
  },

  applyEdits(edits, today) {
    const newRows = (tree: Kv3Object, game: Kv3Object) => tree.keys().filter((name) => !game.has(name));
    return writeResource(edited(edits, today, (tree, game) => inherit(tree, newRows(tree, game))));
  },

  async rewrite(source, wanted, folder) {
    const parts = await readParts(partOf(source), folder);
    const { table, homes } = joinParts(parts);
    const [whole, resource] = [inherit(table), resourceOf(wanted)];
    const merged = resource.kv3("DATA").object();
    const leaning = table
      .keys()
      .filter((name) => whole.get(name) !== table.get(name) && merged.get(name)?.kind === "object");
    const lean = (name: string) => withoutInherited(merged, name, table.object(name), whole.object(name));
    const rows = merged.withChanges(new Map(leaning.map((name) => [name, lean(name)])));
    const edits = parts.map((part) => {
      const own = part.document.object();
      const isHere = (name: string) => own.has(name) || (part === parts[0] && !homes.has(name));
      return editKv3Text(part, own.withEntries(rows.entries().filter(([name]) => isHere(name))));
    });
    return { edits, expected: writeResource(resource.withBlock("DATA", resource.kv3("DATA").withRoot(inherit(rows)))) };
  },
};
