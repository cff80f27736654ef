import { describe, expect, test } from "vitest";
import { kv3, kv3ToJson, parseKv3Text } from "../index.js";
import { formatError } from "../test/blocks.js";
import { Kv3Type } from "../wire-types.js";

const table = parseKv3Text(
  `{ hero = { name = resource_name:"a" speed = 7.0 id = 18446744073709551615 tags = [ "x", 2 ] gone = null }
     other = { on = true bytes = #[ 01 ] } }`,
  { file: "heroes.vdata" },
);
const hero = table.object().object("hero");

describe("typed getters", () => {
  test("read what is there, and fall back only for what is absent or null", () => {
    expect([hero.string("name", "b"), hero.number("speed"), hero.integer("speed"), hero.bigint("id")]).toEqual([
      "a",
      7,
      7,
      2n ** 64n - 1n,
    ]);
    expect([hero.string("gone", "b"), hero.number("none", 0), hero.boolean("none", false)]).toEqual(["b", 0, false]);
    expect([hero.optionalObject("gone"), hero.optionalArray("none")]).toEqual([undefined, undefined]);
    const other = table.object().object("other");
    expect([other.boolean("on"), other.blob("bytes")]).toEqual([true, Uint8Array.of(1)]);
    expect(
      parseKv3Text("{ a = [ 1, -2 ] b = [ 0.5 ] c = [ 1, 0.5 ] }")
        .object()
        .values()
        .map((list) => list.numbers()),
    ).toEqual([[1, -2], [0.5], [1, 0.5]]);
  });

  test.each([
    [() => hero.object("none"), "hero.none is missing [missing-key]"],
    [() => hero.number("name", 0), "hero.name should be a number, but is a string [unexpected-kind]"],
    [() => hero.integer("id"), "hero.id should be a whole number"],
    [() => hero.array("tags").strings(), "hero.tags[1] should be a string, but is an integer"],
    [() => hero.with("odd key", 1).array("odd key"), 'hero["odd key"] should be an array'],
    [() => table.setIn(["hero", "none", "x"], 1), "hero.none is missing"],
    [() => table.setIn(["hero", "tags", "x"], 1), "hero.tags should be an object, but is an array"],
    [() => table.setIn(["hero", "tags", 3], 1), "hero.tags[3] is missing"],
    [() => table.withRoot(null).object(), "the root should be an object, but is null"],
  ])("name the file and the path: %#", (read, message) => {
    expect(read).toThrow(`heroes.vdata: ${message}`);
  });
});

describe("objects", () => {
  const abc = kv3.object({ a: 1, b: 2, c: 3, skipped: undefined });

  test("keep their order through edits", () => {
    expect(abc.with("a", 9).with("0", 9).keys()).toEqual(["a", "b", "c", "0"]);
    expect(abc.without("b").keys()).toEqual(["a", "c"]);
    expect(abc.withInserted(1, "x", 9).withInserted(0, "c", 9).keys()).toEqual(["c", "a", "x", "b"]);
    expect([...abc.withRenamed("b", "x")].map(([key, { value }]) => key + value)).toEqual(["a1", "x2", "c3"]);
    expect(() => abc.withRenamed("a", "b")).toThrow(formatError("duplicate-key"));
    expect(abc.size).toBe(3);
  });

  test("find keys among many", () => {
    const many = kv3.object(Array.from({ length: 40 }, (_, index) => [`k${index}`, index]));
    expect([many.number("k39"), many.with("k3", 0).number("k3"), many.without("k0").indexOf("k39")]).toEqual([
      39, 0, 38,
    ]);
    expect(many.has("constructor")).toBe(false);
  });

  test("share what an edit leaves alone", () => {
    const edited = table.setIn(["hero", "speed"], 8).deleteIn(["hero", "tags", 0]);
    expect(kv3ToJson(edited).hero).toMatchObject({ speed: 8, tags: [2] });
    expect(edited.getIn(["other"])).toBe(table.getIn(["other"]));
    expect(hero.number("speed")).toBe(7);
    expect(table.deleteIn(["hero", "none", "x"])).toBe(table);
    expect(table.setIn(["hero"], hero)).toBe(table);
  });

  test("give plain data the type and flag of what it replaces, and store a value as it is", () => {
    expect(hero.with("speed", 8).get("speed").kind).toBe("float");
    expect(hero.with("name", "b").get("name").flag).toBe("resource_name");
    expect(hero.with("speed", kv3.from(8)).get("speed").kind).toBe("integer");
    expect(hero.with("name", kv3.string("b")).get("name").flag).toBeUndefined();
  });

  test("refuse data that KV3 cannot hold", () => {
    for (const input of [new Date(), new Set(), [undefined], () => 1]) expect(() => kv3.from(input)).toThrow(TypeError);
    expect(() => kv3.uint32(-1)).toThrow(RangeError);
  });
});

test.each([
  [kv3.float32(5), 0.1, Math.fround(0.1), "Float32"],
  [kv3.float(5), 0, 0, "Float64"],
  [kv3.float(0), 1, 1, "FloatOne"],
  [kv3.float(0), -0, -0, "Float64"],
  [kv3.from(0), 2, 2, "Int32"],
  [kv3.from(5), 1, 1, "Int32"],
  [kv3.from(5), 2 ** 31, 2 ** 31, "Int64"],
  [kv3.from(5), 0.5, 0.5, "Float64"],
  [kv3.integer(1, Kv3Type.UIntOne), 7, 7, "UInt32"],
  [kv3.integer(1, Kv3Type.UInt8), 256, 256, "UInt32"],
  [kv3.uint32(1), -1, -1, "Int32"],
])("a number keeps its width while it fits: %#", (earlier, next, value, type) => {
  expect(earlier.withValue(next)).toMatchObject({ value, type: Kv3Type[type] });
});

describe("arrays", () => {
  const floats = kv3.array([1, 2], Kv3Type.Float32);
  const names = kv3.array([kv3.string("a", "resource")]);
  const { Array: Untyped, ShortTypedArray: Short, TypedArray: Long, Float32, Float64, Int32, Int64 } = Kv3Type;

  test.each([
    ["plain numbers", floats.withAppended(0.1, 0).with(0, 3), Short, Float32],
    ["a float that fits", floats.with(0, kv3.float(0)), Short, Float32],
    ["a float that does not fit", floats.with(0, kv3.float(0.1)), Short, Float64],
    ["no items", floats.withItems([]), Short, Float32],
    ["items again", floats.withItems([]).withAppended(1), Short, Float32],
    ["256 items", floats.withItems(Array(256).fill(1)), Long, Float32],
    ["another kind", floats.withInserted(1, "a"), Untyped, undefined],
    ["a wide integer", kv3.array([1, 2]).withAppended(2 ** 40), Short, Int64],
    ["a fraction among plain numbers", kv3.array([1, 2]).withItems([1, 0.5]), Short, Float64],
    ["a first item", kv3.array().withAppended(0), Short, Int32],
    ["a plain string", names.withAppended("b"), Short, Kv3Type.String],
    ["a string without the flag", names.withAppended(kv3.string("b")), Untyped, undefined],
    ["like items in an untyped array", kv3.untypedArray([1, 2]).withAppended(3), Untyped, undefined],
    ["an inner array that grew", kv3.array([floats, floats], Short).with(0, Array(256).fill(1)), Short, Long],
    ["a boolean that changed", kv3.array([true, true], Kv3Type.True).with(0, false), Short, Kv3Type.Boolean],
  ])("packing after %s", (_, array, type, itemType) => {
    expect([array.type, array.itemType]).toEqual([type, itemType]);
    for (const item of itemType ? array : []) expect([item.type, item.flag]).toEqual([itemType, array.itemFlag]);
  });

  test("edits move the items", () => {
    const edited = floats.withAppended(3).withInserted(0, 0).without(2).with(3, 4);
    expect(edited.numbers()).toEqual([0, 1, 3, 4]);
    expect([edited.length, edited.at(-1).value, edited.get(-1), floats.length]).toEqual([4, 4, undefined, 2]);
  });
});
