import { readdirSync, readFileSync } from "node:fs";
import { Converter, ReflectionKind } from "typedoc";

// The built declarations of every public entry, read as one program so that links work between packages.
const entryPoints = readdirSync("packages").flatMap((name) => {
  const manifest = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  const entries = Object.entries(manifest.exports).filter(([path]) => !path.endsWith("/internal"));
  return manifest.private ? [] : entries.map(([, { types }]) => `packages/${name}/${types}`);
});

function nameModulesAsImported(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
      module.name = `@modmend/${module.name.replace("/types", "")}`;
    }
  });
}

// Declarations keep no import that only a comment uses, so such a link is looked up among all exports by name.
function linkAcrossPackages(app) {
  app.converter.addUnknownSymbolResolver(({ symbolReference }, { project }) => {
    const path = symbolReference?.path?.map((step) => step.path) ?? [];
    const target = project.children.map((module) => module.getChildByName(path)).find(Boolean);
    return target && { target };
  });
}

export default {
  name: "modmend",
  entryPoints,
  tsconfig: "tools/docs/tsconfig.typedoc.json",
  plugin: [nameModulesAsImported, linkAcrossPackages],
  out: "docs/api",
  readme: "none",
  disableSources: true,
  skipErrorChecking: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  // The reports in api/ show the unexported types.
  validation: { notExported: false, invalidLink: true },
};
