import { blame, type Trace } from "./blame.js";
import { suspectsOf, type Tracer } from "./tracer.js";

const LAYOUTS = /\.vxml_c$/;
const SCRIPTS = /\.v[jt]s_c$/;

export async function missingPanel(tracer: Tracer, path: string | undefined, id: string): Promise<Trace> {
  const message = `The game needs a panel ${id}${path ? ` in ${path}, and exits without it` : ""}.`;
  const file = path === undefined ? undefined : tracer.override(path);
  if (file && (await tracer.wordsOf(file)).has(`id=${id}`.toLowerCase())) {
    const now = `The copy that is loaded now, from ${file.source.name}, has that panel.`;
    const nextStep = "The error is from before a change. Start the game again.";
    return { message: `${message} ${now}`, nextStep, suspects: [] };
  }
  const lacking = file ? [file] : path === undefined ? await tracer.lacking(LAYOUTS, `id=${id}`) : [];
  const suspects = suspectsOf(lacking, "likely", (it) => `${it} has no such panel`);
  return blame(tracer, { message, path, repairable: true }, suspects);
}

export async function brokenLayout(tracer: Tracer, path: string): Promise<Trace> {
  const file = tracer.override(path);
  const included = (await tracer.overridesBelow(path)).filter((it) => !it.path.endsWith(".vtex_c"));
  const isPresent = tracer.order.winner(path) !== undefined;
  return blame(tracer, { message: `The game cannot load the layout ${path}.`, path, repairable: true }, [
    ...suspectsOf(await tracer.unreadable(included), "likely", (it) => `${it} is included, and cannot be read`),
    ...suspectsOf(file ? [file] : [], "likely", () => "copy of that layout is the one loaded"),
    ...suspectsOf(included, "possible", (it) => `${it} is included by that layout`),
    ...suspectsOf(file ? [] : await tracer.namersOf(path), isPresent ? "possible" : "likely", (it) => {
      return `${it} names that layout`;
    }),
  ]);
}

export async function unknownPanelType(tracer: Tracer, tag: string): Promise<Trace> {
  const suspects = suspectsOf(await tracer.mentioning(LAYOUTS, `<${tag}`), "likely", (it) => `${it} uses one`);
  return blame(tracer, { message: `The game has no kind of panel called ${tag}.`, repairable: true }, suspects);
}

export async function missingSnippet(tracer: Tracer, name: string): Promise<Trace> {
  return blame(tracer, { message: `A layout lacks the part called ${name}.`, repairable: true }, [
    ...suspectsOf(await tracer.lacking(LAYOUTS, `name=${name}`), "likely", (it) => `${it} has no such part`),
    ...suspectsOf(await tracer.mentioning(SCRIPTS, name), "possible", (it) => `${it} asks for it`),
  ]);
}

export async function scriptError(tracer: Tracer, path: string | undefined): Promise<Trace> {
  const fault = { message: `A script of the interface failed${path ? ` in ${path}` : ""}.`, path };
  const file = path === undefined ? undefined : tracer.override(path);
  if (file) {
    const suspects = suspectsOf([file], "likely", () => "copy of that file is the one loaded");
    return blame(tracer, fault, suspects);
  }
  // The game's own script fails when a stale layout lacks a panel that it looks for.
  const near = path ? [...(await tracer.namersOf(path)), ...(await tracer.overridesBelow(path))] : [];
  const files = path ? near : tracer.overrides((it) => SCRIPTS.test(it));
  const suspects = suspectsOf(files, "possible", (it) => `${it} ${path ? "works with that file" : "is a script"}`);
  return blame(tracer, fault, suspects);
}
