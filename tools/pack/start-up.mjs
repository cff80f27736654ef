// Two esbuild plugins that shorten the command line program's start. Plain JavaScript, as build scripts load it.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const NAMED_IMPORT = /^import \{([^}]*)\} from "(@modmend\/[^"]+)";/gm;
const NAMED_EXPORT = /^export \{([^}]*)\} from "(\.[^"]+)\.js";/gm;

/**
 * Imports each name from the file that defines it. esbuild splits chunks by file, so one small function taken through
 * a package's index would otherwise load all that any command uses of that package.
 */
export const directImportsPlugin = {
  name: "direct-imports",
  setup(build) {
    const homesByEntry = new Map();
    async function homesIn(entry, resolveDir) {
      if (!homesByEntry.has(entry)) {
        const resolved = build.resolve(entry, { kind: "import-statement", resolveDir });
        homesByEntry.set(
          entry,
          resolved.then(({ path }) => (path ? readHomes(path) : new Map())),
        );
      }
      return homesByEntry.get(entry);
    }
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [statement, list, entry] of contents.matchAll(NAMED_IMPORT)) {
        const homes = await homesIn(entry, dirname(path));
        const direct = valuesIn(list).map(
          (name) => `import { ${name} } from ${JSON.stringify(homes.get(name) ?? entry)};`,
        );
        contents = contents.replace(statement, () => direct.join(" "));
      }
      return { contents, loader: "ts" };
    });
  },
};

/** The file behind each name of an index. A renamed one is never looked up, and so still goes through the index. */
function readHomes(index) {
  const exported = [...readFileSync(index, "utf8").matchAll(NAMED_EXPORT)].flatMap(([, list, file]) =>
    valuesIn(list).map((name) => [name, join(dirname(index), `${file}.ts`)]),
  );
  return new Map(exported.filter(([name]) => !name.includes(" ")));
}

function valuesIn(list) {
  const names = list.split(",").map((name) => name.trim());
  return names.filter((name) => name !== "" && !name.startsWith("type "));
}

/** Takes Node's own modules as `require` does. Importing one also loads everything that it would offer lazily. */
export const lazyBuiltinsPlugin = {
  name: "lazy-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind, importer }) =>
      // A stub for each importer, since a shared one would become a chunk of its own.
      kind === "import-statement"
        ? { path, suffix: `?${encodeURIComponent(relative(".", importer))}`, namespace: "builtin", sideEffects: false }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => {
      const module = `/* @__PURE__ */ process.getBuiltinModule("${path}")`;
      const take = (name) => `/* @__PURE__ */ Reflect.get(${module}, "${name}")`;
      const names = Object.keys(process.getBuiltinModule(path)).filter(
        (name) => /^\w+$/.test(name) && name !== "default",
      );
      const named = names.map((name) => `const _${name} = ${take(name)}; export { _${name} as ${name} };`);
      return { contents: [...named, `export default ${module};`].join("\n") };
    });
  },
};
