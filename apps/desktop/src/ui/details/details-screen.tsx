import type { ModReport } from "@modmend/plan";
import { ArrowLeft, Equal, PackageX } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { modCommands } from "../library/mod-commands.js";
import { ModPicture, subjectsOf } from "../library/mod-look.js";
import { ModSwitch } from "../library/mod-row.js";
import { Button } from "../parts/button.js";
import { CopyButton } from "../parts/copy-button.js";
import { Fold, PageHead } from "../parts/layout.js";
import { MoreMenu } from "../parts/menu.js";
import { Segments } from "../parts/segments.js";
import { Setting } from "../parts/setting.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";
import { Edits } from "./edits.js";
import { Media } from "./media.js";
import { Overview } from "./overview.js";

const ModelScreen = lazy(() => import("../model/model-screen.js"));

type Tab = "overview" | "sounds" | "textures" | "model" | "changes" | "report";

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
  const look = session.looks.get(mod.id);
  const [tab, setTab] = useState<Tab>("overview");
  const { data: media } = useTask("listMedia", { mod: mod.id }, { stamp });
  const commands = modCommands(mod, session).filter(({ id }) => id !== "details");
  const tabs: { id: Tab; label: string; count?: number; isEmpty?: boolean }[] = [
    { id: "overview", label: "Overview" },
    { id: "model", label: "3D view", isEmpty: !media?.models.length },
    { id: "sounds", label: "Sounds", count: media?.sounds.length ?? 0 },
    { id: "textures", label: "Textures", count: media?.textures.length ?? 0 },
    { id: "changes", label: "Changed values", isEmpty: mod.baselines.length === 0 },
    { id: "report", label: "Report for the author" },
  ];
  return (
    <>
      <PageHead title={mod.name} picture={<ModPicture look={look} />} lead={subjectsOf(look).slice(0, 8).join(" · ")}>
        <ModSwitch mod={mod} />
        {commands
          .filter(({ id }) => id === "fix" || id === "original")
          .map(({ id, label, icon, run }) => (
            <Button key={id} icon={icon} kind={id === "fix" ? "primary" : "plain"} onClick={run}>
              {label}
            </Button>
          ))}
        <MoreMenu name={mod.name} commands={commands} />
      </PageHead>
      <Segments
        label="Part of the details"
        options={tabs.filter(({ id, count, isEmpty }) => id === tab || !(isEmpty || count === 0))}
        value={tab}
        onChange={setTab}
      />
      {tab === "overview" && <Overview mod={mod} />}
      {(tab === "changes" || tab === "report") && <Planned mod={mod.id} tab={tab} stamp={stamp} />}
      {media && (tab === "sounds" || tab === "textures") && (
        <Media key={tab} mod={mod.id} kind={tab} files={media[tab]} stamp={stamp} />
      )}
      {media && tab === "model" && (
        <Suspense fallback={<Loading label="Loading the 3D view" />}>
          <ModelScreen mod={mod.id} models={media.models} stamp={stamp} />
        </Suspense>
      )}
    </>
  );
}

/** These need the mod to be planned, which takes a while among many, so that waits until one is opened. */
function Planned({ mod, tab, stamp }: { mod: string; tab: "changes" | "report"; stamp: unknown }) {
  const { data, error, progress, retry } = useTask("modDetails", { mod }, { stamp });
  if (error) return <Failure title="The details could not be read" error={error} retry={retry} />;
  if (!data) return <Loading label="Reading the mod" progress={progress} />;
  if (tab === "changes")
    return data.edits.length > 0 ? <Edits edits={data.edits} /> : <Empty icon={Equal} title="It changes no value" />;
  return (
    <div className="card rows">
      <Setting
        title="Send this to the mod's author"
        text="It tells them what to change. It names only files inside the mod and the game, and nothing about you or this computer."
      >
        <CopyButton kind="primary" label="Copy report" text={data.authorReport} />
      </Setting>
      <Fold title="Show the report">
        <pre data-verbatim>{data.authorReport}</pre>
      </Fold>
    </div>
  );
}
