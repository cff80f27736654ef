// How the stand-ins for the game find a file. It shares no code with modmend: it follows gameinfo.gi and reads VPKs
// by itself.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Gives a function from a path to its mount and bytes, or `undefined` when the game would not start. */
export function mountGame(root, language) {
  const gameinfo = readFileSync(join(root, "game/citadel/gameinfo.gi"), "utf8").replace(/\/\/.*/g, "");
  const searchPaths = /SearchPaths\s*\{([^}]*)\}/.exec(gameinfo)[1];
  const lines = [...searchPaths.matchAll(/^\s*"?Game(_UILanguage)?"?\s+"?([^"\s]+)/gm)];
  const first = lines.find(([, isLanguage]) => !isLanguage)[2];
  if (first !== "citadel" && !(/^\s*Mod\s/m.test(searchPaths) && /^\s*Write\s/m.test(searchPaths))) return undefined;
  const layers = lines.flatMap(([, , written]) => {
    const mount = written.replace("*LANGUAGE*", language);
    const folder = join(root, "game", mount);
    const slots = existsSync(folder) ? readdirSync(folder).filter((name) => /^pak\d\d_dir\.vpk$/.test(name)) : [];
    const loose = { get: (path) => existsSync(join(folder, path)) && readFileSync(join(folder, path)) };
    return [...slots.sort().map((name) => readVpk(join(folder, name))), loose].map((files) => ({ mount, files }));
  });
  return (path) => {
    const layer = layers.find(({ files }) => files.get(path));
    return layer && { mount: layer.mount, bytes: layer.files.get(path) };
  };
}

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
