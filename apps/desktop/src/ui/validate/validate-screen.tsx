import { useCallback } from "react";
import { callRaw } from "../state/call.js";
import { sendDrop } from "../state/send-drop.js";
import { useSession } from "../state/session.js";
import { inputsAmong } from "../state/use-drop.js";
import { type Judge, Validator } from "./validator.js";

export function ValidateScreen() {
  const withGame = useSession().library.error === null;
  const judge: Judge = useCallback(
    async (files, task) =>
      callRaw("validateFiles", { drop: await sendDrop(files, task), files: inputsAmong(files), withGame }, task),
    [withGame],
  );
  return (
    <Validator
      judge={judge}
      title="Validate"
      lead={`Check a download ${withGame ? "against your game, " : ""}without installing it.`}
      takes="A VPK, zip, 7z or rar, or one compiled file. Nothing in it is installed or run."
    />
  );
}
