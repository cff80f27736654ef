import { Pencil, Plus, Trash2 } from "lucide-react";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { type MenuCommand, MoreMenu } from "../parts/menu.js";
import type { Named } from "../state/actions.js";
import { call } from "../state/call.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";

export function ProfilePicker() {
  const { library, actions } = useSession();
  const { data } = useTask("listProfiles", {}, { stamp: library.data?.stamp, enabled: library.data !== undefined });
  const active = data?.profiles.find((profile) => profile.active);
  if (!data || !active) return null;
  const profile = { id: active.key, name: active.name };
  const commands: MenuCommand[] = [
    { id: "new", label: "New profile…", icon: Plus, run: () => actions.ask({ kind: "newProfile" }) },
    { id: "rename", label: "Rename…", icon: Pencil, run: () => actions.ask({ kind: "renameProfile", profile }) },
  ];
  if (active.deletable)
    commands.push({
      id: "remove",
      label: "Delete…",
      icon: Trash2,
      run: () => actions.ask({ kind: "deleteProfile", profile }),
    });
  return (
    <div className="profile">
      <label className="eyebrow" htmlFor="profile">
        Profile
      </label>
      <div className="field">
        <select
          className="picker"
          id="profile"
          value={active.key}
          onChange={(event) => actions.switchProfile(event.target.value)}
        >
          {data.profiles.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
        <MoreMenu name="profiles" commands={commands} />
      </div>
    </div>
  );
}

export function DeleteProfileDialog({ profile, onClose }: { profile: Named; onClose(): void }) {
  const { work } = useSession();
  const remove = () => {
    onClose();
    void work.run("Deleting the profile", async (task) => {
      await call("deleteProfile", { profile: profile.id }, task);
      return { tone: "neutral", message: `Deleted the profile ${profile.name}.` };
    });
  };
  return (
    <Dialog
      title={`Delete the profile ${profile.name}?`}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="danger" icon={Trash2} onClick={remove}>
            Delete
          </Button>
        </>
      }
    >
      <p className="muted">
        You go back to your main profile. This one's mods are set aside, and you can put them back from the library.
      </p>
    </Dialog>
  );
}
