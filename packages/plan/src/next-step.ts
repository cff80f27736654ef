import * as z from "zod";

/** Validates a {@link NextStep}. */
export const nextStepSchema = z.object({
  action: z
    .enum([
      "fix",
      "review",
      "check",
      "explain",
      "launch",
      "bisect",
      "answerBisect",
      "setup",
      "recover",
      "chooseGame",
      "mount",
      "add",
      "replace",
      "enable",
      "disable",
      "order",
      "restore",
      "catalog",
      "export",
      "importHistory",
      "allowOnline",
      "exportBaseline",
      "setOption",
    ])
    .describe("setOption: do the same again, with an option."),
  args: z.object({
    mods: z.array(z.string()).optional().describe("The ids of the mods. Without any, it is about all of them."),
    option: z.string().optional().describe("The name of an option to give, such as force."),
  }),
});
/** Something that modmend can do next. The sentence beside it ends with that step, in plain words. */
export type NextStep = z.infer<typeof nextStepSchema>;

/** The fields of whatever tells a person what to do. */
export const adviceShape = {
  nextStep: z.string().optional().describe("What the player can do. The command line adds its command."),
  next: nextStepSchema.optional().describe("The same as data, when modmend can do it."),
};
/** What to do, in words and as data. */
export type Advice = z.infer<z.ZodObject<typeof adviceShape>>;
