// Stands in for the game. It shares no code with modmend: it follows gameinfo.gi and reads VPKs by itself, and writes
// what it would load for each path that it is asked about.
import { Buffer } from "node:buffer";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const [root, output, ...paths] = process.argv.slice(2);
const gameinfo = readFileSync(join(root, "game/citadel/gameinfo.gi"), "utf8").replace(/\/\/.*/g, "");
const searchPaths = /SearchPaths\s*\{([^}]*)\}/.exec(gameinfo)[1];
const mounts = [...searchPaths.matchAll(/^\s*"?Game"?\s+"?([^"\s]+)/gm)].map(([, folder]) => folder);
if (mounts[0] !== "citadel" && !(/^\s*Mod\s/m.test(searchPaths) && /^\s*Write\s/m.test(searchPaths))) process.exit(1);

function readVpk(file) {
  const bytes = readFileSync(file);
  const dataStart = 28 + bytes.readUInt32LE(8);
  let at = 28;
  const word = () => {
    const start = at;
    at = bytes.indexOf(0, start) + 1;
    return bytes.toString("utf8", start, at - 1);
  };
  const files = new Map();
  for (let extension = word(); extension; extension = word()) {
    for (let folder = word(); folder; folder = word()) {
      for (let name = word(); name; name = word()) {
        const start = dataStart + bytes.readUInt32LE(at + 8);
        files.set(`${folder}/${name}.${extension}`, bytes.subarray(start, start + bytes.readUInt32LE(at + 12)));
        at += 18;
      }
    }
  }
  return files;
}

const layers = mounts.flatMap((mount) => {
  const folder = join(root, "game", mount);
  const slots = existsSync(folder) ? readdirSync(folder).filter((name) => /^pak\d\d_dir\.vpk$/.test(name)) : [];
  const loose = { get: (path) => existsSync(join(folder, path)) && readFileSync(join(folder, path)) };
  return [...slots.sort().map((name) => readVpk(join(folder, name))), loose].map((files) => ({ mount, files }));
});
const loaded = paths.map((path) => {
  const { mount, files } = layers.find(({ files }) => files.get(path));
  return [path, { mount, base64: Buffer.from(files.get(path)).toString("base64") }];
});
writeFileSync(output, JSON.stringify(Object.fromEntries(loaded)));
process.exit(42);
