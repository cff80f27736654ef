import { counted } from "@modmend/plan/internal";
import { ArrowRight } from "lucide-react";
import { hasProblems } from "../library/filters.js";
import { Button } from "../parts/button.js";
import { Brand, PageHead } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Meter } from "../parts/states.js";
import { Badge } from "../parts/status-badge.js";
import { Step } from "../parts/step.js";
import { call, codeOf } from "../state/call.js";
import { useSession } from "../state/session.js";
import { GamePicker } from "./game-picker.js";
import { OnlineSetting } from "./online-setting.js";
import { SteamSetup } from "./steam-setup.js";

/** The first run: find the game, check its mods, and set up Steam. */
export function Welcome({ game, error, onDone }: { game: string | undefined; error: Error | null; onDone(): void }) {
  const { library } = useSession();
  const checked = game !== undefined && library.data !== undefined;
  const finish = () => {
    // If this cannot be stored, the welcome is only shown once more.
    call("firstRun", { finish: true }).catch(() => {});
    onDone();
  };
  return (
    <div className="solo">
      <header className="top-bar">
        <Brand />
      </header>
      <main className="with-footer">
        <div className="scroll">
          <div className="page welcome">
            <PageHead
              title="Keep your mods through every patch"
              lead="modmend carries each mod's changes onto today's Deadlock, and never edits the mod itself."
            />
            <ol className="steps">
              <Step number={1} title={game ? "Deadlock found" : "Where is Deadlock?"} state={game ? "done" : "now"}>
                {game && <code className="path">{game}</code>}
                {!game && (
                  <>
                    <p className="muted">
                      {error && codeOf(error) !== "not-found"
                        ? error.message
                        : "It was not found through Steam. In Steam, right-click Deadlock, choose Manage, then Browse local files, and paste that folder's path here."}
                    </p>
                    <GamePicker current={undefined} />
                  </>
                )}
              </Step>
              <Step
                number={2}
                title={checked ? "Your mods are checked" : "Check your mods"}
                state={checked ? "done" : game ? "now" : "waiting"}
              >
                {game && <Checking />}
                {checked && (
                  <div className="card">
                    <OnlineSetting />
                  </div>
                )}
              </Step>
              <Step number={3} title="Let Steam keep them fixed" state={checked ? "now" : "waiting"}>
                {game && (
                  <p className="muted">
                    With one launch option, repairs are refreshed each time you press Play in Steam, even with this
                    window closed. You can also do this later, in Settings.
                  </p>
                )}
                {game && <SteamSetup />}
              </Step>
            </ol>
          </div>
        </div>
        <div className="footer">
          <p className="muted grow">Your mods never leave this computer.</p>
          <Button kind={game ? "primary" : "quiet"} icon={ArrowRight} onClick={finish}>
            {game ? "Open my library" : "Go on without the game"}
          </Button>
        </div>
      </main>
    </div>
  );
}

function Checking() {
  const { data, error, progress, retry } = useSession().library;
  if (error)
    return (
      <Notice tone="bad" action={<Button onClick={retry}>Try again</Button>}>
        {error.message}
      </Notice>
    );
  if (!data) return <Meter label="Checking your mods" progress={progress} />;
  const { mods, pending, build } = data.check;
  const problems = mods.filter(hasProblems).length;
  if (mods.length === 0)
    return <p className="muted">None is installed yet. Drop a download on the library to add one.</p>;
  return (
    <div className="buttons">
      <span className="muted">{`${counted(mods.length, "mod")}, against build ${build ?? "unknown"}.`}</span>
      {pending.length > 0 && <Badge tone="action">{`${pending.length} can be fixed`}</Badge>}
      {problems > 0 && <Badge tone="warning">{`${problems} with problems`}</Badge>}
    </div>
  );
}
