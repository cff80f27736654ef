import { Download, Play, ScanSearch } from "lucide-react";
import { Button } from "../parts/button.js";
import { Fold, PageHead } from "../parts/layout.js";
import { saveJson } from "../parts/save-file.js";
import { Setting } from "../parts/setting.js";
import { callRaw } from "../state/call.js";
import { useSession } from "../state/session.js";
import { useTask } from "../state/use-task.js";
import { CrashCard } from "./crash-card.js";
import { ErrorLookUp } from "./error-look-up.js";
import { SearchFlow } from "./search-flow.js";
import { Suspects } from "./suspects.js";

export function TroubleshootScreen() {
  const { library, actions, work } = useSession();
  const { data: search } = useTask("bisect", {}, { stamp: library.data?.stamp });
  const crash = library.data?.status.crash;
  const off = work.activity !== undefined;
  const saveReport = () =>
    work.run("Writing the report", async (task) => {
      saveJson("modmend-support.json", await callRaw("report", {}, task));
      return { tone: "good", message: "The report is among your downloads." };
    });
  return (
    <div className="page">
      <PageHead title="Troubleshoot" lead="When the game crashes or something looks wrong, find the mod behind it." />
      {search && search.state !== "idle" && <SearchFlow search={search} />}
      {crash && <CrashCard crash={crash} />}
      {crash && (crash.text || crash.suspects.length > 0) && (
        <div className="card rows">
          <Suspects suspects={crash.suspects} />
          {crash.text && (
            <Fold title="What the game said">
              <pre className="command">{crash.text}</pre>
            </Fold>
          )}
        </div>
      )}
      <div className="card rows">
        {search?.state !== "testing" && crash?.next?.action !== "bisect" && (
          <Setting
            title="Find the mod by playing"
            text="Play a few times with fewer and fewer mods, and say whether the problem is still there."
          >
            <Button icon={ScanSearch} off={off} onClick={() => actions.bisect("start")}>
              Start a search
            </Button>
          </Setting>
        )}
        <Setting
          title="See whether it is a mod at all"
          text="Starts the game once with no mod. They are back the next time."
        >
          <Button icon={Play} off={off} onClick={actions.playWithoutMods}>
            Play without mods
          </Button>
        </Setting>
        <Setting
          title="Ask someone for help"
          text="One file with your mods, their state and the last crash. It has nothing personal in it."
        >
          <Button icon={Download} off={off} onClick={saveReport}>
            Save a support report
          </Button>
        </Setting>
      </div>
      <ErrorLookUp />
    </div>
  );
}
