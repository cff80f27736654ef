import { ScrollText, Search } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { Section } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import { codeOf } from "../state/call.js";
import { useSession } from "../state/session.js";
import { useDraft } from "../state/use-draft.js";
import { useTask } from "../state/use-task.js";
import { Explanation } from "./explanation.js";

export function ErrorLookUp() {
  const [text, setText] = useDraft("error text", "");
  const [asked, setAsked] = useDraft<{ round: number; text?: string } | undefined>("error asked", undefined);
  const [isFresh, setFresh] = useState(false);
  const ask = (about?: string) => {
    setFresh(true);
    setAsked({ round: (asked?.round ?? 0) + 1, text: about });
  };
  return (
    <Section title="Look up an error" hint="Paste what the game said, and see which mod it points to.">
      <textarea
        className="pasted"
        rows={3}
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
        {asked && <Answer key={asked.round} text={asked.text} scrolls={isFresh} />}
      </div>
    </Section>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** It lies at the foot of the screen, so it `scrolls` into view when it has just been asked for. */
function Answer({ text, scrolls }: { text: string | undefined; scrolls: boolean }) {
  const { data, error, progress } = useTask("explain", { text }, { stamp: useSession().library.data?.stamp });
  if (codeOf(error) === "no-log")
    return (
      <Notice tone="neutral" title="The game has left no log and no record of a crash">
        Paste its message above, or start a search.
      </Notice>
    );
  if (error)
    return (
      <Notice tone="bad" title="That could not be looked up">
        {error.message}
      </Notice>
    );
  if (!data) return <Loading label="Looking through your mods" progress={progress} />;
  return (
    <div className="stack answer" ref={scrolls ? reveal : undefined}>
      <Explanation report={data} />
    </div>
  );
}
