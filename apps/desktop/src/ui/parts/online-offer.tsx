import type { Advice } from "@modmend/plan/internal";
import { NextButton } from "./next-button.js";
import { Notice } from "./notice.js";

/** The step that uncertain baselines share, once. */
export function OnlineOffer({ items }: { items: readonly Advice[] }) {
  const offer = items.find(({ next }) => next?.action === "allowOnline");
  return (
    offer && (
      <Notice
        tone="neutral"
        title="A mod has a game file that modmend cannot date"
        action={<NextButton next={offer.next} />}
      >
        {offer.nextStep}
      </Notice>
    )
  );
}
