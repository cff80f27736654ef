import { Setting } from "../parts/setting.js";
import { Switch } from "../parts/switch.js";
import { useSession } from "../state/session.js";

const LABEL = "Look up old game files on GitHub";

/** The switch for the online look-up, with what it gives and what it tells GitHub. */
export function OnlineSetting() {
  const { library, actions } = useSession();
  return (
    <Setting
      title={LABEL}
      text="Repairs are more exact with the very files that your mods were made from. GitHub sees your address and the names of those files. Play never waits for it."
    >
      <Switch label={LABEL} on={library.data?.status.onlineHistory ?? false} onChange={actions.setOnlineHistory} />
    </Setting>
  );
}
