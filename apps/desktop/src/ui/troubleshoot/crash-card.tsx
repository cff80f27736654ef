import type { StatusReport } from "@modmend/plan";
import { listed } from "@modmend/plan/internal";
import { Banner } from "../parts/banner.js";
import { Button } from "../parts/button.js";
import { NextButton } from "../parts/next-button.js";
import { useSession } from "../state/session.js";

type Crash = NonNullable<StatusReport["crash"]>;

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "long" });

/** The last crash, with the one thing to do about it. */
export function CrashCard({ crash, withDetails }: { crash: Crash; withDetails?: boolean }) {
  const { show } = useSession();
  const { time, verdict, suspects, summary, nextStep, next } = crash;
  const when = new Date(time);
  const cause = verdict === "named" && `The game's message points to ${listed(suspects.map(({ name }) => name))}.`;
  return (
    <Banner
      alarming
      title={`Deadlock crashed on ${DAY.format(when)} at ${when.toLocaleTimeString([], { timeStyle: "short" })}`}
      text={`${cause || summary} ${nextStep ?? ""}`}
    >
      {!withDetails && <Button onClick={() => show({ name: "troubleshoot" })}>More</Button>}
      <NextButton kind="primary" next={next} />
    </Banner>
  );
}
