import { capitalised } from "./wording.js";

/** For each command that the toolkit's messages can name, what to do in the window. The first that fits wins. */
const IN_THE_WINDOW: [command: RegExp, words: string][] = [
  [/^fix --all/, "refresh the repairs in the library"],
  [/^fix \S+ /, "fix them"],
  [/^fix /, "fix it"],
  [/^check /, "open its details"],
  [/^check$/, "look for problems in the library"],
  [/^review$/, "open Review"],
  [/^recover$/, "choose “Recover” in the library"],
  [/^mods mount$/, "choose “Mount my mods” in the library"],
  [/^mods enable /, "turn it on"],
];

/** Rewords a message for somebody who has no terminal. A command that the window lacks is left as it is. */
export function forWindow(message: string): string {
  return message.replace(/\b(r)un "modmend ([^"]+)"/gi, (whole, initial: string, command: string) => {
    const words = IN_THE_WINDOW.find(([pattern]) => pattern.test(command))?.[1];
    if (!words) return whole;
    return initial === "R" ? capitalised(words) : words;
  });
}
