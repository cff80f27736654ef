import type { ModReport } from "@modmend/plan";
import { ChevronDown, ChevronUp } from "lucide-react";
import { Button } from "../parts/button.js";
import { StatusBadge } from "../parts/status-badge.js";
import { Switch } from "../parts/switch.js";
import { useSession } from "../state/session.js";
import { type ModCommand, modCommands } from "./mod-commands.js";
import { MoreMenu, WithContextMenu } from "./mod-menu.js";

export function ModRow({ mod }: { mod: ModReport }) {
  const session = useSession();
  const commands = modCommands(mod, session);
  const find = (id: ModCommand["id"]) => commands.find((command) => command.id === id);
  const [up, down] = [find("up"), find("down")];
  const main = find("fix") ?? (mod.status === "fixed" ? find("original") : undefined);

  return (
    <WithContextMenu commands={commands}>
      <div className={`mod-row${mod.enabled ? "" : " off"}`}>
        <div className="order">
          <Button kind="quiet" icon={ChevronUp} aria-label={`Move ${mod.name} up`} off={!up} onClick={up?.run} />
          <Button
            kind="quiet"
            icon={ChevronDown}
            aria-label={`Move ${mod.name} down`}
            off={!down}
            onClick={down?.run}
          />
        </div>
        <Switch label={`Load ${mod.name}`} on={mod.enabled} onChange={(on) => session.actions.enable(mod, on)} />
        <div className="mod-words">
          <button type="button" className="mod-name clip" onClick={find("details")?.run}>
            {mod.name}
          </button>
          <p className="clip muted" title={[mod.summary, mod.blocked[0]?.message].join(" ").trim()}>
            {mod.repairs.length === 0 && mod.blocked[0] ? mod.blocked[0].message : mod.summary}
          </p>
        </div>
        <div>
          <StatusBadge mod={mod} />
        </div>
        <div className="mod-action">
          {main && (
            <Button
              icon={main.icon}
              kind={main.id === "fix" ? "plain" : "quiet"}
              aria-label={`${main.label}: ${mod.name}`}
              onClick={main.run}
            >
              {main.label}
            </Button>
          )}
        </div>
        <MoreMenu name={mod.name} commands={commands} />
      </div>
    </WithContextMenu>
  );
}
