import * as z from "zod";

const text = z.string().min(1).max(4096);
const mods = z.array(text).max(100_000);
const choose = z.array(z.strictObject({ key: z.string(), option: z.string() })).optional();
const drop = z.uuid();
// One name and no path, on every system: no separator, drive, stream, device or trailing dot.
const fileName = z
  .string()
  .max(255)
  .regex(/^(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[^/\\\p{Cc}]*[^/\\\p{Cc}. ]$/iu, "must be a plain file name")
  .refine((name) => process.platform !== "win32" || !name.includes(":"), "must be a plain file name");

const reads = <Shape extends z.ZodRawShape>(shape: Shape) => ({ schema: z.strictObject(shape), writes: false });
const writes = <Shape extends z.ZodRawShape>(shape: Shape) => ({ schema: z.strictObject(shape), writes: true });

/** The routes that call the toolkit function of the same name, with the options that a request may set. */
export const TASKS = {
  addMod: writes({
    drop,
    file: fileName,
    name: text.optional(),
    replace: text.optional(),
    variants: z.array(text).optional(),
  }),
  addShortcut: writes({ kind: z.enum(["desktop", "steam"]), opens: z.enum(["game", "app"]).optional() }),
  bisect: writes({ step: z.enum(["start", "good", "bad", "status", "stop"]).optional() }),
  catchUp: writes({}),
  changeStamp: reads({}),
  check: reads({}),
  createProfile: writes({ name: text }),
  deleteProfile: writes({ profile: text }),
  describeMods: reads({}),
  disableMod: writes({ mods }),
  enableMod: writes({ mods }),
  explain: reads({ text: z.string().max(1_000_000).optional() }),
  findGames: writes({ remember: text.optional() }),
  firstRun: writes({ finish: z.boolean().optional() }),
  fix: writes({
    mods: mods.optional(),
    all: z.boolean().optional(),
    choose,
    yes: z.boolean().optional(),
    fingerprint: text.optional(),
  }),
  inspectDownload: reads({ drop, file: fileName }),
  launch: writes({ offer: z.enum(["fix", "skip"]).optional(), noMods: z.boolean().optional() }),
  listMedia: reads({ mod: text }),
  listMods: reads({}),
  listProfiles: reads({}),
  modDetails: reads({ mod: text }),
  mountMods: writes({}),
  orderMods: writes({ mods }),
  previewEdits: reads({ choose }),
  previewFiles: reads({ mod: text, files: z.array(text).max(100) }),
  previewSkin: reads({ mod: text, file: text }),
  recover: writes({}),
  removeMod: writes({ mod: text, yes: z.boolean().optional(), fingerprint: text.optional() }),
  renameMod: writes({ mod: text, name: text }),
  renameProfile: writes({ profile: text, name: text }),
  report: reads({}),
  restoreMod: writes({ mod: text, from: z.strictObject({ drop, file: fileName }).optional() }),
  settings: writes({ autoFix: z.boolean().optional(), onlineHistory: z.boolean().optional() }),
  setup: writes({}),
  status: reads({}),
  useOriginalFiles: writes({ mods }),
  useProfile: writes({ profile: text, create: z.boolean().optional() }),
  validateFiles: reads({ drop, files: z.array(fileName).min(1), withGame: z.boolean().optional() }),
  verifyMods: reads({ mods: mods.optional() }),
};

/** The routes that the server answers itself. */
export const REQUESTS = {
  info: z.strictObject({}),
  discardUpload: z.strictObject({ drop }),
  stopTask: z.strictObject({ task: z.uuid() }),
  answerLaunch: z.strictObject({ action: z.enum(["wait", "approve", "later", "cancel"]), choose }),
};

/** The query of an upload. */
export const droppedFileSchema = z.strictObject({ drop, name: fileName });
export type DroppedFile = z.infer<typeof droppedFileSchema>;

export type TaskName = keyof typeof TASKS;
export type RouteName = TaskName | keyof typeof REQUESTS;

type Schemas = { [Name in TaskName]: (typeof TASKS)[Name]["schema"] } & typeof REQUESTS;
export type InputOf<Name extends RouteName> = z.infer<Schemas[Name]>;

export function isTaskName(name: string): name is TaskName {
  return Object.hasOwn(TASKS, name);
}
