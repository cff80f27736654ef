import { blame, type Trace } from "./blame.js";
import { suspectsOf, type Tracer } from "./tracer.js";

/** A file that the game names: the mod that supplies it, else those that name it or supply what it needs. */
export async function failedFile(
  tracer: Tracer,
  path: string,
  message = `The game cannot load ${path}.`,
  certainty: "likely" | "possible" = "likely",
): Promise<Trace> {
  const file = tracer.override(path);
  if (file) {
    const suspects = suspectsOf([file], certainty, () => "copy of that file is the one loaded");
    return blame(tracer, { message, path }, suspects);
  }
  if (tracer.order.game.has(path)) {
    const suspects = suspectsOf(await tracer.overridesBelow(path), "possible", (it) => `${it} is used by that file`);
    return blame(tracer, { message, path }, suspects);
  }
  const namers = suspectsOf(await tracer.namersOf(path), certainty, (it) => `${it} names that file`);
  return blame(
    tracer,
    { message: `${message} Neither the game nor a loaded mod has it.`, path, repairable: true },
    namers,
  );
}

export async function errorMaterial(tracer: Tracer, path: string | undefined): Promise<Trace> {
  const message = `The game exits when a model's material cannot be loaded${path ? `, and names ${path}` : ""}.`;
  const named = path === undefined ? undefined : await failedFile(tracer, path, message);
  if (named?.suspects.some(({ certainty }) => certainty === "likely")) return named;
  const materials = tracer.overrides((it) => it.endsWith(".vmat_c"));
  return blame(tracer, { message, path, repairable: true }, [
    ...suspectsOf(await tracer.namingMissing(/\.vmat_c$/), "likely", (it) => `${it} names a material that is gone`),
    ...suspectsOf(await tracer.unreadable(materials), "likely", (it) => `${it} cannot be read`),
    ...(named?.suspects ?? suspectsOf(materials, "possible", (it) => `${it} is a material`)),
  ]);
}

export async function oldFormat(tracer: Tracer): Promise<Trace> {
  const suspects = suspectsOf(await tracer.inOtherFormats(), "likely", (it) => `${it} is in another format`);
  return blame(tracer, { message: "A file is in a format that the game cannot convert." }, suspects);
}

export async function cameraPivot(tracer: Tracer, attachment: string | undefined): Promise<Trace> {
  const holders = attachment ? await tracer.mentioning(/\.v(mdl|mesh)_c$/, attachment) : [];
  const heroes = tracer.overrides((it) => /^models\/heroes.*\.vmdl_c$/.test(it));
  const reason = (it: string) => `${it} ${holders.length > 0 ? "has that point" : "is a hero's model"}`;
  const suspects = suspectsOf(holders.length > 0 ? holders : heroes, "possible", reason);
  return blame(
    tracer,
    { message: "A hero's model has a camera point that the game cannot use.", repairable: true },
    suspects,
  );
}

export async function graphSkeleton(tracer: Tracer, path: string | undefined): Promise<Trace> {
  const message = "Two animation graphs that work together have different skeletons.";
  if (path !== undefined) return failedFile(tracer, path, message);
  const files = tracer.overrides((it) => /\.vnm(graph|skel)_c$/.test(it));
  return blame(
    tracer,
    { message },
    suspectsOf(files, "possible", (it) => `${it} is such a file`),
  );
}

export async function brokenParticle(tracer: Tracer, operator: string): Promise<Trace> {
  const suspects = suspectsOf(await tracer.mentioning(/\.vpcf_c$/, operator), "likely", (it) => `${it} uses it`);
  return blame(tracer, { message: `An effect uses ${operator}, which the game no longer has.` }, suspects);
}

export function particleModel(tracer: Tracer, model: string, particle: string, name: string): Trace {
  const files = [model, particle].flatMap((path) => tracer.override(path) ?? []);
  const suspects = suspectsOf(files, "likely", (it) => `copy of ${it} is the one loaded`);
  return blame(tracer, { message: `The effect ${particle} needs ${name} in ${model}.`, path: model }, suspects);
}

export async function missingSoundEvent(tracer: Tracer, event: string): Promise<Trace> {
  const stale = await tracer.lacking(/\.vsndevts_c$/, `${event}=`);
  const users = stale.length > 0 ? [] : await tracer.mentioning(/\.v(sndevts|data|mdl|pcf|css|js)_c$/, event);
  return blame(tracer, { message: `The game has no sound event ${event}.`, repairable: true }, [
    ...suspectsOf(stale, "likely", (it) => `${it} lacks it, and the game's own has it`),
    ...suspectsOf(users, "likely", (it) => `${it} names it`),
  ]);
}
