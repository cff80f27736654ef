import { Gamepad2, Monitor } from "lucide-react";
import { Button } from "../parts/button.js";
import { PageHead, Section } from "../parts/layout.js";
import { Setting } from "../parts/setting.js";
import { Switch } from "../parts/switch.js";
import { call } from "../state/call.js";
import { useSession } from "../state/session.js";
import { GamePicker } from "./game-picker.js";
import { OnlineSetting } from "./online-setting.js";
import { SteamSetup } from "./steam-setup.js";

export function SettingsScreen() {
  const { library, actions, demo } = useSession();
  const status = library.error ? undefined : library.data?.status;
  return (
    <div className="page">
      <PageHead title="Settings" lead="Light and dark follow your system." />
      {status && (
        <Section title="Playing">
          <div className="card rows">
            <Setting
              title="Fix mods automatically"
              text="Play also fixes mods that you have not fixed yet. When this is off, it asks first. Mods that were fixed before are kept up to date either way."
            >
              <Switch label="Fix mods automatically" on={status.autoFix} onChange={actions.setAutoFix} />
            </Setting>
            <OnlineSetting />
            <div className="padded stack tight">
              <div>
                <b>Steam launch option</b>
                <p className="muted">
                  Refreshes the repairs each time you press Play in Steam, even with this window closed.
                </p>
              </div>
              <SteamSetup />
            </div>
          </div>
        </Section>
      )}
      {status && (
        <Section title="Shortcuts" hint="On a Steam Deck, add both to Steam. Steam has to be closed for that.">
          <div className="card rows">
            <Shortcuts opens="game" title="Play Deadlock" text="Refreshes the repairs and starts the game." />
            <Shortcuts opens="app" title="Open modmend" text="Opens this window." />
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

function Shortcuts({ opens, title, text }: { opens: "game" | "app"; title: string; text: string }) {
  const { work, demo } = useSession();
  const add = (kind: "desktop" | "steam") => () =>
    work.run("Adding the shortcut", async (task) => {
      await call("addShortcut", { kind, opens }, task);
      const done = `The shortcut is ${kind === "desktop" ? "on your desktop" : "in your Steam library"}.`;
      return { tone: "good", message: demo ? "The shortcut went into the sample game's folder." : done };
    });
  return (
    <Setting title={title} text={text}>
      <Button icon={Monitor} aria-label={`Add to desktop: ${title}`} onClick={add("desktop")}>
        Add to desktop
      </Button>
      <Button icon={Gamepad2} aria-label={`Add to Steam: ${title}`} onClick={add("steam")}>
        Add to Steam
      </Button>
    </Setting>
  );
}
