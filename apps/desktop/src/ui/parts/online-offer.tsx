import type { Advice } from "@modmend/plan/internal";
import { CloudDownload } from "lucide-react";
import { NextButton } from "./next-button.js";
import { Notice } from "./notice.js";

/** The step that uncertain baselines share, once. */
export function OnlineOffer({ items }: { items: readonly Advice[] }) {
  const offer = items.find(({ next }) => next?.action === "allowOnline");
  return (
    offer && (
      <Notice
        tone="neutral"
        icon={CloudDownload}
        title="A look-up could settle this"
        action={<NextButton next={offer.next} />}
      >
        modmend cannot date one of this mod's files. It can fetch old game files from GitHub, which then sees your
        address and their names.
      </Notice>
    )
  );
}
