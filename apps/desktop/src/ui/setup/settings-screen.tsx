import { Gamepad2, Monitor } from "lucide-react";
import { Button } from "../parts/button.js";
import { PageHead, Section } from "../parts/layout.js";
import { Switch } from "../parts/switch.js";
import { call } from "../state/call.js";
import { useSession } from "../state/session.js";
import { GamePicker } from "./game-picker.js";
import { OnlineSetting } from "./online-setting.js";
import { SteamSetup } from "./steam-setup.js";

export function SettingsScreen() {
  const { library, actions, work, demo } = useSession();
  const status = library.error ? undefined : library.data?.status;
  const addShortcut = (kind: "desktop" | "steam") => () =>
    work.run("Adding the shortcut", async (task) => {
      await call("addShortcut", { kind }, task);
      const done = kind === "desktop" ? "modmend is on your desktop." : "modmend is in your Steam library.";
      return { tone: "good", message: demo ? "The shortcut went into the sample game's folder." : done };
    });
  return (
    <div className="page">
      <PageHead title="Settings" lead="Light and dark follow your system." />
      {status && (
        <Section title="Playing">
          <div className="card rows">
            <div className="setting">
              <Words
                title="Fix mods automatically"
                text="After a game update, Play fixes what it can without asking. When this is off, it asks first."
              />
              <Switch label="Fix mods automatically" on={status.autoFix} onChange={actions.setAutoFix} />
            </div>
            <OnlineSetting />
            <div className="padded stack tight">
              <Words
                title="Steam launch option"
                text="Refreshes the repairs each time you press Play in Steam, even with this window closed."
              />
              <SteamSetup />
            </div>
            <div className="setting">
              <Words title="Shortcuts" text="Open modmend from the desktop, or from Steam's library on a Steam Deck." />
              <div className="buttons">
                <Button icon={Monitor} onClick={addShortcut("desktop")}>
                  Add to desktop
                </Button>
                <Button icon={Gamepad2} onClick={addShortcut("steam")}>
                  Add to Steam
                </Button>
              </div>
            </div>
          </div>
        </Section>
      )}
      <Section title="Game folder">
        <div className="card padded stack tight">
          {status && <code>{status.game}</code>}
          {library.error && <p className="muted">{library.error.message}</p>}
          {!demo && <GamePicker current={status?.game} />}
        </div>
      </Section>
      <p className="muted">
        modmend is free software under the MIT licence, and is not affiliated with Valve.{" "}
        <a href="licences.txt" target="_blank" rel="noreferrer">
          Licences of its parts
        </a>
      </p>
    </div>
  );
}

function Words({ title, text }: { title: string; text: string }) {
  return (
    <div className="grow">
      <b>{title}</b>
      <p className="muted">{text}</p>
    </div>
  );
}
