import { readableCss } from "@modmend/hud/internal";
import { alignInOrder } from "../text/pair-up.js";
import type { SourceText, TextEdit } from "../text/source-text.js";
import { lineEnd, lineStart, type Span } from "../text/splices.js";
import { TextEditor } from "../text/text-editor.js";
import { readStatements, type Statement } from "./statements.js";

const KEYS = [({ content }: Statement) => content, ({ name, block }: Statement) => (block ? `${name}{` : name)];

/** The smallest edit that gives a stylesheet the statements of another. A rule that has moved takes its text along. */
export function editStyleText(file: SourceText, wanted: string): TextEdit {
  const editor = new StyleEditor(file.text, wanted);
  editor.statements(readStatements(file.text, file.path), readStatements(wanted));
  return { file, splices: editor.splices };
}

class StyleEditor extends TextEditor {
  readonly #wanted: string;
  /** Valve's tools open a block on the line after its selector. */
  readonly #opensBelow: boolean;

  constructor(text: string, wanted: string) {
    super(text);
    this.#wanted = wanted;
    this.#opensBelow = /^\s*\{/m.test(text);
  }

  statements(old: readonly Statement[], wanted: readonly Statement[], inside?: Span): void {
    const { kept, removed, added } = alignInOrder(old, wanted, KEYS);
    for (const [statement, partner] of kept) {
      const { block, content } = statement;
      if (content === partner.content) {
        if (added.has(statement) && !block && this.text[statement.end - 1] !== ";") this.#close(statement);
      } else if (block && partner.block) this.statements(block.statements, partner.block.statements, block.inside);
      else this.replaceItem(statement, (indent) => this.#print(partner, indent));
    }
    const leaving = new Map(removed.filter(({ block }) => block).map((it) => [it.content, it]));
    const moved: Statement[] = [];
    for (const [after, statements] of added) {
      const prints = statements.map((statement) => {
        const same = leaving.get(statement.content);
        if (same) moved.push(same);
        return (indent: string) => (same ? this.text.slice(same.start, same.end) : this.#print(statement, indent));
      });
      const gap = !inside && statements.some(({ block }) => block) ? "\n\n" : "\n";
      if (after) this.insertAfter(after, prints, { gap });
      else if (inside) this.insertFirst(inside, old[0], prints);
      else this.insert(this.#startOf(old[0]), prints.map((print) => print("") + gap).join(""));
    }
    for (const statement of removed) this.remove(this.#withGap(statement), moved);
  }

  /** Before the first statement's indentation, which goes if the statement does. */
  #startOf(first: Statement | undefined): number {
    const start = first?.start ?? 0;
    return this.text.slice(lineStart(this.text, start), start).trim() ? start : lineStart(this.text, start);
  }

  /** The semicolon goes before any comment. */
  #close({ start, end }: Statement): void {
    const comment = /\s*(?:\/\*[\s\S]*|(?<!:)\/\/.*)$/.exec(this.text.slice(start, end));
    this.insert(comment ? start + comment.index : end, ";");
  }

  /** A rule with the blank line after it. */
  #withGap({ start, end, block }: Statement): Span {
    const hasGap = block && lineEnd(this.text, end) === end && this.text[end + 1] === "\n";
    return { start, end: hasGap ? end + 1 : end };
  }

  #print({ start, end, block }: Statement, indent: string): string {
    const text = this.#wanted.slice(start, end);
    const lines = readableCss(block || text.endsWith(";") ? text : `${text};`).trimEnd();
    return this.indented(this.#opensBelow ? lines : lines.replace(/\n\t*\{$/gm, " {"), indent);
  }
}
