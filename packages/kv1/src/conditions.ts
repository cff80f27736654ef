import { KV1_LIMITS } from "./limits.js";

/** The symbols that hold for a 64-bit Windows client, which is also what runs under Proton. */
export const KV1_WINDOWS_SYMBOLS: readonly string[] = ["WIN32", "WIN64", "WINDOWS"];

/**
 * Evaluates a condition such as `$WIN32 && !($X360 || $PS3)`, given the symbols that are true, without their `$`.
 * No condition holds always, and a malformed one never does.
 */
export function kv1ConditionHolds(condition: string | undefined, symbols: readonly string[]): boolean {
  if (condition === undefined) return true;
  const defined = new Set(symbols.map((symbol) => `$${symbol.toUpperCase()}`));
  const pending = (condition.toUpperCase().match(/\$\w+|&&|\|\||\S/g) ?? []).reverse();
  // No real condition comes near this, and it bounds the recursion.
  let wellFormed = pending.length <= KV1_LIMITS.depth;
  const accept = (token: string) => pending.at(-1) === token && pending.pop() !== undefined;
  const operands = (operator: string, operand: () => boolean) => {
    const values = [operand()];
    while (accept(operator)) values.push(operand());
    return values;
  };
  const either = (): boolean => operands("||", () => !operands("&&", term).includes(false)).includes(true);
  const term = (): boolean => {
    if (accept("!")) return !term();
    if (accept("(")) {
      const value = either();
      if (!accept(")")) wellFormed = false;
      return value;
    }
    const symbol = pending.pop() ?? "";
    if (!/^\$\w/.test(symbol)) wellFormed = false;
    return defined.has(symbol);
  };
  return wellFormed && either() && wellFormed && pending.length === 0;
}
