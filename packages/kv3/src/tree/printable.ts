/** The part of Node's `util.inspect` that a value needs to show itself. */
export type Inspect = (value: unknown, options: object) => string;

/** The method that `console.log` calls in Node. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

export function flagPrefix(flag: string | undefined): string {
  return flag ? `${flag}:` : "";
}

/** The shortest form that reads back exactly, and never without a decimal point. */
export function printFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
  if (Object.is(value, -0)) return "-0.0";
  const shortest = String(value);
  return shortest.includes(".") ? shortest : shortest.replace(/e|$/, ".0$&");
}
