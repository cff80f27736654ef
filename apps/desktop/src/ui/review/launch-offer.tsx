import { counted } from "@modmend/plan/internal";
import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { InputOf } from "../../api/requests.js";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { PageHead } from "../parts/layout.js";

interface Props {
  mods: { id: string; name: string }[];
  notice: ReactNode;
  onAnswer(answer: InputOf<"answerLaunch">): void;
}

/** What a launch from Steam asks while automatic fixing is off. */
export function LaunchOffer({ mods, notice, onAnswer }: Props) {
  return (
    <div className="with-footer">
      <div className="scroll">
        <div className="page welcome">
          <PageHead
            title={`Fix ${counted(mods.length, "mod")} before you play?`}
            lead="They are out of date, and automatic fixing is off."
          />
          {notice}
          <div className="card rows">
            <Few items={mods} first={8}>
              {(shown) =>
                shown.map(({ id, name }) => (
                  <p key={id} className="line">
                    {name}
                  </p>
                ))
              }
            </Few>
          </div>
        </div>
      </div>
      <div className="footer end">
        <Button kind="quiet" onClick={() => onAnswer({ action: "cancel" })}>
          Cancel launch
        </Button>
        <Button onClick={() => onAnswer({ action: "later" })}>Launch anyway</Button>
        <Button kind="primary" icon={Wrench} onClick={() => onAnswer({ action: "approve" })}>
          Fix and launch
        </Button>
      </div>
    </div>
  );
}
