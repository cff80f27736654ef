export { EDIT_LISTS_PATH, isCarriedByEveryMod } from "../common-files.js";
export type { ContentFile } from "../content-file.js";
export type { CompiledSource, DeclaredBase, GameView, ModArchive, Provider } from "../context.js";
export { editListsFile, readEditList } from "../engine/edit-lists.js";
export { ENGINE_CODES } from "../engine/engine-codes.js";
export type { GameHost, GameSummary } from "../engine/game-host.js";
export { installedGame, summarisedGame, summariseGame } from "../engine/game-host.js";
export { canLink, gamePathOf, linksFact, linksOf } from "../engine/links.js";
export { stampRead } from "../engine/reads.js";
export { reviewItem } from "../engine/review-item.js";
export type { ForeignLayer } from "../engine/scene.js";
export { gameViewOf } from "../engine/workspace.js";
export { MissingEvidence } from "../evidence.js";
export { fewFindings } from "../few-findings.js";
export { gameFactIfReadable, readHeaders } from "../headers.js";
export { displayName, displayNamesFact } from "../names/display-names.js";
export type { Mentions } from "../names/find-mentions.js";
export {
  byLikelihood,
  effectiveMentions,
  findMentions,
  gameMentions,
  mentionsOfModSounds,
  soundNamers,
  soundsOfMod,
} from "../names/find-mentions.js";
export { ABILITIES } from "../names/game-parts.js";
export type { HeroModel } from "../names/hero-models.js";
export { HEROES, heroModelsFact, PRIMARY_MODEL, readHeroModels } from "../names/hero-models.js";
export { HERO_NAME_FACTS, heroNameOf } from "../names/hero-name.js";
export type { Mention } from "../names/mentions.js";
export { mentionsFact, mentionsIn } from "../names/mentions.js";
export { nearestPaths } from "../nearest-paths.js";
export type { Dispute } from "../rebase/conflicts.js";
export { mergeDecisions, mergeWithAnswers } from "../rebase/conflicts.js";
export type { CopyAge, CopyOrigin, RebaseEvidence } from "../rebase/gather.js";
export { gatherRebase, readAge, readPast, thaw, todaysVersion } from "../rebase/gather.js";
export type { CopyAccount } from "../rebase/judge.js";
export { isLeftToOverlay, judgeRebase, LEFT_TO_OVERLAY } from "../rebase/judge.js";
export type { GameChange } from "../rebase/kind.js";
export { historyAdaptersOf, kindOf, kindsOf } from "../rebase/kind.js";
export { describeValue } from "../rebase/kv3/describe-value.js";
export type { Kv3File } from "../rebase/kv3/kv3-kind.js";
export { defineKv3Kind, kv3File } from "../rebase/kv3/kv3-kind.js";
export { fingerprintOf, kv3Tree } from "../rebase/kv3/kv3-tree.js";
export { resourcesNamedIn } from "../rebase/kv3/listed-resources.js";
export { treeChanges } from "../rebase/tree/game-changes.js";
export { mergeTrees } from "../rebase/tree/merge-trees.js";
export type { Clues } from "../rebase/tree/tree-kind.js";
export type { UncertainOptions } from "../rebase/uncertain.js";
export { baselineKey, decide } from "../rebase/uncertain.js";
export { detail, PICK_LABEL } from "../rebase/wording.js";
export type { CodeDefinition } from "../rule.js";
export { isMergeable, ruleAppliesTo } from "../rule.js";
export type { Question } from "../verdict.js";
export { answerTo, chosen, proven } from "../verdict.js";
