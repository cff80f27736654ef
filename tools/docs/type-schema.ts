import ts from "typescript";

type Schema = Record<string, unknown>;

const PRIMITIVES = [
  [ts.TypeFlags.String, "string"],
  [ts.TypeFlags.Number, "number"],
  [ts.TypeFlags.Null, "null"],
] as const;

/** The JSON Schema of a plain-data type. Later releases may add fields, so unknown ones are allowed. */
export function schemaOfType(root: ts.Type, checker: ts.TypeChecker): Schema {
  function convert(type: ts.Type): Schema {
    const fallback = type.isTypeParameter() ? type.getDefault() : undefined;
    if (fallback) return convert(fallback);
    if (type.isUnion()) return union(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(convert));
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.flags & ts.TypeFlags.BooleanLiteral) return { const: checker.typeToString(type) === "true" };
    if (type.flags & ts.TypeFlags.Unknown) return {};
    const primitive = PRIMITIVES.find(([flag]) => type.flags & flag);
    if (primitive) return { type: primitive[1] };
    const isData = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !type.getCallSignatures().length;
    if (!isData) throw new Error(`${checker.typeToString(type)} is not plain data.`);
    const items = checker.isArrayLikeType(type) ? type.getNumberIndexType() : undefined;
    return items ? { type: "array", items: convert(items) } : object(type);
  }

  function object(type: ts.Type): Schema {
    const fields = type.getProperties().sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    const others = type.getStringIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(fields.map((field) => [field.name, describe(field)])),
      required: fields.filter((field) => !mayBeAbsent(checker.getTypeOfSymbol(field))).map(({ name }) => name),
      ...(others && { additionalProperties: convert(others) }),
    };
  }

  function describe(field: ts.Symbol): Schema {
    const description = ts.displayPartsToString(field.getDocumentationComment(checker));
    return { ...convert(checker.getTypeOfSymbol(field)), ...(description && { description }) };
  }

  return { $schema: "https://json-schema.org/draft/2020-12/schema", ...convert(root) };
}

function mayBeAbsent(type: ts.Type): boolean {
  return type.isUnion() && type.types.some(({ flags }) => flags & ts.TypeFlags.Undefined);
}

// The compiler orders a union by when it first met each member, which any edit elsewhere can change.
function union(members: Schema[]): Schema {
  const values = members.flatMap((member) => ("const" in member ? [member.const] : [])).sort();
  const isBoolean = values.join() === "false,true" && typeof values[0] === "boolean";
  const literals = values.length === 0 ? [] : [isBoolean ? { type: "boolean" } : { enum: values }];
  const rest = members.filter((member) => !("const" in member)).map((member) => JSON.stringify(member));
  const anyOf = [...literals, ...rest.sort().map((text): Schema => JSON.parse(text))];
  return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? { not: {} });
}
