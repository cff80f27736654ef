import type { ModReport } from "@modmend/plan";
import { ChevronDown, ChevronUp } from "lucide-react";
import { Button } from "../parts/button.js";
import { MoreMenu, WithContextMenu } from "../parts/menu.js";
import { Badge, StatusBadge } from "../parts/status-badge.js";
import { Switch } from "../parts/switch.js";
import { useSession } from "../state/session.js";
import { isOn } from "./filters.js";
import { type ModCommand, modCommands } from "./mod-commands.js";
import { ModPicture, subjectsOf } from "./mod-look.js";

export function ModRow({ mod }: { mod: ModReport }) {
  const session = useSession();
  const commands = modCommands(mod, session);
  const find = (id: ModCommand["id"]) => commands.find((command) => command.id === id);
  const [up, down, fix] = [find("up"), find("down"), find("fix")];
  const look = session.looks.get(mod.id);
  const gist = (mod.repairs.length === 0 && mod.blocked[0]?.message) || mod.summary;
  const name = mod.name.toLowerCase();
  const subjects = subjectsOf(look).filter((subject) => !name.includes(subject.toLowerCase().replace(/s$/, "")));

  return (
    <WithContextMenu commands={commands}>
      <div className={`mod-row${isOn(mod) ? "" : " off"}`}>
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
        <ModSwitch mod={mod} />
        <ModPicture look={look} />
        <div className="mod-words">
          <div className="mod-title">
            <button type="button" className="mod-name clip" onClick={find("details")?.run}>
              {mod.name}
            </button>
            <span className="figure clip">
              {[mod.manager && `In ${mod.manager}`, ...subjects.slice(0, 2)].filter(Boolean).join(" · ")}
            </span>
          </div>
          <p className="muted" title={gist}>
            {gist}
          </p>
        </div>
        <div>{mod.awaitsMount ? <Badge tone="neutral">Not loading yet</Badge> : <StatusBadge mod={mod} />}</div>
        <div className="mod-action">
          {fix && (
            <Button icon={fix.icon} aria-label={`Fix: ${mod.name}`} onClick={fix.run}>
              Fix
            </Button>
          )}
        </div>
        <MoreMenu name={mod.name} commands={commands} />
      </div>
    </WithContextMenu>
  );
}

export function ModSwitch({ mod }: { mod: ModReport }) {
  const { actions } = useSession();
  return <Switch label={`Load ${mod.name}`} on={isOn(mod)} onChange={(on) => actions.enable([mod.id], on)} />;
}
