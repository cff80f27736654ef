import { counted } from "@modmend/plan/internal";
import { ArchiveRestore, PackageOpen, Plus } from "lucide-react";
import { Button } from "../parts/button.js";
import { ChooseFiles } from "../parts/drop.js";
import { PageHead } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { nextOf } from "../state/call.js";
import { useSession } from "../state/session.js";
import { Banners } from "./banners.js";
import { ModBrowser } from "./mod-browser.js";

/** `only` narrows the list to some mods, by id. */
export function LibraryScreen({ only }: { only: string[] | undefined }) {
  const { library, actions } = useSession();
  const { data, error, progress, retry } = library;
  const mods = data?.check.mods ?? [];
  const lead =
    data &&
    `${counted(mods.length, "mod")}, checked against Deadlock build ${data.check.build ?? "unknown"}. Higher ones win.`;
  return (
    <div className="page filling">
      <PageHead title="Library" lead={mods.length > 0 && !error ? lead : "Your mods, and how they fit today's game."}>
        {data?.listing.removed?.[0] && (
          <Button kind="quiet" icon={ArchiveRestore} onClick={() => actions.ask({ kind: "removed" })}>
            Removed mods
          </Button>
        )}
        <ChooseFiles icon={Plus} label="Add a mod" onFiles={actions.askToAdd} />
      </PageHead>
      {error && (
        <Failure
          title="Your mods could not be checked"
          error={error}
          retry={retry}
          more={<NextButton next={nextOf(error) ?? { action: "chooseGame", args: {} }} />}
        />
      )}
      {!error && !data && <Loading label="Checking your mods" progress={progress} />}
      {!error && data && <Banners library={data} />}
      {!error && mods.length > 0 && <ModBrowser mods={mods} only={only} />}
      {!error && data && mods.length === 0 && (
        <div className="drop-zone">
          <Empty
            icon={PackageOpen}
            title="No mods yet"
            action={<ChooseFiles kind="primary" label="Choose a download" onFiles={actions.askToAdd} />}
          >
            Drop a download here: a VPK, zip, 7z or rar. Mods that another manager installs appear by themselves.
          </Empty>
        </div>
      )}
    </div>
  );
}
