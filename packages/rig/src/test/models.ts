import { readCorpus } from "@modmend/fixtures/corpus";
import { buildModelResource, humanoid } from "@modmend/fixtures/model";
import { readResource } from "@modmend/resource";
import { summariseRig } from "../index.js";

function once(make) {
  let value;
  return () => (value ??= make());
}

const real = (path) =>
  once(() => readResource(readCorpus("deadlock/loose/purple-hand-hero-draft/models/heroes_epic", `${path}.vmdl_c`)));

export const celeste = real("violet/anim_ref");
export const violet = real("violet/violet");
export const fathom = real("fathom/fathom");
export const celesteSummary = once(() => summariseRig(celeste()));

/** A built hero of 24 bones, for the cases that need no real mesh. */
export const knight = once(() => buildModelResource(humanoid()));

/** The distinct `rule:code` of findings, with `info` left out. */
export function codesOf({ findings }) {
  return [
    ...new Set(findings.filter(({ severity }) => severity !== "info").map(({ rule, code }) => `${rule}:${code}`)),
  ];
}
