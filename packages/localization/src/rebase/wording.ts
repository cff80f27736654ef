const MAX_NAMES = 6;
const MAX_QUOTED = 80;

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).join(", ");
  return names.length > MAX_NAMES ? `${shown} and ${names.length - MAX_NAMES} more` : shown;
}

export function shorten(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_QUOTED + 2).replaceAll("\n", " ")];
  return `"${characters.slice(0, MAX_QUOTED).join("")}${characters.length > MAX_QUOTED ? "…" : ""}"`;
}
