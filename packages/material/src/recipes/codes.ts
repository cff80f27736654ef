import type { CodeDefinition } from "@modmend/rule/internal";

const REMAKE = "Remake the mod on today's materials.";
const GAME_CHANGED = `The game has changed since this repair was reviewed. Update modmend, or remake the mod on today's materials.`;

export const RECIPE_CODES = {
  "role-missing": {
    message: "The game no longer draws this material, and it can be carried over only together with {file}.",
    remedy: "Add {file} to the mod, or remake the mod on today's materials.",
  },
  "roles-split": {
    message: "{file} comes from {found}, but the materials that belong with it come from {expected}.",
    remedy: "Turn off one of the two, or pack all the materials in one archive.",
  },
  "shader-unreviewed": { message: "{file} uses shader {found}; the repair is known for {expected}.", remedy: REMAKE },
  "feature-unreviewed": { message: "{place} is {found} in {file}; the repair needs {expected}.", remedy: REMAKE },
  "parameter-count": { message: "{file} has {found} values for {place}; the repair needs one.", remedy: REMAKE },
  "value-invalid": {
    message: "{place} in {file} is {found}; it needs {expected}.",
    remedy: "Correct the value and recompile the material.",
  },
  "value-animated": {
    message: "{place} in {file} is an expression, and only a fixed value can be carried over.",
    remedy: REMAKE,
  },
  "game-file-missing": {
    message: "The repair needs {file}, which the game does not have.",
    remedy: "Verify the game's files in Steam. If the file is gone for good, update modmend or remake the mod.",
  },
  "game-file-changed": {
    message: "The repair needs the game's own {file}, but {by} changes it.",
    remedy: "Turn off {by}, or remove that file from it.",
  },
  "unit-incomplete": { message: "Unit {place} has no {field} in the game's table.", remedy: GAME_CHANGED },
  "group-names-clash": {
    message: "Unit {place} names its material groups {found}; they must differ from each other and from default.",
    remedy: GAME_CHANGED,
  },
  "model-shared": { message: "Units {found} share the model {file}.", remedy: GAME_CHANGED },
  "target-not-drawn": { message: "{file} never draws {expected}.", remedy: GAME_CHANGED },
  "material-variants": {
    message: "{file} has a material group {place} that the repair would lose.",
    remedy: GAME_CHANGED,
  },
  "mesh-group-unknown": {
    message: "{file} has a mesh group {place} that the repair does not know.",
    remedy: GAME_CHANGED,
  },
  "mesh-group-count": {
    message: "{file} has {found} mesh groups named {place}; the repair needs one.",
    remedy: GAME_CHANGED,
  },
  "mesh-group-empty": { message: "Mesh group {place} of {file} has no mesh.", remedy: GAME_CHANGED },
  "mesh-external": {
    message: "In {file}, {place} is kept in another file and cannot be edited.",
    remedy: GAME_CHANGED,
  },
  "mesh-shared": {
    message: "In {file}, {place} is also shown by a part that must keep its material.",
    remedy: GAME_CHANGED,
  },
  "mesh-without-target": { message: "In {file}, {place} does not draw {expected}.", remedy: GAME_CHANGED },
  "dependency-missing": {
    message: "The repaired {file} would need {found}, which is not in the game or in any enabled mod.",
    remedy: "Verify the game's files in Steam.",
  },
  "output-provided": {
    message: "The repair has to write {file}, which {by} already replaces.",
    remedy: "Turn off {by}, or remove that file from it.",
  },
  "output-protected": {
    message: "The repair has to write {file}, which {by} replaces and keeps as its original file.",
    remedy: "Turn off {by}.",
  },
  "output-repaired": {
    message: "The repair has to write {file}, which another repair already writes.",
    remedy: "Turn off the other mod that changes this model.",
  },
  "id-collision": { message: "A generated material cannot be named in {file}: {reason}.", remedy: REMAKE },
  "not-rebuildable": { message: "The game's {file} cannot be rebuilt safely: {reason}.", remedy: GAME_CHANGED },
} as const satisfies Record<string, CodeDefinition>;
