import { expect, test } from "vitest";
import { ancestorsOf, buildHierarchy, findHierarchyFaults, IDENTITY, poseHierarchy } from "./index.js";

const at = (x, scale = 1) => ({ ...IDENTITY, position: [x, 0, 0], scale });
const bone = (name, parent, local = IDENTITY) => ({ name, parent, local });
const names = (joints) => joints.map(({ name }) => name);
const { hierarchy } = buildHierarchy([
  bone("claw", 2, at(1)),
  bone("flag", -1, at(7)),
  bone("arm", 3, at(2)),
  bone("base", -1, at(0, 2)),
]);

test("resolves children listed before their parents, under several roots", () => {
  expect(names(hierarchy.roots)).toEqual(["flag", "base"]);
  expect(names(hierarchy.depthFirst)).toEqual(["flag", "base", "arm", "claw"]);
  expect(hierarchy.get("claw").world).toEqual(at(6, 2));
  expect(names(ancestorsOf(hierarchy.get("claw")))).toEqual(["arm", "base"]);
  expect([hierarchy.get("CLAW"), hierarchy.getIgnoringCase("CLAW").index]).toEqual([undefined, 0]);
});

test("a bone that is not animated follows its parent", () => {
  const onArm = (pose) => (joint) => (joint.name === "arm" ? pose : undefined);
  expect(poseHierarchy(hierarchy, { world: onArm(at(10)) })).toEqual([at(11), at(7), at(10), at(0, 2)]);
  expect(poseHierarchy(hierarchy, { local: onArm(at(10)) })[0]).toEqual(at(22, 2));
});

test.each([-2, 2, 0.5, Number.NaN])("parent %s is out of range", (parent) => {
  const { faults } = buildHierarchy([bone("base", -1), bone("arm", parent)]);
  expect(faults).toEqual([{ kind: "parent-out-of-range", bone: "arm", index: 1, parent }]);
});

test("reports each cycle once, without the bones that only hang from it", () => {
  const faults = findHierarchyFaults([bone("tail", 1), bone("a", 2), bone("b", 1), bone("self", 3), bone("fin", 2)]);
  expect(faults.map(({ cycle }) => cycle)).toEqual([["a", "b"], ["self"]]);
});

test("names that differ only in case are duplicates", () => {
  expect(findHierarchyFaults([bone("Arm", -1), bone("arm", 0)])).toEqual([
    { kind: "duplicate-name", bone: "arm", index: 1, first: 0 },
  ]);
});

test("a very long chain needs no stack", () => {
  const chain = Array.from({ length: 20_000 }, (_, index) => bone(`link${index}`, index - 1, at(1)));
  expect(buildHierarchy(chain).hierarchy.get("link19999").world.position).toEqual([20_000, 0, 0]);
});
