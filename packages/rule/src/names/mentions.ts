import { extensionOf } from "@modmend/binary/internal";
import { walkKv3 } from "@modmend/kv3";
import { compiledPath, type Resource } from "@modmend/resource";
import { readMaterial } from "@modmend/resource/material";
import { readSoundEvents } from "@modmend/resource/sound";
import { gamePathOf } from "../engine/links.js";
import { defineFact } from "../fact.js";

/** One place in a file that names a sound, a texture or a particle system. */
export interface Mention {
  /** The game path that it names. */
  readonly path: string;
  /** The sound event or table row. Empty in a material. */
  readonly owner: string;
  /** The field or texture slot. Positions in lists are left out, since they shift. */
  readonly field: string;
  /** The length that a sound event states, or 0. */
  readonly seconds: number;
}

/** What each sound event file, sound stack, material and table names. */
export const mentionsFact = /* @__PURE__ */ defineFact<readonly Mention[]>({
  id: "mentions-1",
  appliesTo: (path) => /\.v(?:sndevts|sndstck|mat)_c$|^scripts\/.*\.vdata_c$/.test(path),
  extract: async (file) => mentionsIn(await file.resource(), file.path),
});

export function mentionsIn(resource: Resource, path: string): Mention[] {
  switch (extensionOf(path)) {
    case "vmat_c":
      return readMaterial(resource).parameters.textures.flatMap(({ name, value }) =>
        value === "" ? [] : { path: compiledPath(value), owner: "", field: name, seconds: 0 },
      );
    case "vdata_c":
      return mentionsInTable(resource);
    default:
      return readSoundEvents(resource).flatMap(({ name: owner, sounds, seconds }) =>
        sounds.map(({ name, field }) => ({ path: compiledPath(name), owner, field, seconds: seconds ?? 0 })),
      );
  }
}

function mentionsInTable(resource: Resource): Mention[] {
  const mentions: Mention[] = [];
  walkKv3(resource.kv3("DATA"), {
    only: [{ text: (text) => /\.(?:vpcf|vtex|vsnd|psd|png|tga|jpe?g)(?:_c)?$/i.test(text) }],
    enter(cursor) {
      const path = typeof cursor.value === "string" && gamePathOf(cursor.value);
      if (!path) return;
      const [owner = "", ...keys] = cursor.path().filter((step) => typeof step === "string");
      mentions.push({ path, owner, field: keys.join("."), seconds: 0 });
    },
  });
  return mentions;
}
