// Each formatter loads locale data when it is made, so none is made before it is needed.
let numbers: Intl.NumberFormat | undefined;
const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

/** `2,852`. */
export function formatNumber(number: number): string {
  if (Number.isInteger(number) && Math.abs(number) < 1000) return String(number);
  numbers ??= new Intl.NumberFormat("en");
  return numbers.format(number);
}

/** The form of a word that goes with a count, as in `plural(count, "is", "are")`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** `1 value`, `2,852 values`. */
export function counted(count: number, one: string, many?: string): string {
  return `${formatNumber(count)} ${plural(count, one, many)}`;
}

/** `12 bytes`, `4.1 kB`, `236 MB`. */
export function formatSize(bytes: number): string {
  if (bytes < 1000) return counted(bytes, "byte");
  const [unit, name] = bytes < 1e6 ? [1e3, "kB"] : bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** `a, b and c`. With `most`, a longer list ends as in `a, b and 7 more`. */
export function listed(items: Iterable<string>, { most = Infinity, or = false } = {}): string {
  const all = [...items];
  const shown = all.length > most ? [...all.slice(0, most), `${formatNumber(all.length - most)} more`] : all;
  const type = or ? "disjunction" : "conjunction";
  lists[type] ??= new Intl.ListFormat("en-GB", { type });
  return lists[type].format(shown);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `Haze's`, `Abrams'`. */
export function possessive(name: string): string {
  return name.endsWith("s") ? `${name}'` : `${name}'s`;
}

/** `a, b, c and more`, for a player, who is spared the count. */
export function few(items: readonly string[], most = 3): string {
  return items.length > most ? `${items.slice(0, most).join(", ")} and more` : listed(items);
}

/** A mod's name within a sentence. One with a colon would run into the words around it. */
export function inSentence(name: string): string {
  return name.includes(":") ? `"${name}"` : name;
}
