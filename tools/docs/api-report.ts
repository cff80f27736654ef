// Writes api/*.api.md from the built declarations. With --check, fails where they differ instead.
import { entries, ROOT } from "../pack/workspace.js";
import { readSurfaces } from "./api-surface.js";
import { findDrift, writeGenerated } from "./generated-files.js";

const surfaces = readSurfaces(entries());
const files = Object.fromEntries(
  surfaces.map(({ specifier, report }) => [
    `api/${specifier.replace("@modmend/", "").replace("/", "-")}.api.md`,
    `# ${specifier}\n\nWritten by \`pnpm generate\`. A changed or removed line can break a user's code.\n\n\`\`\`ts\n${report}\n\`\`\`\n`,
  ]),
);
const generated = { files, ownedFolder: "api" };

if (!process.argv.includes("--check")) writeGenerated(ROOT, generated);

const problems = [
  ...surfaces.flatMap(({ specifier, undocumented }) =>
    undocumented.map((name) => `${specifier}: ${name} has no TSDoc.`),
  ),
  ...findDrift(ROOT, generated).map((path) => `${path} is out of date. Run "pnpm generate" and review the difference.`),
];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
