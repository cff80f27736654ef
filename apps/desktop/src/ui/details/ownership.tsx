import type { ModReport } from "@modmend/plan";
import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { Notice } from "../parts/notice.js";
import { Setting } from "../parts/setting.js";
import { Meter } from "../parts/states.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";

const FAULTS = {
  changed: "has changed since you added it",
  missing: "is missing",
  unreadable: "cannot be read",
  managed: "now belongs to another mod manager",
};

/** Who put a mod there, and for one of ours, whether its files are still what was added. */
export function Ownership({ mod }: { mod: ModReport }) {
  const { library } = useSession();
  const [round, setRound] = useState(0);
  const isOurs = library.data?.listing.mods.some(({ id, owner }) => id === mod.id && owner === "library");
  const [title, text] = mod.manager
    ? [`In ${mod.manager}`, "Turn it on or off, order it and remove it there. modmend only repairs it."]
    : isOurs
      ? ["Added with modmend", "Its files can be compared with what you added, and restored."]
      : ["Copied in by hand", "To verify and restore it here, add its download."];
  return (
    <div className="card rows">
      <Setting
        title={title}
        text={
          <>
            {text} <code className="path">{mod.files.join(", ")}</code>
          </>
        }
      >
        {isOurs && (
          <Button icon={ShieldCheck} onClick={() => setRound(round + 1)}>
            Verify files
          </Button>
        )}
      </Setting>
      {isOurs && round > 0 && (
        <div className="padded" aria-live="polite">
          <Verification key={round} mod={mod} />
        </div>
      )}
    </div>
  );
}

function Verification({ mod }: { mod: ModReport }) {
  const { library, actions } = useSession();
  const { data, error, isFetching, progress } = useTask(
    "verifyMods",
    { mods: [mod.id] },
    { stamp: library.data?.stamp },
  );
  if (error) return <Notice tone="bad">{error.message}</Notice>;
  if (!data || isFetching) return <Meter label="Verifying" progress={progress} />;
  if (data.intact) return <Notice tone="good">Its files are exactly as you added them.</Notice>;
  const faults = data.mods
    .flatMap(({ files }) => files)
    .flatMap(({ path, state }) => (state === "intact" ? [] : `${path} ${FAULTS[state]}.`));
  return (
    <Notice tone="warning" action={<Button onClick={() => actions.restore(mod)}>Restore</Button>}>
      {faults.join(" ")}
    </Notice>
  );
}
