import type { Suspect } from "@modmend/plan/internal";
import { modCommands } from "../library/mod-commands.js";
import { ModPicture } from "../library/mod-look.js";
import { Button } from "../parts/button.js";
import { Prose } from "../parts/prose.js";
import { Badge } from "../parts/status-badge.js";
import { useSession } from "../state/session.js";

/** A row for each mod that may be behind a fault, with what can be done to it. */
export function Suspects({ suspects }: { suspects: readonly Suspect[] }) {
  const session = useSession();
  return suspects.map(({ id, name, file, reason, certainty }) => {
    const mod = session.library.data?.check.mods.find((it) => it.id === id);
    const commands = mod ? modCommands(mod, session).filter((it) => ["details", "fix", "power"].includes(it.id)) : [];
    return (
      <div key={`${id} ${file}`} className="setting">
        <ModPicture look={session.looks.get(id)} />
        <div className="grow">
          <div className="buttons">
            <h2>{name}</h2>
            <Badge tone={certainty === "likely" ? "warning" : "neutral"}>
              {certainty === "likely" ? "Likely cause" : "Possible cause"}
            </Badge>
          </div>
          <p className="muted">
            <Prose>{reason}</Prose>
          </p>
        </div>
        <div className="buttons">
          {commands.map(({ id: command, icon, label, run }) => (
            <Button key={command} icon={icon} onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      </div>
    );
  });
}
