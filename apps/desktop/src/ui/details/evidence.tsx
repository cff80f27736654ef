import { groupBy } from "@modmend/binary/internal";
import type { Baseline, Health, Repair } from "@modmend/plan";
import { capitalised, counted, repairsAreInPlace, SYMPTOM_LABELS } from "@modmend/plan/internal";
import { Few } from "../parts/few.js";
import { Fold, Section } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { familyOf } from "../wording.js";
import { Findings } from "./findings.js";

const BASELINE_WORDS: Readonly<Record<Baseline["state"], (builds: string[]) => string>> = {
  matched: (builds) => `Made from build ${builds.join(" or ")}.`,
  approximate: (builds) => `Made from a version near build ${builds.join(" or ")}.`,
  ambiguous: (builds) => `It fits builds ${builds.join(" and ")} equally well.`,
  unavailable: () => "The version that it was made from is not known.",
};

/** Everything that a status rests on: repairs, findings and checks. */
export function Evidence({ mod }: { mod: Health }) {
  const { repairs, findings, blocked, status } = mod;
  return (
    <>
      {[...new Set(blocked.map(({ message }) => message))].slice(0, 5).map((message) => (
        <Notice key={message} tone="warning" title="A repair is held back">
          {message}
        </Notice>
      ))}
      {repairs.length > 0 && (
        <Section title={repairsAreInPlace(mod) ? "Repairs in place" : "What a fix would repair"}>
          <Repairs repairs={repairs} />
        </Section>
      )}
      {findings.length > 0 && (
        <Section title="Findings">
          <Findings findings={findings} />
        </Section>
      )}
      {status && <Checked {...mod} />}
    </>
  );
}

export function Repairs({ repairs }: { repairs: readonly Repair[] }) {
  return (
    <div className="card rows">
      {[...groupBy(repairs, ({ symptom }) => symptom)].map(([symptom, group]) => (
        <Fold
          key={symptom}
          title={<b>{symptom === "crashRisk" ? "Crash risks" : capitalised(SYMPTOM_LABELS[symptom])}</b>}
          aside={counted(new Set(group.map(({ resource }) => resource)).size, "file")}
        >
          <Lines lines={group.map(({ resource, displayName, message }) => [displayName ?? resource, message])} />
        </Fold>
      ))}
    </div>
  );
}

function Checked({ checked, skipped, baselines }: Health) {
  return (
    <Section title="What was checked" hint="These are checks on files. Nothing was tested in the game.">
      <div className="card rows">
        {checked.length + skipped.length === 0 && <p className="muted padded">No check applies to this mod's files.</p>}
        {[...groupBy(checked, ({ rule }) => familyOf(rule))].map(([family, group]) => (
          <p key={family} className="line">
            {family} <span className="figure">{counted(group.length, "check")}</span>
          </p>
        ))}
        {baselines.length > 0 && (
          <Fold title="Game versions it was made from" aside={counted(baselines.length, "file")}>
            <Lines lines={baselines.map(({ resource, state, builds }) => [resource, BASELINE_WORDS[state](builds)])} />
          </Fold>
        )}
        {skipped.length > 0 && (
          <Fold title={<b>Skipped, and so not passed</b>} aside={counted(skipped.length, "check")}>
            <Lines
              lines={skipped.map(({ rule, resource, needs }) => [resource, `${familyOf(rule)}: this needs ${needs}.`])}
            />
          </Fold>
        )}
      </div>
    </Section>
  );
}

function Lines({ lines }: { lines: [name: string, text: string][] }) {
  return (
    <Few items={[...lines.entries()]}>
      {(shown) =>
        shown.map(([index, [name, text]]) => (
          <div key={index}>
            <code className="path">{name}</code>
            <p>{text}</p>
          </div>
        ))
      }
    </Few>
  );
}
