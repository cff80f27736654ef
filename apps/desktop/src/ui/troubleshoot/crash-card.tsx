import type { StatusReport } from "@modmend/plan";
import { listed } from "@modmend/plan/internal";
import { X } from "lucide-react";
import { Banner } from "../parts/banner.js";
import { Button } from "../parts/button.js";
import { NextButton } from "../parts/next-button.js";
import { useSession } from "../state/session.js";

type Crash = NonNullable<StatusReport["crash"]>;

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });

/** The last crash, with the one thing to do about it. One that can be dismissed is brief, and leads to the rest. */
export function CrashCard({ crash, onDismiss }: { crash: Crash; onDismiss?(): void }) {
  const { show } = useSession();
  const { time, verdict, suspects, summary, nextStep, next } = crash;
  const when = new Date(time);
  const causes = {
    named: `The game's message points to ${listed(suspects.map(({ name }) => name))}.`,
    suspected: onDismiss && next?.action === "bisect" ? "The game did not say why." : summary,
    noMod: summary,
  };
  return (
    <Banner
      alarming
      title={`Deadlock crashed on ${DAY.format(when)} at ${when.toLocaleTimeString([], { timeStyle: "short" })}`}
      text={`${causes[verdict]} ${nextStep ?? ""}`}
    >
      {onDismiss && <Button onClick={() => show({ name: "troubleshoot" })}>More</Button>}
      <NextButton kind="primary" next={next} />
      {onDismiss && <Button kind="quiet" icon={X} aria-label="Dismiss the crash" onClick={onDismiss} />}
    </Banner>
  );
}
