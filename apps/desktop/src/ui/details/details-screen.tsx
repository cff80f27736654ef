import type { ModReport } from "@modmend/plan";
import { findingsForPlayer } from "@modmend/plan/internal";
import { ArrowLeft, PackageX, Table2 } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { modCommands } from "../library/mod-commands.js";
import { MoreMenu } from "../library/mod-menu.js";
import { Button } from "../parts/button.js";
import { CopyButton } from "../parts/copy-button.js";
import { PageHead, Section } from "../parts/layout.js";
import { OnlineOffer } from "../parts/online-offer.js";
import { Segments } from "../parts/segments.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { StatusBadge } from "../parts/status-badge.js";
import { Switch } from "../parts/switch.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";
import { Edits } from "./edits.js";
import { Evidence } from "./evidence.js";

const ModelScreen = lazy(() => import("../model/model-screen.js"));

type Tab = "overview" | "changes" | "model" | "report";

export function DetailsScreen({ id }: { id: string }) {
  const { library, show } = useSession();
  const mod = library.data?.check.mods.find((it) => it.id === id);
  return (
    <div className="page">
      <div className="back">
        <Button kind="quiet" icon={ArrowLeft} onClick={() => show({ name: "library" })}>
          Library
        </Button>
      </div>
      {mod ? <Details mod={mod} /> : <Empty icon={PackageX} title="This mod is no longer installed" />}
    </div>
  );
}

function Details({ mod }: { mod: ModReport }) {
  const session = useSession();
  const stamp = session.library.data?.stamp;
  const [tab, setTab] = useState<Tab>("overview");
  const { data, error, progress, retry } = useTask("modDetails", { mod: mod.id }, { stamp });
  const commands = modCommands(mod, session).filter(({ id }) => id !== "details");
  const tabs: { id: Tab; label: string; count?: number }[] = [
    { id: "overview", label: "Overview" },
    { id: "changes", label: "Changed values", count: data?.edits.length },
    { id: "report", label: "Report for the author" },
    ...(data?.models.length ? [{ id: "model" as const, label: "3D view" }] : []),
  ];
  return (
    <>
      <PageHead
        title={mod.name}
        lead={[mod.files.join(", "), mod.manager && `Installed by ${mod.manager}`].filter(Boolean).join(" · ")}
      >
        <Switch label={`Load ${mod.name}`} on={mod.enabled} onChange={(on) => session.actions.enable(mod, on)} />
        {commands
          .filter(({ id }) => id === "fix" || id === "original")
          .map(({ id, label, icon, run }) => (
            <Button key={id} icon={icon} kind={id === "fix" ? "primary" : "plain"} onClick={run}>
              {label}
            </Button>
          ))}
        <MoreMenu name={mod.name} commands={commands} />
      </PageHead>
      <Segments label="Part of the details" options={tabs} value={tab} onChange={setTab} />
      {tab === "overview" && <Overview mod={mod} />}
      {tab !== "overview" && error && <Failure title="The details could not be read" error={error} retry={retry} />}
      {tab !== "overview" && !error && !data && <Loading label="Reading the mod" progress={progress} />}
      {tab === "changes" && data && <Edits edits={data.edits} />}
      {tab === "changes" && data?.edits.length === 0 && (
        <Empty icon={Table2} title="No changed values">
          This lists what a mod changes in the game's tables, text, layouts and styles. No such change was found.
        </Empty>
      )}
      {tab === "model" && data && (
        <Suspense fallback={<Loading label="Loading the 3D view" />}>
          <ModelScreen mod={mod.id} models={data.models} stamp={stamp} />
        </Suspense>
      )}
      {tab === "report" && data && (
        <Section
          title="Send this to the mod's author"
          hint="It names only files inside the mod and the game, and nothing about you or this computer."
          action={<CopyButton kind="primary" label="Copy report" text={data.authorReport} />}
        >
          <pre className="card padded">{data.authorReport}</pre>
        </Section>
      )}
    </>
  );
}

function Overview({ mod }: { mod: ModReport }) {
  return (
    <>
      <div className="card padded stack tight">
        <div>
          <StatusBadge mod={mod} />
        </div>
        <p className="summary">{mod.summary}</p>
        {mod.error && !mod.summary.includes(mod.error) && <p>{mod.error}</p>}
        {mod.notLoaded && <p className="muted">The game does not load it. {mod.notLoaded}</p>}
        {mod.nextStep && mod.nextStep !== mod.blocked[0]?.message && (
          <p className="remedy">
            <b>Next step:</b> {mod.nextStep}
          </p>
        )}
      </div>
      <OnlineOffer items={mod.baselines} />
      <Evidence mod={{ ...mod, findings: findingsForPlayer(mod.findings) }} />
    </>
  );
}
