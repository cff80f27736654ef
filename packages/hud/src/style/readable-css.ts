const TOKENS = /"[^"\n]*"|'[^'\n]*'|url\([^"'()\s;{}]*\)|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|[{};]|[^"'/{};u]+|[\s\S]/g;

/** Lays minified CSS out with one declaration to a line. Only white space changes, so Panorama's own syntax survives. */
export function readableCss(css: string): string {
  const lines: string[] = [];
  let depth = 0;
  let pending = "";
  const emit = (ending = "") => {
    const text = ending ? pending.trimStart() + ending : pending.trim();
    if (text) lines.push("\t".repeat(depth) + text);
    pending = "";
  };
  for (const [token] of css.matchAll(TOKENS)) {
    if (token === ";") emit(";");
    else if (token === "{") {
      if (depth === 0 && lines.length > 0 && lines.at(-1) !== "") lines.push("");
      emit();
      emit("{");
      depth++;
    } else if (token === "}") {
      emit();
      depth = Math.max(0, depth - 1);
      emit("}");
      if (depth === 0) lines.push("");
    } else {
      pending += token;
      if (token.startsWith("//")) emit();
    }
  }
  emit();
  return `${lines.join("\n").trimEnd()}\n`;
}
