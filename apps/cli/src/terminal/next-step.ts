import type { NextStep } from "@modmend/plan";
import { shellWord } from "./plain-text.js";

const COMMANDS: Record<Exclude<NextStep["action"], "setOption">, string> = {
  fix: "fix",
  review: "review",
  check: "check",
  explain: "explain",
  launch: "launch",
  bisect: "bisect start",
  answerBisect: 'bisect bad" if it did, or else "modmend bisect good',
  setup: "setup",
  recover: "recover",
  chooseGame: "games --use DIR",
  mount: "mods mount",
  add: "mods add FILE",
  replace: "mods add FILE --replace MOD",
  enable: "mods enable",
  disable: "mods disable",
  order: "mods order",
  restore: "mods restore",
  catalog: "catalog",
  export: "export",
  importHistory: "history import",
  allowOnline: "settings --online-history on",
  exportBaseline: "history export",
};

/** The fields whose sentence a step belongs to, the most particular first. */
const SENTENCES = ["nextStep", "remedy", "message"] as const;

/** A sentence that ends with a step, followed by what to type for it. */
export function withCommand(sentence: string, next: NextStep | undefined): string {
  if (!next) return sentence;
  const { action, args } = next;
  const start = sentence.endsWith(".") ? sentence.slice(0, -1) : sentence;
  if (action === "setOption") return `${start}: add --${args.option}.`;
  const mods = args.mods?.map((id) => shellWord(id, "MOD")) ?? (action === "fix" ? ["--all"] : []);
  const words = [COMMANDS[action], ...mods, ...(args.option ? [`--${args.option}`] : [])];
  return `${start}: run "modmend ${words.join(" ")}".`;
}

/** A copy of a document in which the sentence beside each `next` has its command. */
export function withCommands<T>(document: T): T {
  if (Array.isArray(document)) return document.map(withCommands) as T;
  if (typeof document !== "object" || document === null) return document;
  const copy = { ...document } as Record<string, unknown> & { next?: NextStep };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = withCommands(copy[key]);
  const field = copy.next?.action && SENTENCES.find((name) => typeof copy[name] === "string");
  if (field) copy[field] = withCommand(copy[field] as string, copy.next);
  return copy as T;
}
