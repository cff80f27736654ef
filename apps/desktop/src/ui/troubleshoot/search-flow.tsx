import type { BisectReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { Play, ThumbsDown, ThumbsUp } from "lucide-react";
import { Banner } from "../parts/banner.js";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { Step } from "../parts/step.js";
import { useSession } from "../state/session.js";
import { useDraft } from "../state/use-draft.js";

/** A search for the mod behind a fault: one round at a time, then its result. */
export function SearchFlow({ search }: { search: BisectReport }) {
  const { actions, work } = useSession();
  const off = work.activity !== undefined;
  if (search.state === "testing") return <Round key={search.answers} search={search} />;
  return (
    <Banner
      title={search.state === "found" ? "Found it" : "No mod is to blame"}
      text={`${search.summary} ${search.nextStep ?? ""}`}
    >
      <Button off={off} onClick={() => actions.bisect("stop")}>
        Done
      </Button>
      <NextButton kind="primary" next={search.next} />
    </Banner>
  );
}

function Round({ search: { answers, trial } }: { search: BisectReport }) {
  const { actions, work } = useSession();
  const [played, setPlayed] = useDraft(`played ${answers} ${trial.map(({ id }) => id)}`, false);
  const off = work.activity !== undefined;
  const play = () => {
    setPlayed(true);
    void actions.launchAnyway();
  };
  return (
    <section className="card padded stack" aria-label="The search">
      <div className="section-head">
        <p className="eyebrow grow">Finding the mod · Round {answers + 1}</p>
        <Button kind="quiet" off={off} onClick={() => actions.bisect("stop")}>
          Stop the search
        </Button>
      </div>
      <ol className="steps">
        <Step
          number={1}
          title={`Play with ${trial.length === 0 ? "no mods" : counted(trial.length, "mod")}`}
          state={played ? "done" : "now"}
        >
          <p className="muted">Try to make the problem happen, then close the game. Play in Steam works too.</p>
          <div>
            <Button kind={played ? "plain" : "primary"} icon={Play} off={off} onClick={play}>
              Play this round
            </Button>
          </div>
          {trial.length > 0 && (
            <Fold title="Which mods?">
              <Few items={trial.toSorted((a, b) => a.name.localeCompare(b.name))} first={18}>
                {(shown) => (
                  <ul className="columns">
                    {shown.map(({ id, name }) => (
                      <li key={id} className="clip" title={name}>
                        {name}
                      </li>
                    ))}
                  </ul>
                )}
              </Few>
            </Fold>
          )}
        </Step>
        <Step number={2} title="Did the problem happen?" state={played ? "now" : "waiting"}>
          <div className="buttons">
            <Button icon={ThumbsDown} off={off} onClick={() => actions.bisect("bad")}>
              Yes, it happened
            </Button>
            <Button icon={ThumbsUp} off={off} onClick={() => actions.bisect("good")}>
              No, all was fine
            </Button>
          </div>
        </Step>
      </ol>
    </section>
  );
}
