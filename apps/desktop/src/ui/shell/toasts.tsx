import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "../parts/button.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { Meter } from "../parts/states.js";
import { useSession } from "../state/session.js";

const SHOWN_MS = 8_000;

/** What is being done, and then how it went. A warning or a failure stays until it is dismissed. */
export function Toasts() {
  const { work, library } = useSession();
  const { activity, toast, setToast } = work;
  useEffect(() => {
    if (toast?.tone !== "good" && toast?.tone !== "neutral") return;
    const timer = setTimeout(setToast, toast.next ? 2 * SHOWN_MS : SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [toast, setToast]);
  const stamp = library.data?.stamp;
  const toldAt = useRef({ toast, stamp });
  useEffect(() => {
    if (toldAt.current.toast !== toast) toldAt.current = { toast, stamp };
    else if (toast?.passing && toldAt.current.stamp !== stamp) setToast(undefined);
  }, [toast, stamp, setToast]);
  const rechecking = library.isFetching && library.data !== undefined;
  return (
    <div className="toasts">
      {(activity || rechecking) && (
        <div className="card activity">
          {activity && !rechecking ? (
            <Meter {...activity} />
          ) : (
            <Meter label="Checking your mods" progress={library.progress} />
          )}
          {activity && (
            <Button kind="quiet" off={rechecking} onClick={activity.cancel}>
              Stop
            </Button>
          )}
        </div>
      )}
      <div role="status">
        {toast && (
          <Notice
            tone={toast.tone}
            action={
              <>
                <NextButton next={toast.next} label={toast.label} />
                <Button kind="quiet" icon={X} aria-label="Dismiss" onClick={() => setToast(undefined)} />
              </>
            }
          >
            {toast.message}
          </Notice>
        )}
      </div>
    </div>
  );
}
