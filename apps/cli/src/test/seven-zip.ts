import { createRequire } from "node:module";
import { dirname } from "node:path/posix";

/** A real 7z of files by name. A string is the target of a symbolic link. */
export async function sevenZipOf(files, ...switches) {
  const sevenZip = await createRequire(import.meta.url)("7z-wasm")({ print() {}, printErr() {} });
  for (const [path, content] of Object.entries(files)) {
    sevenZip.FS.mkdirTree(dirname(`/in/${path}`));
    if (typeof content === "string") sevenZip.FS.symlink(content, `/in/${path}`);
    else sevenZip.FS.writeFile(`/in/${path}`, content);
  }
  sevenZip.FS.chdir("/in");
  const { exitCode } = process;
  sevenZip.callMain(["a", "-snl", "-mx1", "-bso0", "-bsp0", ...switches, "/out.7z", "*"]);
  process.exitCode = exitCode;
  return sevenZip.FS.readFile("/out.7z");
}
