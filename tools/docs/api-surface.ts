import { resolve, sep } from "node:path";
import ts from "typescript";
import type { Entry } from "../pack/workspace.js";

export interface EntrySurface {
  specifier: string;
  /** Every export as declared, without comments, followed by the unexported types that those mention. */
  report: string;
  /** The names of the exports that have no TSDoc. */
  undocumented: string[];
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const byName = (a: ts.Symbol, b: ts.Symbol) => Number(a.name > b.name) - Number(a.name < b.name);

/** Reads the public API out of built declarations. */
export function readSurfaces(entries: readonly Entry[]): EntrySurface[] {
  const options = { module: ts.ModuleKind.Node16, target: ts.ScriptTarget.ES2023, types: [] };
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    options,
  );
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const modules = entries.map(({ specifier, types }) => {
    const file = program.getSourceFile(types);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${types} is not built. Run "pnpm build".`);
    return { specifier, exports: checker.getExportsOfModule(module).sort(byName) };
  });
  const everyExport = new Set(modules.flatMap(({ exports }) => exports.map(target)));

  function unexportedIn(symbols: ts.Symbol[]): ts.Symbol[] {
    const found = new Set<ts.Symbol>();
    const visit = (node: ts.Node): void => {
      const named = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
      const symbol = named && target(named);
      if (symbol && !everyExport.has(symbol) && !found.has(symbol) && symbol.declarations?.some(isOurStatement)) {
        found.add(symbol);
        symbol.declarations.forEach(visit);
      }
      ts.forEachChild(node, visit);
    };
    for (const symbol of symbols) symbol.declarations?.forEach(visit);
    return [...found].sort(byName);
  }

  return modules.map(({ specifier, exports }) => {
    const exported = exports.map((symbol) => {
      const declared = target(symbol);
      return declared.name === symbol.name
        ? print(declared, "export ")
        : `${print(declared, "")}\nexport { ${declared.name} as ${symbol.name} };`;
    });
    const mentioned = unexportedIn(exports.map(target)).map((symbol) => print(symbol, ""));
    const heading = mentioned.length > 0 ? ["// Not exported, but part of the types above."] : [];
    const isDocumented = (symbol: ts.Symbol) => target(symbol).getDocumentationComment(checker).length > 0;
    return {
      specifier,
      report: [...exported, ...heading, ...mentioned].join("\n\n"),
      undocumented: exports.filter((symbol) => !isDocumented(symbol)).map(({ name }) => name),
    };
  });
}

function statementOf(declaration: ts.Declaration): ts.Node {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
}

function isOurStatement(declaration: ts.Declaration): boolean {
  const file = declaration.getSourceFile();
  return statementOf(declaration).parent === file && !resolve(file.fileName).includes(`${sep}node_modules${sep}`);
}

function print(symbol: ts.Symbol, prefix: string): string {
  const printed = (symbol.declarations ?? []).map((declaration) =>
    printer
      .printNode(ts.EmitHint.Unspecified, statementOf(declaration), declaration.getSourceFile())
      .replace(/^(export )?(declare )?/, prefix)
      // Moving a type between files is no change to the API.
      .replace(/import\("\.[^"]*"\)\./g, ""),
  );
  return printed.join("\n");
}
