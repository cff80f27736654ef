export type { TextEvidence } from "./rebase/evidence.js";
export { followTokenMove, type TokenMoveEvidence } from "./rebase/follow-move.js";
export { judgeLocalizationRebase, localizationRebase } from "./rebase/rebase.js";
export { textKind as localizationHistory } from "./rebase/text-kind.js";
export { localizationRules } from "./rules.js";
export { readTokenFile } from "./token-file/read-token-file.js";
export { TOKEN_FILE_LIMITS, type TokenFile, type TokenFileContent } from "./token-file/token-file.js";
export { writeTokenFile } from "./token-file/write-token-file.js";
