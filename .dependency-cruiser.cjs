/** A package imports only from the rows above its own. */
const LAYERS = [
  ["binary"],
  ["vpk", "kv3", "kv1"],
  ["resource"],
  ["pose", "history"],
  ["plan"],
  ["rule"],
  ["vdata", "localization", "skeleton", "model", "material", "hud", "sound", "texture", "particle", "rig", "archive"],
  ["game", "download"],
  ["source", "health"],
  ["overlay"],
  ["library", "diagnose", "validate"],
  ["authoring"],
  ["toolkit"],
];
const SAME_ROW_EXCEPTIONS = { model: ["skeleton"] };
const TESTS = "\\.test\\.tsx?$|/test/";

const direction = LAYERS.flatMap((row, depth) =>
  row.map((name) => {
    const allowed = [name, ...LAYERS.slice(0, depth).flat(), ...(SAME_ROW_EXCEPTIONS[name] ?? [])];
    return {
      name: `${name}-imports-upwards-only`,
      severity: "error",
      from: { path: `^packages/${name}/` },
      to: { path: "^(packages|apps|tools)/", pathNot: `^packages/(${allowed.join("|")})/` },
    };
  }),
);

module.exports = {
  forbidden: [
    ...direction,
    {
      name: "desktop-does-not-import-cli",
      severity: "error",
      from: { path: "^apps/desktop/" },
      to: { path: "^apps/cli/" },
    },
    {
      name: "main-entries-run-in-browsers",
      severity: "error",
      from: { path: "^packages/", pathNot: "^packages/(game|library|diagnose|fixtures)/|/src/(node|launch)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "node-code-stays-behind-its-entry",
      severity: "error",
      from: { path: "^packages/", pathNot: "^packages/(game|library|diagnose|fixtures)/|/src/(node|launch)/" },
      to: { path: "^packages/(game|library|diagnose)/|^packages/[^/]+/src/(node|launch)/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-cycles-of-types",
      comment: "The types of a KV3 tree's nodes name one another by nature.",
      severity: "error",
      from: { pathNot: "^packages/kv3/src/tree/" },
      to: { circular: true },
    },
    { name: "imports-resolve", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: `${TESTS}|/samples/|^(packages|apps)/[^/]+/(dist|types|scripts)/|\\.config\\.ts$`,
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["modmend-source", "import", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
