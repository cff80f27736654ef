import { defineModRule, type ModContext, report, type Verdict } from "@modmend/rule";
import { vpksOf } from "../mod-files.js";
import { firstFew } from "../wording.js";

const SLOT = /^pak(?!00)\d\d_dir\.vpk$/i;
const LIKE_A_SLOT = /^pak\d+(?:_dir)?\.vpk$/i;
const LEAVES_THE_ARCHIVE = /(?:^|\/)\.\.(?:\/|$)|^[a-z]:/;

/** The names that a mod goes by. */
export interface NameEvidence {
  /** The file names of its VPKs. */
  readonly archives: readonly string[];
  /** The game paths of its files. */
  readonly paths: readonly string[];
}

/** Reports names that the game does not mount. For a player's installed archives, `explain` does that. */
export const archiveName = /* @__PURE__ */ defineModRule({
  id: "archive/name",
  revision: 1,
  phase: "reports",
  summary: "Reports archive names that the game does not mount, and paths that it cannot ask for.",
  symptom: "appearance",
  repairs: false,
  covers: false,
  extensions: [],
  codes: {
    "not-a-slot": {
      message: "{found} looks like a name that the game mounts, but it mounts only {expected}.",
      remedy: "Rename it, and any numbered files with it.",
      impact: "none",
    },
    "needs-renaming": {
      message: "The game mounts only {expected}, so a player with no mod manager must rename {found}.",
      remedy: "Give it such a name, or say so in its description.",
      severity: "info",
    },
    "unsafe-path": {
      message: "This path leads outside the archive, so the game never asks for it, and some tools refuse the mod.",
      remedy: "Pack the mod from the folder that holds models, sounds, panorama and the like.",
      impact: "none",
    },
  },
  gather: async (context: ModContext) => (context.audience === "author" ? namesOf(context) : undefined),
  judge: judgeArchiveName,
});

function namesOf(context: ModContext): NameEvidence {
  const names = vpksOf(context).map(({ label }) => label.split(/[\\/]| > /).at(-1) ?? label);
  return { archives: names.filter((name) => /\.vpk$/i.test(name)), paths: context.files.map(({ path }) => path) };
}

/** Mod managers rename what they install, so a free name is only `info`. One that imitates a slot is a mistake. */
export function judgeArchiveName({ archives, paths }: NameEvidence): Verdict {
  const expected = "pak01_dir.vpk to pak99_dir.vpk";
  const misnamed = archives.filter((name) => !SLOT.test(name));
  const [unsafe] = firstFew(paths.filter((path) => LEAVES_THE_ARCHIVE.test(path)));
  return {
    findings: [
      ...misnamed.map((found) =>
        report(LIKE_A_SLOT.test(found) ? "not-a-slot" : "needs-renaming", { found, expected }),
      ),
      ...unsafe.map((resource) => report("unsafe-path", { resource })),
    ],
  };
}
