import { ScrollText, Search } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { PageHead } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import { useTask } from "../state/use-task.js";
import { Explanation } from "./explanation.js";

export function TroubleshootScreen() {
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<{ round: number; text?: string }>();
  const ask = (about?: string) => setAsked({ round: (asked?.round ?? 0) + 1, text: about });
  return (
    <div className="page">
      <PageHead title="Troubleshoot" lead="Paste an error from the game, and see which mod it points to." />
      <textarea
        className="pasted"
        rows={5}
        aria-label="The error"
        placeholder="The text of a crash box, or lines from the console"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="buttons">
        <Button kind="primary" icon={Search} off={text.trim() === ""} onClick={() => ask(text)}>
          Find the mod
        </Button>
        <Button icon={ScrollText} onClick={() => ask()}>
          Read the game's log instead
        </Button>
      </div>
      <div className="stack" aria-live="polite">
        {asked && <Answer key={asked.round} {...asked} />}
      </div>
    </div>
  );
}

function Answer({ round, text }: { round: number; text?: string }) {
  const { data, error, progress } = useTask("explain", { text }, { stamp: round });
  if (error)
    return (
      <Notice tone="bad" title="That could not be looked up">
        {error.message}
      </Notice>
    );
  return data ? <Explanation report={data} /> : <Loading label="Looking through your mods" progress={progress} />;
}
