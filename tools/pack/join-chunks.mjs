// Plain JavaScript, since the apps' build scripts load it without a compiler.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const CHUNK_IMPORT = /\bimport\s*(?:\{([^}]*)\}\s*from\s*)?"(\.\/(?:chunks\/)?)chunk-(\w+)\.js"/g;

const keepDynamicImports = {
  name: "keep-dynamic-imports",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind }) => (kind === "dynamic-import" ? { path, external: true } : undefined));
  },
};

/**
 * Makes one chunk of all those that a built entry imports at once. esbuild cuts a chunk for each set of importers,
 * and Node spends about a millisecond on every file, however small.
 */
export async function joinChunks(outDir, entry) {
  const folder = join(outDir, "chunks");
  const ids = [...readFileSync(join(outDir, entry), "utf8").matchAll(CHUNK_IMPORT)].map((match) => match[3]);
  const parts = ids.map((id) => join(folder, `chunk-${id}.js`));
  const exported = new Map(ids.map((id) => [id, new Set()]));
  const redirect = (statement, list = "", prefix, id) => {
    if (!exported.has(id)) return statement;
    const names = list.split(",").flatMap((item) => {
      const [name, local = name] = item.trim().split(" as ");
      if (name) exported.get(id).add(`${name} as ${name}_${id}`);
      return name ? `${name}_${id} as ${local}` : [];
    });
    return names.length > 0 ? `import{${names}}from"${prefix}start-up.js"` : "";
  };
  const scripts = [outDir, folder].flatMap((it) => readdirSync(it).map((name) => join(it, name)));
  for (const file of scripts.filter((it) => it.endsWith(".js") && !parts.includes(it))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(CHUNK_IMPORT, redirect));
  }
  const contents = ids.map((id) => `export {${[...exported.get(id)]}} from "./chunk-${id}.js";`).join("\n");
  // tsup inlines this file into its configuration, where an import would be looked for among the app's packages.
  await createRequire(import.meta.url)("esbuild").build({
    stdin: { contents, resolveDir: folder },
    outfile: join(folder, "start-up.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    minify: true,
    plugins: [keepDynamicImports],
  });
  for (const part of parts) rmSync(part);
}
