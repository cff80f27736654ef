import { Power, Trash2 } from "lucide-react";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import type { Named } from "../state/actions.js";
import { call } from "../state/call.js";
import { changeOutcome } from "../state/outcomes.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";

const REASONS = {
  changed: "It has changed since it was installed.",
  unreadable: "It cannot be read just now.",
  managed: "Another mod manager has taken it over.",
  needed: "A file that is kept needs it.",
};

/** Shows exactly what would be deleted, and deletes only that. */
export function RemoveDialog({ mod, onClose }: { mod: Named; onClose(): void }) {
  const { work, actions, library, show } = useSession();
  const { data, error } = useTask("removeMod", { mod: mod.id });
  const entry = library.data?.listing.mods.find(({ id }) => id === mod.id);
  const remove = () => {
    onClose();
    void work.run("Removing", async (task) => {
      const report = await call("removeMod", { mod: mod.id, yes: true, fingerprint: data?.fingerprint }, task);
      show({ name: "library" });
      if (report.keeps.length > 0) return changeOutcome(report, `Not all of ${mod.name} was removed.`);
      if (report.setsAside.length === 0) return changeOutcome(report, `Removed ${mod.name}.`);
      const next = { action: "restore" as const, args: { mods: [mod.id] } };
      return { tone: "neutral", message: `Removed ${mod.name}, and set its files aside.`, next, label: "Undo" };
    });
  };
  const turnOff = () => {
    onClose();
    void actions.enable([mod.id], false);
  };
  return (
    <Dialog
      title={`Remove ${mod.name}?`}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {entry?.enabled && !error && (
            <Button icon={Power} onClick={turnOff}>
              Turn off instead
            </Button>
          )}
          {!error && (
            <Button kind="danger" icon={Trash2} off={!data} onClick={remove}>
              Remove
            </Button>
          )}
        </>
      }
    >
      {error && (
        <Notice tone="neutral" title="It cannot be removed here">
          {error.message}
        </Notice>
      )}
      {!error && !data && <Loading label="Finding its files" />}
      {data && data.deletes.length > 0 && (
        <>
          <p className="muted">These files are deleted for good. To keep them, turn the mod off instead.</p>
          <pre className="command">{data.deletes.join("\n")}</pre>
        </>
      )}
      {data && data.setsAside.length > 0 && (
        <p className="muted">
          You copied this mod in yourself, so it is set aside and not deleted. You can put it back from Removed mods, in
          the library.
        </p>
      )}
      {data && data.deletes.length + data.setsAside.length === 0 && <p className="muted">No file is deleted.</p>}
      {data?.keeps.map(({ path, reason }) => (
        <Notice key={path} tone="neutral" title={`${path} is kept`}>
          {REASONS[reason]}
        </Notice>
      ))}
    </Dialog>
  );
}
