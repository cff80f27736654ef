import type { Kv3Array, Kv3Object, Kv3Path, Kv3Value } from "@modmend/kv3";
import { kv3 } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { noSuchName, splitMark } from "../edit-marks.js";
import { errorAt, INCLUDE, type Part } from "./read-parts.js";

/** Today's tree with the members that a file of edits names. Objects merge, and any other value replaces the game's. */
export function applyKv3Edits(today: Kv3Object, part: Part): Kv3Object {
  const fail = (path: Kv3Path, code: string, reason: string) => errorAt(part, path, code, reason);

  function editObject(game: Kv3Object, edits: Kv3Object, path: Kv3Path): Kv3Object {
    const changes = edits.entries().map(([key, value]) => {
      const { mark, name } = splitMark(key);
      const [old, place] = [game.get(name), [...path, key]];
      if (mark === "-") return [name, undefined] as const;
      if (!old && mark !== "+") throw fail(place, "no-such-name", noSuchName(formatKv3Path(place), name, game.keys()));
      return [name, old && mark !== "+" ? edit(old, value, place) : value] as const;
    });
    return game.withChanges(new Map(changes));
  }

  function editEntries(game: Kv3Array, edits: Kv3Object, path: Kv3Path): Kv3Array {
    return edits.entries().reduce((list, [key, value]) => {
      const old = /^\d+$/.test(key) ? list.get(Number(key)) : undefined;
      if (old) return list.with(Number(key), edit(old, value, [...path, key]));
      const reason = `${formatKv3Path(path)} is a list of ${game.length} in today's file, counted from 0, so it has no entry ${key}`;
      throw fail([...path, key], "no-such-name", reason);
    }, game);
  }

  function edit(old: Kv3Value, value: Kv3Value, path: Kv3Path): Kv3Value {
    if (value.kind === "object" && old.kind === "object") return editObject(old, value, path);
    if (value.kind === "object" && old.kind === "array") return editEntries(old, value, path);
    if (shapeOf(old) === shapeOf(value) || old.kind === "null") return typedLike(old, value);
    const reason = `${formatKv3Path(path)} is ${shapeOf(old)} in today's file, and ${shapeOf(value)} here. Write it as the game does, or put + before its name to replace it all the same`;
    throw fail(path, "wrong-type", reason);
  }

  const { root } = part.document;
  if (root.kind !== "object") throw fail([], "not-a-table", "a file of edits is one object, in { and }");
  if (root.has(INCLUDE)) throw fail([INCLUDE], "bad-include", "a file of edits cannot include others");
  return editObject(today, root, []);
}

function shapeOf({ kind }: Kv3Value): string {
  const number = "a number";
  const shapes = { object: "an object", array: "a list", string: "text in quotes", integer: number, float: number };
  return { ...shapes, boolean: "true or false", blob: "bytes", null: "null" }[kind];
}

/** A person writes `2` for `2.0`, and a path without `resource_name:`. */
function typedLike(old: Kv3Value | undefined, value: Kv3Value): Kv3Value {
  if (old?.kind === "float" && value.kind === "integer") return kv3.float(value.value);
  if (old?.kind === "array" && value.kind === "array") {
    return old.withItems(value.items().map((item, index) => typedLike(old.get(index) ?? old.get(0), item)));
  }
  return old?.kind === value.kind && !value.flag ? value.withFlag(old.flag) : value;
}
