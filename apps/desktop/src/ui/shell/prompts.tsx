import { AddDialog } from "../library/add-dialog.js";
import { RemoveDialog } from "../library/remove-dialog.js";
import { RemovedDialog, RestoreDialog } from "../library/restore-dialogs.js";
import { NameDialog } from "../parts/name-dialog.js";
import type { Prompt } from "../state/actions.js";
import { call } from "../state/call.js";
import { PlayDialog } from "./play-dialog.js";
import { DeleteProfileDialog } from "./profiles.js";

export function PromptDialog({ prompt, onClose }: { prompt: Prompt; onClose(): void }) {
  switch (prompt.kind) {
    case "add":
      return <AddDialog files={prompt.files} replace={prompt.replace} onClose={onClose} />;
    case "remove":
      return <RemoveDialog mod={prompt.mod} onClose={onClose} />;
    case "restore":
      return <RestoreDialog mod={prompt.mod} onClose={onClose} />;
    case "removed":
      return <RemovedDialog onClose={onClose} />;
    case "play":
      return <PlayDialog ids={prompt.ids} onClose={onClose} />;
    case "deleteProfile":
      return <DeleteProfileDialog profile={prompt.profile} onClose={onClose} />;
    case "rename":
      return (
        <NameDialog
          title="Rename this mod"
          hint="Only modmend uses this name. The mod's files stay as they are."
          initial={prompt.mod.name}
          confirm="Rename"
          onName={(name, task) => call("renameMod", { mod: prompt.mod.id, name }, task)}
          onClose={onClose}
        />
      );
    case "renameProfile":
      return (
        <NameDialog
          title="Rename this profile"
          hint="Only modmend uses this name."
          initial={prompt.profile.name}
          confirm="Rename"
          onName={(name, task) => call("renameProfile", { profile: prompt.profile.id, name }, task)}
          onClose={onClose}
        />
      );
    case "newProfile":
      return (
        <NameDialog
          title="New profile"
          hint="A profile is a separate set of mods, with its own fixes and answers. The one that you have now stays as it is."
          confirm="Create and switch"
          onName={(name, task) => call("createProfile", { name }, task)}
          onClose={onClose}
        />
      );
  }
}
