export type { GameEvidence, LanguageEvidence, TextCopy, TextEvidence } from "./rebase/evidence.js";
export type { GameText } from "./rebase/game-text.js";
export { judgeLocalizationRebase, localizationRebase } from "./rebase/rebase.js";
export { textKind as localizationHistory } from "./rebase/text-kind.js";
export { localizationRules } from "./rules.js";
export { readTokenFile } from "./token-file/read-token-file.js";
export {
  type ReadToken,
  TOKEN_FILE_LIMITS,
  type Token,
  type TokenFile,
  type TokenFileContent,
  type TokenProblem,
  type TokenProblemCode,
} from "./token-file/token-file.js";
export { writeTokenFile } from "./token-file/write-token-file.js";
