// Writes api/*.api.md and docs/schemas/commands from the built declarations. With --check, fails where they differ instead.
import { entries, ROOT } from "../pack/workspace.js";
import { readSurfaces } from "./api-surface.js";
import { findDrift, writeGenerated } from "./generated-files.js";
import { reportSchemas } from "./report-schemas.js";

const surfaces = readSurfaces(entries());
const files = Object.fromEntries(
  surfaces.map(({ specifier, report }) => [
    `api/${specifier.replace("@modmend/", "").replace("/", "-")}.api.md`,
    `# ${specifier}\n\nWritten by \`pnpm generate\`. A changed or removed line can break a user's code.\n\n\`\`\`ts\n${report}\n\`\`\`\n`,
  ]),
);
const generated = [{ files, ownedFolder: "api" }, reportSchemas(entries())];

if (!process.argv.includes("--check")) for (const set of generated) writeGenerated(ROOT, set);

const problems = [
  ...surfaces.flatMap(({ specifier, undocumented }) =>
    undocumented.map((name) => `${specifier}: ${name} has no TSDoc.`),
  ),
  ...generated
    .flatMap((set) => findDrift(ROOT, set))
    .map((path) => `${path} is out of date. Run "pnpm generate" and review the difference.`),
];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
