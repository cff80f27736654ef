import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { ChooseFiles } from "../parts/drop.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import type { Named } from "../state/actions.js";
import { call, codeOf, upload } from "../state/call.js";
import { changeOutcome } from "../state/outcomes.js";
import { useSession } from "../state/session.js";
import { useAttempt } from "../state/use-attempt.js";
import { inputsAmong } from "../state/use-drop.js";
import { messageOf } from "../wording.js";

/** Asks for a mod's download, when it is no longer where it was added from. */
export function RestoreDialog({ mod, onClose }: { mod: Named; onClose(): void }) {
  const { busy, error, attempt } = useAttempt(onClose);
  const restore = (files: File[]) =>
    attempt("Restoring", async (task) => {
      const from = { drop: await upload(files, task), file: inputsAmong(files)[0] ?? "" };
      try {
        return changeOutcome(await call("restoreMod", { mod: mod.id, from }, task), `Restored ${mod.name}.`);
      } finally {
        await call("discardUpload", { drop: from.drop });
      }
    });
  return (
    <Dialog
      title={`Restore ${mod.name}`}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {!busy && <ChooseFiles kind="primary" label="Choose its download" onFiles={restore} />}
        </>
      }
    >
      <p className="muted">Choose the download that you added it from. Any file that this replaces is kept.</p>
      {busy && <Loading label="Restoring" />}
      {error !== undefined && (
        <Notice tone="bad">
          {codeOf(error) === "wrong-download"
            ? "That is another mod or another version. To use it, add it in place of this one."
            : messageOf(error)}
        </Notice>
      )}
    </Dialog>
  );
}

/** The mods that were set aside. */
export function RemovedDialog({ onClose }: { onClose(): void }) {
  const { library, actions } = useSession();
  const putBack = (mod: Named) => () => {
    onClose();
    void actions.restore(mod);
  };
  return (
    <Dialog title="Removed mods" onClose={onClose} buttons={<Button onClick={onClose}>Close</Button>}>
      <p className="muted">These were set aside and not deleted. The game does not load them.</p>
      <ul className="card rows">
        {library.data?.listing.removed?.map(({ name, folder }) => (
          <li key={folder} className="setting">
            <b className="grow">{name}</b>
            <Button aria-label={`Put back: ${name}`} onClick={putBack({ id: folder, name })}>
              Put back
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
