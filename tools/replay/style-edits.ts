// The same as layout-edits.ts for stylesheets, on the lines of the decompiled text and with no CSS parser.

/** A top-level statement: its first line, and the lines between its braces. */
export interface Statement {
  head: string;
  body?: string[];
}

export interface StyleEdit {
  apply(sheet: Statement[]): void;
  /** Text, without white space, that a repaired sheet must have. */
  trace?: string;
}

export const OWN_IMPORT = "panorama/styles/replay_own.vcss_c";

/** The decompiler puts each declaration, and each brace of a top-level statement, on a line of its own. */
export function readStatements(text: string): Statement[] {
  const statements: Statement[] = [];
  let open: string[] | undefined;
  for (const line of text
    .split("\n")
    .slice(1)
    .filter((it) => it.trim())) {
    if (line === "{") {
      open = [];
      Object.assign(statements.at(-1) ?? {}, { body: open });
    } else if (line === "}") open = undefined;
    else if (open) open.push(line);
    else statements.push({ head: line });
  }
  return statements;
}

export function printStatements(sheet: readonly Statement[]): string {
  return sheet.map(({ head, body }) => (body ? `${head}\n{\n${body.join("\n")}\n}\n` : `${head}\n`)).join("");
}

export const squeeze = (css: string) => css.replace(/\s/g, "");
const propertyOf = (line: string) => line.trim().split(":")[0];

/** Picks up to seven edits. With a `target`, they go only to selectors and properties that both versions have once. */
export function chooseStyleEdits(
  source: Statement[],
  target: Statement[] | undefined,
  random: () => number,
): StyleEdit[] {
  const sheets = target ? [source, target] : [source];
  const taken = new Set<string>();
  const rulesOf = (head: string) => sheets.map((sheet) => sheet.filter((it) => it.head === head));
  const pick = (fits: (head: string) => boolean = () => true) => {
    const isFree = ({ head, body }: Statement) => !head.startsWith("@") && !!body?.length && !taken.has(head);
    const heads = source.filter(isFree).map(({ head }) => head);
    const start = Math.floor(random() * heads.length);
    const head = [...heads.slice(start), ...heads].find(
      (it) => rulesOf(it).every(({ length }) => length === 1) && fits(it),
    );
    if (head) taken.add(head);
    return head;
  };
  const firstProperty = (head: string) => propertyOf(rulesOf(head)[0]?.[0]?.body?.[0] ?? "");
  const hasItOnce = (head: string) =>
    rulesOf(head).every(
      ([rule]) => rule?.body?.filter((line) => propertyOf(line) === firstProperty(head)).length === 1,
    );
  const nextOf = (sheet: Statement[], head: string) => sheet[sheet.findIndex((it) => it.head === head) + 1]?.head;
  const onRule = (
    head: string | undefined,
    change: (sheet: Statement[], index: number, body: string[]) => void,
    trace?: string,
  ) => {
    const apply = (sheet: Statement[]) => {
      const index = sheet.findIndex((it) => it.head === head);
      change(sheet, index, sheet[index]?.body ?? []);
    };
    return head ? [{ apply, ...(trace && { trace }) }] : [];
  };
  const onProperty = (replacement: (property: string) => string[], trace?: string) => {
    const head = pick(hasItOnce);
    const property = (head && firstProperty(head)) ?? "";
    const indexIn = (body: string[]) => body.findIndex((line) => propertyOf(line) === property);
    return onRule(head, (_, __, body) => body.splice(indexIn(body), 1, ...replacement(property)), trace);
  };
  const middle = { head: ".ReplayMiddle", body: ["opacity: 0.25;"] };
  const keepsOrder = (head: string) => {
    const place = (sheet: Statement[]) => sheet.findIndex((it) => it.head === head);
    const earlier = new Set(source.slice(0, place(source)).map((it) => it.head));
    const isOvertaken = target?.slice(place(target)).some((it) => earlier.has(it.head));
    return (
      !isOvertaken &&
      (!target || nextOf(source, head) === nextOf(target, head)) &&
      !taken.has(nextOf(source, head) ?? "")
    );
  };
  const imports = (sheet: Statement[]) => sheet.filter(({ head }) => head.startsWith("@import")).length;
  return [
    ...onRule(pick(), (sheet, index) => sheet.splice(index, 1)),
    ...onProperty((property) => [`${property}: replayValue;`], "replayValue"),
    ...onProperty(() => []),
    ...onRule(pick(), (_, __, body) => body.push("replay-added: 1px;"), "replay-added:1px"),
    ...onRule(pick(keepsOrder), (sheet, index) => sheet.splice(index + 1, 0, middle), ".ReplayMiddle{"),
    {
      apply: (sheet) => sheet.splice(imports(sheet), 0, { head: `@import url("s2r://${OWN_IMPORT}");` }),
      trace: OWN_IMPORT,
    },
    {
      apply(sheet) {
        sheet.push({ head: "@define replayColor: #123456;" });
        sheet.push({ head: "@keyframes 'replay'", body: ["0%{opacity: 0;}", "100%{opacity: 1;}"] });
        sheet.push({ head: "#ReplayOwn", body: ["color: replayColor;", "animation-name: replay;"] });
      },
      trace: "@definereplayColor:#123456;@keyframes'replay'{0%{opacity:0;}100%{opacity:1;}}#ReplayOwn{",
    },
  ];
}
