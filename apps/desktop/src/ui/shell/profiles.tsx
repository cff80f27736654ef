import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";

export function ProfilePicker() {
  const { library, actions } = useSession();
  const { data } = useTask("listProfiles", {}, { stamp: library.data?.stamp, enabled: library.data !== undefined });
  if (!data) return null;
  return (
    <div className="profile">
      <label className="eyebrow" htmlFor="profile">
        Profile
      </label>
      <div className="field">
        <select
          className="picker"
          id="profile"
          value={data.profiles.find(({ active }) => active)?.key}
          onChange={(event) => actions.switchProfile(event.target.value)}
        >
          {data.profiles.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
        <Button icon={Plus} aria-label="New profile" onClick={actions.askForProfile} />
      </div>
    </div>
  );
}

export function ProfileDialog({ onClose }: { onClose(): void }) {
  const { actions } = useSession();
  const [name, setName] = useState("");
  const create = () => {
    onClose();
    void actions.switchProfile(name.trim(), true);
  };
  return (
    <Dialog
      title="New profile"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" type="submit" form="new-profile" off={name.trim() === ""}>
            Create and switch
          </Button>
        </>
      }
    >
      <p className="muted">
        A profile is a separate set of mods, with its own fixes and answers. The one that you have now stays as it is.
      </p>
      <form id="new-profile" action={create}>
        <input
          type="text"
          aria-label="Name"
          placeholder="Name"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </form>
    </Dialog>
  );
}
