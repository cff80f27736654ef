import { buildModelResource } from "@modmend/fixtures/model";
import { describe, expect, test } from "vitest";
import { readModel, withKeyValues } from "./index.js";

const HEADER =
  "<!-- kv3 encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d} format:generic:version{7412167c-06e9-4698-aff2-e63eb59037e7} -->\n";

function modelWith(text) {
  const resource = buildModelResource({ bones: [] });
  return readModel(resource.withBlock("DATA", resource.kv3("DATA").setIn(["m_modelInfo", "m_keyValueText"], text)));
}
const keyValues = (text) => modelWith(text).keyValues;

describe.each(["\n", "\r\n"])("with %j line ends", (newline) => {
  const lines = (...parts) => parts.join(newline);
  const long = "\tmass = 10000000272564224000000000000000000.000000 // kept";
  const text = lines("{", long, "\tpawn = ", "\t{", "\t\tturn = 0.330000", "\t}", "}");

  test("a new member goes last in its object", () => {
    expect(keyValues(text).with(["pawn", "step"], "32.0").with(["x y"], "[ 1 ]").text).toBe(
      lines("{", long, "\tpawn = ", "\t{", "\t\tturn = 0.330000", "\t\tstep = 32.0", "\t}", '\t"x y" = [ 1 ]', "}"),
    );
  });

  test("a removed member takes its lines with it", () => {
    expect(keyValues(text).without(["pawn"]).text).toBe(lines("{", long, "}"));
  });

  test("a replaced value and a renamed key change nothing around them", () => {
    const edited = keyValues(text).with(["pawn", "turn"], "1.0").withRenamed("mass", "weight");
    expect(edited.text).toBe(text.replace("0.330000", "1.0").replace("mass", "weight"));
  });
});

test("edits members that share a line, or have quoted keys, and not their look-alikes in strings", () => {
  const text = keyValues('{ note = "a = 1 }" a = 1, "b" = resource:"x" }');
  expect(text.without(["a"]).text).toBe('{ note = "a = 1 }"  "b" = resource:"x" }');
  expect(text.withRenamed("b", "c").source(["c"])).toBe('resource:"x"');
  expect(text.with(["d"], "2").root.keys()).toEqual(["note", "a", "b", "d"]);
});

test.each(["", `${HEADER}null`])("%j has no members, and can be given one", (text) => {
  expect(keyValues(text).root.size).toBe(0);
  expect(keyValues(text).with(["a"], "1").text).toBe(`${HEADER}{\n\ta = 1\n}`);
});

test("refuses a value that would bring other members with it", () => {
  expect(() => keyValues("{ a = 1 }").with(["b"], "2 c = 3")).toThrow(
    expect.objectContaining({ code: "edit-unverified" }),
  );
});

test("says where damaged text fails", () => {
  expect(() => keyValues("{\n a = [ 1")).toThrow(
    expect.objectContaining({ name: "FormatError", line: 2, reason: expect.stringContaining("m_keyValueText") }),
  );
});

test("storing a text lists only the resources that it gained", () => {
  const model = modelWith('{ a = resource:"old.vpcf" }');
  const edited = model.keyValues.with(["b"], '[ resource:"new.vdata", resource_name:"soft.vpcf", resource:"" ]');
  const stored = withKeyValues(model.resource, edited);
  expect(stored.references().map(({ name }) => name)).toEqual(["new.vdata"]);
  expect(withKeyValues(model.resource, model.keyValues)).toBe(model.resource);
});
