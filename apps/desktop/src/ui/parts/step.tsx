import { Check } from "lucide-react";
import type { ReactNode } from "react";

/** One of a numbered list of things to do. */
export function Step({
  number,
  title,
  state,
  children,
}: {
  number: number;
  title: string;
  state: "done" | "now" | "waiting";
  children: ReactNode;
}) {
  return (
    <li className={`step ${state}`} aria-current={state === "now" ? "step" : undefined}>
      <span className="step-mark">{state === "done" ? <Check /> : number}</span>
      <div className="stack tight">
        <h2>{title}</h2>
        {children}
      </div>
    </li>
  );
}
