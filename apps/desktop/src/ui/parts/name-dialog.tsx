import { useId, useState } from "react";
import type { CallOptions } from "../state/call.js";
import { useAttempt } from "../state/use-attempt.js";
import { messageOf } from "../wording.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Notice } from "./notice.js";

interface Props {
  title: string;
  hint: string;
  initial?: string;
  confirm: string;
  onName(name: string, task: CallOptions): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, hint, initial = "", confirm, onName, onClose }: Props) {
  const form = useId();
  const [name, setName] = useState(initial);
  const { busy, error, attempt } = useAttempt(onClose);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" type="submit" form={form} off={busy || name.trim() === ""}>
            {confirm}
          </Button>
        </>
      }
    >
      <p className="muted">{hint}</p>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          void attempt("Saving", async (task) => void (await onName(name, task)));
        }}
      >
        <input
          type="text"
          aria-label="Name"
          placeholder="Name"
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={(event) => setName(event.target.value)}
        />
      </form>
      {error !== undefined && <Notice tone="bad">{messageOf(error)}</Notice>}
    </Dialog>
  );
}
