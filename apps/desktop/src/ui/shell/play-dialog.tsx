import { counted } from "@modmend/plan/internal";
import { Wrench } from "lucide-react";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Few } from "../parts/few.js";
import { useSession } from "../state/session.js";

/** What Play asks while automatic fixing is off. */
export function PlayDialog({ ids, onClose }: { ids: string[]; onClose(): void }) {
  const { actions, library } = useSession();
  const mods = library.data?.check.mods.filter(({ id }) => ids.includes(id)) ?? [];
  const then = (action: () => void) => () => {
    onClose();
    action();
  };
  return (
    <Dialog
      title={`Fix ${counted(ids.length, "mod")} before you play?`}
      onClose={onClose}
      buttons={
        <>
          <Button kind="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button onClick={then(actions.launchAnyway)}>Launch anyway</Button>
          <Button kind="primary" icon={Wrench} onClick={then(actions.fixAndLaunch)}>
            Fix and launch
          </Button>
        </>
      }
    >
      <p className="muted">Automatic fixing is off. Without a fix, these load as they are.</p>
      <div className="card rows">
        <Few items={mods} first={5}>
          {(shown) =>
            shown.map((mod) => (
              <div key={mod.id} className="line stacked">
                <b className="clip">{mod.name}</b>
                <span className="figure clip" title={mod.summary}>
                  {mod.summary}
                </span>
              </div>
            ))
          }
        </Few>
      </div>
    </Dialog>
  );
}
