import type { Advice } from "@modmend/plan/internal";
import { CloudDownload } from "lucide-react";
import { useSession } from "../state/session.js";
import { Button } from "./button.js";
import { Notice } from "./notice.js";

/** The step that uncertain baselines share, once. */
export function OnlineOffer({ items, onAllowed }: { items: readonly Advice[]; onAllowed?(): void }) {
  const { actions, work } = useSession();
  if (!items.some(({ next }) => next?.action === "allowOnline")) return null;
  const allow = (
    <Button off={work.activity !== undefined} onClick={() => actions.allowLookUp().then(onAllowed)}>
      Allow the look-up
    </Button>
  );
  return (
    <Notice tone="neutral" icon={CloudDownload} title="A look-up could settle this" action={allow}>
      modmend can fetch the old game files that a mod was made from. They come from GitHub, which then sees your address
      and their names.
    </Notice>
  );
}
