import { ArrowUpDown } from "lucide-react";
import { isMovable } from "../library/filters.js";
import { Button } from "../parts/button.js";
import { OnlineOffer } from "../parts/online-offer.js";
import { useSession } from "../state/session.js";
import type { Question } from "./use-review.js";

/** What settles a question besides an answer: the online look-up, or for skins that overlap, another order. */
export function OtherWays({ question, onDone }: { question: Question; onDone(): void }) {
  const { library, actions, work } = useSession();
  const rivals = question.kind === "overlap" ? question.mods : [];
  const [winner, ...losers] = library.data?.check.mods.filter(({ id }) => rivals.includes(id)) ?? [];
  return (
    <>
      <OnlineOffer items={[question]} onAllowed={onDone} />
      {winner && isMovable(winner) && (
        <div className="buttons">
          {losers.filter(isMovable).map(({ id, name }) => (
            <Button
              key={id}
              icon={ArrowUpDown}
              off={work.activity !== undefined}
              onClick={() => actions.putBefore(id, winner.id).then(onDone)}
            >
              <span className="clip">{`Let ${name} win`}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
