import { expect, test } from "vitest";
import { compiledPath, isSourcePath } from "./index.js";

test.each([
  ["Materials\\A.vmat", "materials/a.vmat_c"],
  ["panorama/styles/hud.css", "panorama/styles/hud.vcss_c"],
  ["panorama/images/a.b.PNG", "panorama/images/a.b_png.vtex_c"],
  ["x.jpeg", "x_jpeg.vtex_c"],
  ["sounds/horn.mp3", "sounds/horn.vsnd_c"],
  ["models/hero.fbx", "models/hero.vmdl_c"],
])("%s compiles to %s", (source, compiled) => {
  expect([compiledPath(source), compiledPath(compiled)]).toEqual([compiled, compiled]);
  expect([isSourcePath(source), isSourcePath(compiled)]).toEqual([true, false]);
});

test.each(["a.txt", "a.webm", "a.vpk", "a.vdf", "a.vcfg", "a.vmat/b"])("%s is no source", (path) => {
  expect(isSourcePath(path)).toBe(false);
});
