import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { planSchema } from "@modmend/plan";
import { defineRule, repair } from "@modmend/rule";
import { chosen } from "@modmend/rule/internal";
import { expect, test } from "vitest";
import { ChoiceError, decide, makePlan } from "./index.js";

const question = (key) => ({
  kind: "conflict",
  key,
  resource: "a.txt",
  mods: ["m"],
  message: "Which?",
  options: [
    { id: "x", label: "X" },
    { id: "y", label: "Y" },
  ],
  default: "x",
});
const rules = [
  defineRule({
    id: "test/ask",
    revision: 1,
    phase: "tables",
    summary: "Asks.",
    symptom: "gameData",
    repairs: true,
    extensions: ["txt"],
    codes: {},
    gather: async ({ answers }) => answers,
    judge(answers) {
      const review =
        chosen(question("first"), answers) === "x" ? [question("first"), question("second")] : [question("first")];
      return { ...repair(encodeUtf8(review.map((it) => chosen(it, answers)).join(""))), review };
    },
  }),
];
const input = (fixed = true, content = "1") => ({
  archives: [
    { mod: { id: "m", name: "M", fixed }, label: "m.vpk", content, files: memoryFiles({ "a.txt": encodeUtf8("a") }) },
  ],
});
const choose = (...pairs) => ({ choose: pairs.map(([key, option]) => ({ key, option })) });

test("a plan is plain data that fits its schema", async () => {
  const { plan } = await makePlan(rules, input());
  expect(planSchema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
});

test("the fingerprint follows content, choices and the game, and not the answers", async () => {
  const print = async (given) => (await makePlan(rules, given)).plan.fingerprint;
  const base = await print(input());
  expect(await print({ ...input(), answers: { first: { option: "y" } } })).toBe(base);
  for (const changed of [input(false), input(true, "2"), { ...input(), gameStamp: "patched" }])
    expect(await print(changed)).not.toBe(base);
});

test("a choice answers its own question, and approval answers the rest", async () => {
  const partly = await decide(rules, input(), choose(["second", "y"]));
  expect([decodeUtf8(partly.files.get("a.txt")), partly.open.map((it) => it.key)]).toEqual(["xy", ["first"]]);
  const wholly = await decide(rules, input(), { ...choose(["second", "y"]), yes: true });
  expect([wholly.open, wholly.settled.map((it) => it.answer)]).toEqual([[], ["x", "y"]]);
});

test("answering a question that another answer made moot is no error", async () => {
  expect((await decide(rules, input(), choose(["first", "y"], ["second", "y"]))).open).toEqual([]);
});

test.each([
  [choose(["first", "x"], ["first", "y"]), /answered twice/],
  [choose(["third", "x"]), /no question "third"/],
  [choose(["first", "z"]), /Choose one of: x, y/],
])("refuses %j", async (decision, message) => {
  const attempt = decide(rules, input(), decision);
  await expect(attempt).rejects.toThrow(ChoiceError);
  await expect(attempt).rejects.toThrow(message);
});
