/** What went wrong on the machine. */
export type GameErrorCode =
  | "not-found"
  | "not-readable"
  | "not-a-game"
  | "gameinfo-missing"
  | "too-many-files"
  | "locked"
  | "read-only"
  | "disk-full"
  | "changed-meanwhile"
  | "write-failed"
  | "not-ours"
  | "steam-running"
  | "steam-not-started";

/** A file, folder or program that could not be used. The message is for a player: what, why, and what to do. */
export class GameError extends Error {
  override readonly name = "GameError";
  /** A stable name for the kind of fault. */
  readonly code: GameErrorCode;
  /** The file or folder concerned. */
  readonly path: string;

  constructor(code: GameErrorCode, path: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.path = path;
  }
}

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function isAbsent(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG"].includes(systemCode(error) ?? "");
}

export function readFailure(path: string, cause: unknown): GameError {
  if (isAbsent(cause)) return new GameError("not-found", path, `${path} does not exist.`, { cause });
  const remedy = "Check its permissions and, in a Flatpak or Snap sandbox, allow access to it.";
  return new GameError("not-readable", path, `${path} cannot be read (${systemCode(cause)}). ${remedy}`, { cause });
}

/** Turns an error from a change to the disk into a {@link GameError} that gives its cause and remedy. */
export function writeFailure(path: string, cause: unknown): GameError {
  if (cause instanceof GameError) return cause;
  const code = systemCode(cause);
  const failure = (kind: GameErrorCode, text: string) => new GameError(kind, path, `${path} ${text}`, { cause });
  if (code === "ENOSPC" || code === "EDQUOT") {
    return failure("disk-full", "cannot be written because the disk is full. Free some space and try again.");
  }
  if (code === "EBUSY" || code === "EPERM") {
    return failure("locked", "is in use or protected. Close the game and your mod manager, then try again.");
  }
  if (code === "EACCES" || code === "EROFS") {
    return failure("read-only", "cannot be written. Check the permissions of the file and its folder.");
  }
  return failure("write-failed", `cannot be written (${code ?? String(cause)}). Check the disk and try again.`);
}
