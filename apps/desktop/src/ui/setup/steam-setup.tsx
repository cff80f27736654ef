import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { CopyButton } from "../parts/copy-button.js";
import { Fold } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { Meter } from "../parts/states.js";
import { useTask } from "../state/use-task.js";

/** Gives the line for Steam's launch options. Steam overwrites its own settings file, so the player pastes it. */
export function SteamSetup() {
  const [asked, setAsked] = useState(false);
  const { data, error, retry } = useTask("setup", {}, { enabled: asked });
  if (!asked) {
    return (
      <div>
        <Button icon={Link2} onClick={() => setAsked(true)}>
          Set up Steam
        </Button>
      </div>
    );
  }
  if (error)
    return (
      <Notice tone="bad" action={<Button onClick={retry}>Try again</Button>}>
        {error.message}
      </Notice>
    );
  if (!data) return <Meter label="Preparing the launcher" />;
  if (data.alreadySet) return <Notice tone="good">Steam already starts Deadlock through modmend.</Notice>;
  return (
    <div className="stack tight">
      <div className="section-head">
        <p className="grow">
          In Steam, right-click <b>Deadlock</b>, choose <b>Properties</b>, and paste the line into <b>Launch Options</b>
          {data.existing ? ", in place of what is there. Your own options are kept in it." : "."}
        </p>
        <CopyButton kind="primary" label="Copy the line" text={data.launchOptions} />
      </div>
      <Fold title="Show the line">
        <pre className="command" data-verbatim>
          {data.launchOptions}
        </pre>
      </Fold>
      {data.notes.map(({ message, next }) => (
        <Notice key={message} tone="neutral" action={<NextButton next={next} />}>
          {message}
        </Notice>
      ))}
    </div>
  );
}
