import { counted } from "@modmend/plan/internal";
import { Play, Timer, X } from "lucide-react";
import { useEffect, useState } from "react";
import type { AppInfo } from "../../api/app-info.js";
import type { InputOf } from "../../api/requests.js";
import { Button } from "../parts/button.js";
import { Brand } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Empty } from "../parts/states.js";
import { call } from "../state/call.js";
import { LaunchOffer } from "./launch-offer.js";
import { ReviewPanel } from "./review-panel.js";

type Answer = InputOf<"answerLaunch">;

// The server stops as soon as it has its answer, so a reply may never come.
const tell = (answer: Answer) => void call("answerLaunch", answer).catch(() => {});

/** The whole window, when a launch from Steam waits for an answer. */
export function LaunchReview({ launch, connected }: { launch: NonNullable<AppInfo["launch"]>; connected: boolean }) {
  const [ending, setEnding] = useState<Answer["action"]>();
  const seconds = useCountdown(launch.waitsMs);
  const finish = (answer: Answer) => {
    setEnding(answer.action);
    tell(answer);
  };
  const notice = (
    <Notice
      icon={Timer}
      tone={seconds === undefined ? "neutral" : "action"}
      title={
        seconds === undefined
          ? "Deadlock is waiting for you"
          : `Deadlock starts in ${counted(seconds, "second")}. Press any key or click to take your time.`
      }
    >
      {launch.kind === "offer"
        ? "Without a fix, these mods load as they are."
        : "Until you answer, the recommended answers are used."}
    </Notice>
  );
  return (
    <div className="solo">
      <header className="top-bar">
        <Brand />
      </header>
      <main className="pane">
        {ending || !connected ? (
          <Empty
            icon={ending === "cancel" ? X : Play}
            title={ending === "cancel" ? "The launch was cancelled" : "Deadlock is starting"}
          >
            You can close this window.
          </Empty>
        ) : launch.kind === "offer" ? (
          <LaunchOffer mods={launch.mods} notice={notice} onAnswer={finish} />
        ) : (
          <ReviewPanel
            fingerprint={launch.fingerprint}
            launches
            busy={false}
            notice={notice}
            buttons={<Button onClick={() => finish({ action: "later" })}>Play, and ask later</Button>}
            onApprove={({ choose }) => finish({ action: "approve", choose })}
            onCancel={() => finish({ action: "cancel" })}
          />
        )}
      </main>
    </div>
  );
}

/** The seconds left, or `undefined` once a key, a click or the wheel has shown that somebody is there. */
function useCountdown(waitsMs: number | null): number | undefined {
  const [seconds, setSeconds] = useState(waitsMs === null ? undefined : Math.ceil(waitsMs / 1000));
  useEffect(() => {
    if (waitsMs === null) return;
    const deadline = Date.now() + waitsMs;
    const timer = setInterval(() => setSeconds(Math.max(0, Math.ceil((deadline - Date.now()) / 1000))), 250);
    const counting = new AbortController();
    counting.signal.addEventListener("abort", () => clearInterval(timer));
    const attend = () => {
      counting.abort();
      setSeconds(undefined);
      tell({ action: "wait" });
    };
    for (const type of ["pointerdown", "keydown", "wheel"])
      window.addEventListener(type, attend, { signal: counting.signal });
    return () => counting.abort();
  }, [waitsMs]);
  return seconds;
}
