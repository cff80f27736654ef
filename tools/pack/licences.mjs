// Plain JavaScript, since the apps' build scripts load it without a compiler.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
// A library of ours that embeds somebody's WebAssembly keeps that notice beside its manifest.
const EMBEDDED_CODE = /^(.*\/)src\/.*-wasm\.generated\.ts$/;
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/**
 * The licence of everything by others that esbuild put into these builds, as one text.
 * @param {{ inputs: object }[]} metafiles
 * @param {string} root The folder that the builds ran in.
 */
export function thirdPartyLicences(metafiles, root) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const packages = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const embedded = new Set(inputs.flatMap((input) => EMBEDDED_CODE.exec(input)?.[1] ?? []));
  const texts = [
    ...[...packages].map((folder) => packageLicence(resolve(root, folder))),
    ...[...embedded].map((folder) => read(resolve(root, folder, "THIRD-PARTY.generated.txt"))),
  ];
  return `${[...new Set(texts)].sort().join(RULE)}\n`;
}

/** An esbuild plugin that writes a bundle's THIRD-PARTY-LICENSES.txt into a folder. */
export const licencesPlugin = (folder) => ({
  name: "licences",
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      if (!metafile) return;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), thirdPartyLicences([metafile], "."));
    });
  },
});

function packageLicence(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, "package.json")));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, and ${folder} has no licence text to ship with it.`);
  return [`${name} ${version} (${license})`, ...files.map((file) => read(join(folder, file)))].join("\n\n");
}

function read(path) {
  return readFileSync(path, "utf8").trim();
}
