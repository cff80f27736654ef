import type { Kv3Object } from "@modmend/kv3";
import { objectsAt } from "./fields.js";
import { hashName } from "./name-hash.js";

/** A rule that poses some bones from others. It names them by {@link hashName}. */
export interface Constraint {
  /** Such as `CTiltTwistConstraint`. */
  readonly className: string;
  /** The name hashes of the bones that it moves. */
  readonly driven: readonly number[];
  /** The name hashes of the bones or attachments that it follows. */
  readonly targets: readonly number[];
}

function hashesOf(members: readonly Kv3Object[]): number[] {
  return members.flatMap((member) => {
    const name = member.string("m_sName", "");
    const hashes = [member.integer("m_nBoneHash", 0) >>> 0, name === "" ? 0 : hashName(name)];
    return [...new Set(hashes)].filter((hash) => hash !== 0);
  });
}

export function readConstraint(entry: Kv3Object): Constraint {
  return {
    className: entry.string("_class", ""),
    driven: hashesOf(objectsAt(entry, "m_slaves")),
    targets: hashesOf(objectsAt(entry, "m_targets")),
  };
}
