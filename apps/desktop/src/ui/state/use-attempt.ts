import { useState } from "react";
import type { CallOptions } from "./call.js";
import { useSession } from "./session.js";
import type { Toast } from "./use-work.js";

/** A change made from a dialog, which stays open with the error when it fails. */
export function useAttempt(onDone: () => void) {
  const { work } = useSession();
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const attempt = async (label: string, change: (task: CallOptions) => Promise<Toast | undefined>) => {
    let error: unknown;
    setState({ busy: true });
    await work.run(label, (task) =>
      change(task).catch((thrown: unknown) => {
        error = thrown;
        return undefined;
      }),
    );
    if (error === undefined) onDone();
    else setState({ error });
  };
  return { ...state, attempt };
}
