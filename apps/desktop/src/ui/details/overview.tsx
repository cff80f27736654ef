import type { ModReport } from "@modmend/plan";
import { findingsForPlayer } from "@modmend/plan/internal";
import { hasProblems, isOn } from "../library/filters.js";
import { Button } from "../parts/button.js";
import { ChooseFiles } from "../parts/drop.js";
import { Fold } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { OnlineOffer } from "../parts/online-offer.js";
import { StatusBadge } from "../parts/status-badge.js";
import { useSession } from "../state/session.js";
import { Evidence } from "./evidence.js";
import { Overlaps } from "./overlaps.js";
import { Ownership } from "./ownership.js";

export function Overview({ mod }: { mod: ModReport }) {
  // The heading has the button for that.
  const next = mod.next?.action === "fix" && mod.next.args.mods?.[0] === mod.id ? undefined : mod.next;
  const findings = findingsForPlayer(mod.findings).filter(({ rule }) => rule !== "archive/overlap");
  return (
    <>
      <div className="card padded stack tight">
        <div>
          <StatusBadge mod={mod} />
        </div>
        <p className="summary">{mod.summary}</p>
        {mod.error && !mod.summary.includes(mod.error) && <p>{mod.error}</p>}
        {mod.notLoaded && (
          <p className="muted">
            The game does not load it{mod.awaitsMount ? " until you bring your mods back." : `. ${mod.notLoaded}`}
          </p>
        )}
        {mod.nextStep && (
          <div className="section-head">
            <p className="remedy grow">
              <b>Next step:</b> {mod.nextStep}
            </p>
            {mod.next || !hasProblems(mod) ? <NextButton next={next} /> : <WaysOut mod={mod} />}
          </div>
        )}
      </div>
      <OnlineOffer items={mod.baselines} />
      <Overlaps mod={mod} />
      <Ownership mod={mod} />
      {mod.status && (
        <div className="card">
          <Fold title={<b>Technical details</b>} aside="Repairs, findings and checks">
            <Evidence mod={{ ...mod, findings }} />
          </Fold>
        </div>
      )}
    </>
  );
}

/** What is left to do with a mod that no fix mends. */
function WaysOut({ mod }: { mod: ModReport }) {
  const { actions } = useSession();
  if (mod.manager) return null;
  return (
    <div className="buttons">
      <ChooseFiles
        label="Add a new download"
        onFiles={(files) => actions.ask({ kind: "add", files, replace: mod.id })}
      />
      {mod.status === null ? (
        <Button onClick={() => actions.ask({ kind: "remove", mod })}>Remove…</Button>
      ) : (
        isOn(mod) && <Button onClick={() => actions.enable([mod.id], false)}>Turn off</Button>
      )}
    </div>
  );
}
