import type { CheckReport, FixReport, PatchNews } from "@modmend/plan";

const JARGON = {
  "a file extension": /[\w)]\.(?:v[a-z]+(?:_c)?|txt|xml|css|js|gi|json)\b/,
  "a path": /\w\/\w+\/\w/,
  "a field": /\bm_\w/,
  "a name from the files": /[a-z\d]_[a-z]/i,
  "a selector": /(?:^|[\s,(])[#.][A-Za-z]/,
  "an error code": /\[[\w/: -]+\]|\b[a-z]+\/[a-z]+(?:-[a-z]+)*\b|\bE[A-Z]{4,}\b/,
};

/** What a player could not be expected to know in some lines, each with its line. */
export function jargonIn(lines: readonly (string | undefined)[]): string[] {
  return lines.flatMap((line = "") =>
    Object.entries(JARGON).flatMap(([what, pattern]) => (pattern.test(line) ? `${what} in: ${line}` : [])),
  );
}

/** Every question, decision and option that a player is shown, without the details. */
export function questionLines({ review, decided, answered }: FixReport): string[] {
  return [...review, ...decided, ...answered].flatMap(({ message, options }) => [
    message,
    ...options.map(({ label }) => label),
  ]);
}

export function statusLines({ mods }: CheckReport): (string | undefined)[] {
  return mods.flatMap(({ name, label, summary, nextStep, blocked }) => [
    name,
    label,
    summary,
    nextStep,
    ...blocked.map(({ message }) => message),
  ]);
}

export function patchLines(patch: PatchNews | undefined): string[] {
  return patch ? [patch.summary, ...patch.needsPlayer.map(({ message }) => message)] : [];
}
