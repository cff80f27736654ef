import { archiveRules } from "@modmend/archive";
import { hudRules } from "@modmend/hud";
import { localizationRules } from "@modmend/localization";
import { materialRules } from "@modmend/material";
import { modelRules } from "@modmend/model";
import { particleRules } from "@modmend/particle";
import type { Rule } from "@modmend/rule";
import { skeletonRules } from "@modmend/skeleton";
import { soundRules } from "@modmend/sound";
import { textureRules } from "@modmend/texture";
import { vdataRules } from "@modmend/vdata";

/** The rules behind a player's status and overlay, in the order in which they run. */
export const playerRules: readonly Rule[] = [
  ...vdataRules,
  ...localizationRules,
  ...skeletonRules,
  ...modelRules,
  ...materialRules,
  ...hudRules,
  ...soundRules,
  ...textureRules,
  ...particleRules,
  ...archiveRules,
];
