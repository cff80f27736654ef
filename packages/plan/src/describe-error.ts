import { FormatError } from "@modmend/binary";
import type { Note } from "./note.js";

const SYSTEM_FAULTS: Readonly<Record<string, [code: string, text: string]>> = {
  ENOENT: ["not-found", "does not exist. Check the path."],
  ENOTDIR: ["not-found", "is not inside a folder. Check the path."],
  EEXIST: ["in-the-way", "is in the way. Move it, or choose another path."],
  EISDIR: ["in-the-way", "is a folder, where a file is needed."],
  ENOSPC: ["disk-full", "cannot be written because the disk is full. Free some space and try again."],
  EDQUOT: ["disk-full", "cannot be written because the disk is full. Free some space and try again."],
  EBUSY: ["locked", "is in use. Close the game and your mod manager, then try again."],
  EPERM: ["locked", "is in use or protected. Close the game and your mod manager, then try again."],
  EACCES: ["no-permission", "cannot be used. Check the permissions of the file and its folder."],
  EROFS: ["read-only", "is on a read-only drive."],
};

const MEND_GAMEINFO = "Correct gameinfo.gi, or verify the game's files in Steam, which puts back the original.";

/** Words anything that a task can throw, with no stack trace. The code `internal` is a fault in modmend itself. */
export function describeError(error: unknown): Note {
  if (!(error instanceof Error)) return internal(String(error));
  if (error.name === "AbortError") return { code: "cancelled", message: "Cancelled." };
  if (error.name === "ChoiceError") return { code: "invalid-choice", message: error.message };
  if (error instanceof FormatError) {
    const remedy = /gameinfo\.gi$/i.test(error.file ?? "") ? ` ${MEND_GAMEINFO}` : "";
    return { code: error.code, message: error.message + remedy };
  }
  if (!("code" in error) || typeof error.code !== "string") return internal(error.message);
  // By name, since the launcher and the rest of the program can each have a copy of these classes.
  if (error.name === "ModmendError" || error.name === "GameError") {
    const { next } = error as Partial<Pick<Note, "next">>;
    return { code: error.code, message: error.message, ...(next && { next }) };
  }
  if (!/^E[A-Z]+$/.test(error.code)) return internal(error.message);
  const path = ("dest" in error && error.dest) || ("path" in error && error.path) || "A file";
  const [code, text] = SYSTEM_FAULTS[error.code] ?? [
    "io-error",
    `cannot be used (${error.code}). Check the disk and try again.`,
  ];
  return { code, message: `${path} ${text}` };
}

function internal(detail: string): Note {
  return {
    code: "internal",
    message: `modmend hit a fault of its own: ${detail}. Please report it, with what you ran.`,
  };
}
