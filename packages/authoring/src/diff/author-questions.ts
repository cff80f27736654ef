import { ChoiceError, type Decision } from "@modmend/overlay";
import type { Plan } from "@modmend/plan";
import type { AuthorQuestion } from "@modmend/plan/internal";
import { omitHero } from "@modmend/vdata";

/** The mod's id in every key, so that a script's choices outlast changes to the mod. */
export const MOD_ID = "mod";
export const KEEP = "keep";

const UNDATED = "undated:";
const OMIT = "omit:";
const EXPLICIT = "Accepting the defaults does not answer this.";

export const isOwnKey = (key: string) => key.startsWith(UNDATED) || key.startsWith(OMIT);
export const isUndated = ({ key }: AuthorQuestion) => key.startsWith(UNDATED);
export const isAboutBaseline = ({ kind }: AuthorQuestion) => kind === "baseline" || kind === "staleText";
export const isOmission = ({ key }: AuthorQuestion) => key.startsWith(OMIT);

/** Every question of a plan, with those that only an author is asked, each with its answer under a decision. */
export function authorQuestions(
  plan: Plan,
  { choose = [], yes, inPlace }: Decision & { inPlace?: boolean },
): AuthorQuestion[] {
  const own = [...undatedQuestions(plan), ...omissionQuestions(plan)];
  for (const { key, option } of choose.filter((choice) => isOwnKey(choice.key))) {
    const question = own.find((it) => it.key === key);
    if (!question) throw new ChoiceError(`The review has no question "${key}". Run it with no answers to see them.`);
    if (question.answer) throw new ChoiceError(`The question "${key}" is answered twice. Give one option for it.`);
    const offered = question.options.map(({ id }) => id);
    if (!offered.includes(option)) {
      throw new ChoiceError(`"${option}" is not an option for "${key}". Choose one of: ${offered.join(", ")}.`);
    }
    question.answer = option;
  }
  const asked = plan.review.map(({ memo: _, decided: __, ...question }): AuthorQuestion => {
    if (question.kind !== "mask" && !(inPlace && dropsEdits(question, plan))) return question;
    const options = question.options.map(({ recommended: _, ...option }) => option);
    return { ...question, message: `${question.message} ${EXPLICIT}`, options, default: KEEP, explicit: true };
  });
  return [...asked, ...own].map((it) => (yes && !it.explicit ? { ...it, answer: it.answer ?? it.default } : it));
}

/** Replaying a layout leaves out the edits to panels that the game has removed. */
function dropsEdits({ kind, resource, options }: AuthorQuestion, { findings }: Plan): boolean {
  const isStranded = findings.some((it) => it.resource === resource && it.code === "edit-stranded");
  return options.some(({ id }) => id === "replay") && (kind === "conflict" || isStranded);
}

/** Accepting the defaults keeps every difference, and says nothing of whose they are. */
export function unsettledFiles({ baselines, review }: Plan, { choose = [] }: Decision): string[] {
  const isChosen = (key: string) => choose.some((it) => it.key === key);
  const isSettled = (resource: string) => {
    const own = `baseline:${resource}:${MOD_ID}`;
    if (isChosen(own) || isChosen(`${UNDATED}${resource}:${MOD_ID}`)) return true;
    // One question stands for all the files of a translation.
    return resource.endsWith(".txt") && !review.some(({ key }) => key === own) && isChosen(`translation:${MOD_ID}`);
  };
  return baselines
    .filter((it) => it.state !== "matched" && it.edits !== 0 && !isSettled(it.resource))
    .map(({ resource }) => resource);
}

/** A player's copy of such a file is left alone. An edit list would vouch for it, and only its author can do that. */
function undatedQuestions({ baselines, review }: Plan): AuthorQuestion[] {
  const isAsked = (resource: string) => review.some((it) => it.key.startsWith("baseline:") && it.resource === resource);
  return baselines
    .filter(({ state, edits, resource }) => state !== "matched" && edits === undefined && !isAsked(resource))
    .map(({ resource }) => ({
      kind: "baseline",
      key: `${UNDATED}${resource}:${MOD_ID}`,
      resource,
      mods: [MOD_ID],
      message: `The version that ${resource} was made from is not known, so your edits cannot be told from the game's changes since. Saying what it was made from settles that.`,
      options: [
        { id: KEEP, label: "Take every difference from today's file to be yours" },
        { id: "unknown", label: "Claim nothing: list no edits for this file" },
      ],
      default: KEEP,
      whenUnanswered: "useDefault",
    }));
}

function omissionQuestions({ repairs }: Plan): AuthorQuestion[] {
  const omitted = repairs.filter(({ rule }) => rule === omitHero.id);
  const heroes = omitted.map(({ proof }) => `${proof?.row} needs ${proof?.unavailable}`);
  return omitted.slice(0, 1).map(({ resource }) => ({
    kind: "mask",
    key: `${OMIT}${resource}:${MOD_ID}`,
    resource,
    mods: [MOD_ID],
    message: `${resource} adds heroes whose abilities neither the game nor this mod has. ${EXPLICIT}`,
    options: [
      { id: "omit", label: "Leave those heroes out" },
      { id: KEEP, label: "Keep them, because another mod supplies the abilities" },
    ],
    default: KEEP,
    details: [{ label: "Heroes", count: heroes.length, items: heroes }],
    whenUnanswered: "useDefault",
    explicit: true,
  }));
}
