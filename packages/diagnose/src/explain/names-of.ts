import { inSentence, listed } from "@modmend/plan/internal";

export function namesOf(mods: readonly { name: string }[]): string {
  return listed(mods.map(({ name }) => inSentence(name)));
}
