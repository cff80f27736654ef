import { FormatError } from "@modmend/binary";
import { MissingEvidence } from "../evidence.js";
import { report } from "../verdict.js";
import { GAME_LABEL } from "./game-host.js";
import type { Ledger } from "./ledger.js";
import type { ProviderIndex } from "./providers.js";
import type { Subject } from "./subjects.js";

/** Records why a rule threw, against whoever's file it was. It is never a pass. */
export function recordFailure(error: unknown, subject: Subject, ledger: Ledger, providers: ProviderIndex): void {
  if (error instanceof MissingEvidence) {
    ledger.skip(subject, error.needs);
  } else if (error instanceof FormatError) {
    recordUnreadable(error, subject, ledger, providers);
  } else if (error instanceof Error && "syscall" in error) {
    // A locked or vanished file says nothing about the mod, and must not be remembered as its result.
    throw error;
  } else {
    ledger.finding(subject, report("rule-failed", { reason: reasonOf(error) }));
  }
}

function recordUnreadable(error: FormatError, subject: Subject, ledger: Ledger, providers: ProviderIndex): void {
  if (error.file?.startsWith(GAME_LABEL)) {
    const resource = error.file.slice(GAME_LABEL.length);
    const newerFormat = error.code.startsWith("unsupported-");
    const message = newerFormat
      ? `The game's ${resource} is in a format newer than this modmend knows (${error.reason}). modmend needs an update; no mod is at fault.`
      : `The game's ${resource} cannot be read (${error.reason}). Verify the game's files in Steam, or update modmend; no mod is at fault.`;
    ledger.gameFault({ resource, newerFormat, message });
    ledger.skip(subject, newerFormat ? "a newer modmend" : `a readable ${resource} in the game`);
    return;
  }
  const culprit = error.file === undefined ? undefined : providers.byLabel(error.file);
  const mod = culprit?.mod ?? subject.mod;
  const place = error.line !== undefined ? `line ${error.line}` : error.offset ? `byte ${error.offset}` : undefined;
  const values = { reason: error.reason, found: error.code, mod: mod.id, resource: culprit?.path, place };
  if (mod.fixed) {
    const symptom = subject.rule.unreadableSymptom ?? subject.rule.symptom;
    ledger.finding(subject, report("unreadable", values), {
      symptom,
      ...(culprit && { archive: culprit.archive.label }),
    });
  }
  const others = subject.files.filter((file) => file.mod.id !== mod.id);
  const [other] = others;
  if (other)
    ledger.skip(
      { ...subject, mod: other.mod, files: others },
      `a readable ${culprit?.path ?? subject.path} in ${mod.name}`,
    );
}

export function reasonOf(error: unknown): string {
  if (error instanceof FormatError) return error.reason;
  return error instanceof Error ? error.message.replace(/\.$/, "") : String(error);
}
