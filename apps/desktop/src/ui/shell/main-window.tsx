import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { DetailsScreen } from "../details/details-screen.js";
import { LibraryScreen } from "../library/library-screen.js";
import { ModPicture } from "../library/mod-look.js";
import { DropAnywhere } from "../parts/drop.js";
import { OtherWays } from "../review/other-ways.js";
import { ReviewPanel } from "../review/review-panel.js";
import { SettingsScreen } from "../setup/settings-screen.js";
import { Welcome } from "../setup/welcome.js";
import { createActions, type Prompt } from "../state/actions.js";
import type { Screen } from "../state/screen.js";
import { SessionContext, useSession } from "../state/session.js";
import { useLibrary } from "../state/use-library.js";
import { useLooks } from "../state/use-looks.js";
import { useTask } from "../state/use-task.js";
import { useWork } from "../state/use-work.js";
import { TroubleshootScreen } from "../troubleshoot/troubleshoot-screen.js";
import { ValidateScreen } from "../validate/validate-screen.js";
import { PromptDialog } from "./prompts.js";
import { Sidebar } from "./sidebar.js";
import { Toasts } from "./toasts.js";

export function MainWindow({ demo }: { demo: boolean }) {
  const client = useQueryClient();
  const work = useWork();
  const library = useLibrary({ paused: work.activity !== undefined });
  const looks = useLooks(library.data);
  const intro = useTask("firstRun", {});
  const [welcoming, setWelcoming] = useState<boolean>();
  const [{ screen, visit }, go] = useState<{ screen: Screen; visit: number }>({
    screen: { name: "library" },
    visit: 0,
  });
  const show = (next: Screen) => {
    // Good news has been seen by now, and would only cover the next screen.
    work.setToast((now) => (now?.tone === "warning" || now?.tone === "bad" ? now : undefined));
    go((now) => ({ screen: next, visit: now.visit + 1 }));
  };
  const [prompt, ask] = useState<Prompt>();
  if (welcoming === undefined && (intro.data || intro.error)) setWelcoming(intro.data?.firstRun ?? true);

  const actions = createActions({ client, run: work.run, demo, show, ask });
  const takesDrops = !prompt && screen.name !== "validate";
  return (
    <SessionContext value={{ demo, library, looks, work, actions, show }}>
      {welcoming && <Welcome game={intro.data?.game} error={intro.error} onDone={() => setWelcoming(false)} />}
      {welcoming === false && (
        <div className="shell">
          <Sidebar screen={screen} />
          <Screens screen={screen} visit={visit} />
          {takesDrops && <DropAnywhere label="Drop to add this mod" onFiles={actions.askToAdd} />}
          {prompt && <PromptDialog key={prompt.kind} prompt={prompt} onClose={() => ask(undefined)} />}
        </div>
      )}
    </SessionContext>
  );
}

/** The library stays in place under the other screens, with its search, its scroll and its focus. */
function Screens({ screen, visit }: { screen: Screen; visit: number }) {
  const { library, looks, work, actions, show } = useSession();
  const lastFocus = useRef<HTMLElement>(null);
  const covered = screen.name !== "library";
  useEffect(() => {
    if (!covered && document.activeElement === document.body) lastFocus.current?.focus();
  }, [covered]);
  return (
    <main className="pane">
      <div
        className="layer scroll"
        inert={covered}
        onFocusCapture={({ target }) => {
          lastFocus.current = target;
        }}
      >
        <LibraryScreen only={screen.name === "library" ? screen.only : undefined} />
      </div>
      {screen.name === "review" && (
        <div key={visit} className="layer pane">
          <ReviewPanel
            stamp={library.data?.stamp}
            launches={screen.thenLaunch === true}
            busy={work.activity !== undefined}
            advice={(question, restart) => <OtherWays question={question} onDone={restart} />}
            picture={(mod) => <ModPicture look={looks.get(mod)} />}
            onApprove={(approval) => actions.approve(approval, screen.thenLaunch === true)}
            onCancel={() => show({ name: "library" })}
          />
        </div>
      )}
      {covered && screen.name !== "review" && (
        <div key={visit} className="layer scroll">
          {screen.name === "details" && <DetailsScreen id={screen.mod} />}
          {screen.name === "troubleshoot" && <TroubleshootScreen />}
          {screen.name === "validate" && <ValidateScreen />}
          {screen.name === "settings" && <SettingsScreen />}
        </div>
      )}
      <Toasts />
    </main>
  );
}
