import type { ModReport } from "@modmend/plan";
import { Power, Trash2 } from "lucide-react";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import { call, codeOf } from "../state/call.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";

const REASONS = {
  changed: "It has changed since it was installed.",
  unreadable: "It cannot be read just now.",
  managed: "Another mod manager has taken it over.",
  needed: "A file that is kept needs it.",
};

/** Shows exactly what would be deleted, and deletes only that. */
export function RemoveDialog({ mod, onClose }: { mod: ModReport; onClose(): void }) {
  const { work, actions, show } = useSession();
  const { data, error } = useTask("removeMod", { mod: mod.id });
  const remove = () => {
    onClose();
    void work.run("Removing", async (task) => {
      await call("removeMod", { mod: mod.id, yes: true, fingerprint: data?.fingerprint }, task);
      show({ name: "library" });
      return { tone: "neutral", message: `Removed ${mod.name}.` };
    });
  };
  const turnOff = () => {
    onClose();
    void actions.enable(mod, false);
  };
  return (
    <Dialog
      title={`Remove ${mod.name}?`}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {mod.enabled && !mod.manager && (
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
          {codeOf(error) === "not-in-library"
            ? `modmend deletes only files that it installed, and this mod was put there another way: ${mod.files.join(", ")}.`
            : error.message}
        </Notice>
      )}
      {!error && !data && <Loading label="Finding its files" />}
      {data && data.deletes.length > 0 && (
        <>
          <p className="muted">These files are deleted for good. To keep them, turn the mod off instead.</p>
          <pre className="command">{data.deletes.join("\n")}</pre>
        </>
      )}
      {data?.deletes.length === 0 && <p className="muted">No file is deleted.</p>}
      {data?.keeps.map(({ path, reason }) => (
        <Notice key={path} tone="neutral" title={`${path} is kept`}>
          {REASONS[reason]}
        </Notice>
      ))}
    </Dialog>
  );
}
