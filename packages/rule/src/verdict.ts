import type { Answer, Baseline, Edit, Repair, ReviewItem, Symptom } from "@modmend/plan";
import { groupKeyOf } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import type { Mod } from "./context.js";

/**
 * The values of a finding. Each fills the `{name}` of the same name in the code's message and remedy, and those listed
 * here are also kept as fields.
 */
export interface ReportValues {
  /** The id of the mod it is about. Default: the subject's. */
  mod?: string | undefined;
  /** The path it is about. Default: the subject's. */
  resource?: string | undefined;
  /** Every path, for a finding that stands for several files. */
  resources?: readonly string[] | undefined;
  /** The id of the other mod, for a finding about two. */
  by?: string | undefined;
  /** Where in the resource. Default: the value `bone`, if there is one. */
  place?: string | undefined;
  found?: string | number | undefined;
  /** Default: the value `limit`, if there is one. */
  expected?: string | number | undefined;
  /** Valid names close to a wrong one; see `nearestNames`. */
  nearest?: readonly string[] | undefined;
  /** Lowers this one finding to `info`, as for a prop, or for a fault that the game's own file has too. */
  harmless?: boolean | undefined;
  /** What a player calls the thing that it is about. Default: the rule's `displayName` for the subject. */
  displayName?: string | undefined;
  /** Default: the code's. For a rule that judges files of every kind. */
  symptom?: Symptom | undefined;
  [name: string]: string | number | boolean | readonly string[] | undefined;
}

/** A finding or a refusal, before the engine words it. */
export interface Report {
  /** One of the rule's `codes`. */
  readonly code: string;
  readonly values: ReportValues;
}

/** New content for a path. */
export interface Output {
  /** Default: the subject's path. */
  readonly path?: string | undefined;
  /** An edited resource stays decoded for later rules, and is encoded and verified once, at the end. */
  readonly content: Resource | Uint8Array;
  /** Lists the author's edits as they stand in this output. `export` embeds it, and `Provider.editList` gives it back. */
  readonly editList?: (() => string) | undefined;
}

/** What was repaired, for one mod. */
export interface RepairNote {
  /** One or two sentences for a player. Default: the rule's summary. */
  readonly message?: string | undefined;
  /** The figures that the repair rests on, such as the largest error measured. */
  readonly proof?: Repair["proof"];
  /** Default: the subject's. A merge has one note for each mod that it serves. */
  readonly mod?: string | undefined;
  /** Default: the subject's. */
  readonly resource?: string | undefined;
  /** Default: the rule's. */
  readonly symptom?: Symptom | undefined;
}

/** `T` with its `mod` and `resource` defaulting to the subject's. */
export type AboutSubject<T> = Omit<T, "mod" | "resource"> & { mod?: string; resource?: string };

/** How a question is put to a player: with no path, field or count. */
export type PlayerWording = Omit<NonNullable<ReviewItem["player"]>, "about"> & {
  /** The places in the file that it is about, which the engine names. Default: the whole file. */
  places?: readonly (readonly (string | number)[])[];
  /** The parts of the game, for a rule that can name them itself. */
  about?: string[];
};

/**
 * Something that could be settled in more than one way. Return it whether or not it has an answer, and act on
 * {@link chosen}. Its default is the recommended answer. Set `decided` unless each answer loses something that a player
 * would notice.
 */
export type Question = Omit<ReviewItem, "answer" | "whenUnanswered" | "player"> & { player?: PlayerWording };

/** A rule's judgement. Its outputs and repairs land whole or not at all. */
export interface Verdict {
  /** On a host with only a game summary they are shown to later rules, and never written. */
  readonly outputs?: readonly Output[];
  /** Repairs with no outputs are needed but cannot be made, as on a host with only a game summary. */
  readonly repairs?: readonly RepairNote[];
  /** Other paths whose repair this one relies on. While one of them may not be written, neither may these outputs. */
  readonly reliesOn?: readonly string[];
  /** The mod whose model the game shows in the place of these outputs. They are held back until it is turned off. */
  readonly hiddenBy?: Pick<Mod, "id" | "name"> | undefined;
  readonly findings?: readonly Report[];
  /** The proofs that failed for a repair that is needed. */
  readonly refusals?: readonly Report[];
  readonly review?: readonly Question[];
  /** For each part of the check that could not run, what it needs. */
  readonly skips?: readonly string[];
  readonly baselines?: readonly AboutSubject<Baseline>[];
  /** The author's real edits, for `diff` and the details view. */
  readonly edits?: readonly AboutSubject<Edit>[];
}

/** A failed proof. It is a verdict too, so a judge can return it as it is. */
export interface Refusal extends Verdict {
  readonly refused: true;
  readonly refusals: readonly [Report];
}

/** A proof that holds, with whatever it established. */
export type Proven<T> = T & { readonly refused?: false };

/** The result of one named proof. Test `refused` to tell the two apart. */
export type Proof<T = object> = Proven<T> | Refusal;

/** The verdict for a file that was checked and is sound. */
export const nothingToDo: Verdict = {};

/** Makes a finding, for a verdict's `findings`. */
export function report(code: string, values: ReportValues = {}): Report {
  return { code, values };
}

/** Declines a repair, naming the proof that failed. */
export function refuse(code: string, values: ReportValues = {}): Refusal {
  return { refused: true, refusals: [report(code, values)] };
}

/** Marks a proof as holding. */
export function proven<T extends object>(established: T): Proven<T> {
  return established;
}

/** The verdict that replaces the subject's content. */
export function repair(content: Output["content"], note: RepairNote = {}): Verdict {
  return { outputs: [{ content }], repairs: [note] };
}

type Answerable = Pick<ReviewItem, "key" | "mods" | "options"> & { player?: { topic: string } | undefined };

/** The stored answer to a question, or else to its group, if it is for the same mods and is still one of the options. */
export function answerTo(question: Answerable, answers: Readonly<Record<string, Answer>>): Answer | undefined {
  const fits = ({ option, mods = question.mods }: Answer) =>
    mods.toSorted().join("\n") === question.mods.toSorted().join("\n") &&
    question.options.some(({ id, takesNames }) => (takesNames ? option.startsWith(`${id}:`) : option === id));
  return [question.key, groupKeyOf(question)]
    .flatMap((key) => (key !== undefined && Object.hasOwn(answers, key) && answers[key]) || [])
    .find(fits);
}

/** The option to act on: the player's answer, else the default. */
export function chosen(question: Answerable & { default: string }, answers: Readonly<Record<string, Answer>>): string {
  return answerTo(question, answers)?.option ?? question.default;
}
