import displayWidth from "fast-string-width";

const PRINTABLE_ASCII = /^[ -~]*$/;

function stringWidth(text: string): number {
  return PRINTABLE_ASCII.test(text) ? text.length : displayWidth(text);
}

/** Breaks text at spaces so that each line fits, and indents the lines after the first. */
export function wrap(text: string, width: number, indent = "", firstIndent = indent): string {
  const lines: string[] = [];
  let line: string | undefined;
  for (const word of text.split(" ")) {
    if (line === undefined) line = firstIndent + word;
    else if (stringWidth(line) + 1 + stringWidth(word) <= width) line += ` ${word}`;
    else {
      lines.push(line);
      line = indent + word;
    }
  }
  return [...lines, line].join("\n");
}

/** Lines up columns, wide characters included. The last column wraps beside the others if there is room for it. */
export function table(rows: readonly (readonly string[])[], width: number): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.slice(0, -1).entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const lines = rows.map((row) => {
    const start = widths.map((wanted, column) => pad(row[column] ?? "", wanted + 2)).join("");
    const used = stringWidth(start);
    return wrap(row.at(-1) ?? "", Math.max(width, used + 30), " ".repeat(used), start).trimEnd();
  });
  return lines.join("\n");
}

export function truncate(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const kept = [...text].slice(0, width);
  while (stringWidth(kept.join("")) > width - 1) kept.pop();
  return `${kept.join("")}…`;
}

function pad(text: string, width: number): string {
  return text + " ".repeat(width - stringWidth(text));
}
