import type { Progress } from "@modmend/toolkit";
import { type LucideIcon, OctagonAlert, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../wording.js";
import { Button } from "./button.js";
import type { Tone } from "./tone.js";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, tone = "neutral", children, action }: EmptyProps) {
  return (
    <div className={`empty tone-${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <span className="patch">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && <div className="buttons">{action}</div>}
    </div>
  );
}

export function Failure({
  title,
  error,
  retry,
  more,
}: {
  title: string;
  error: unknown;
  retry?(): void;
  more?: ReactNode;
}) {
  const again = retry && (
    <Button icon={RotateCw} onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Empty
      icon={OctagonAlert}
      tone="bad"
      title={title}
      action={
        (again || more) && (
          <>
            {again}
            {more}
          </>
        )
      }
    >
      {messageOf(error)}
    </Empty>
  );
}

export function Meter({ label, progress }: { label: string; progress?: Progress | undefined }) {
  const steps = progress && progress.total > 1 ? progress : undefined;
  return (
    <div className="meter">
      <div className="meter-words">
        <span className="clip">{progress?.message ?? label}…</span>
        {steps && <span className="figure">{`${steps.done + 1} of ${steps.total}`}</span>}
      </div>
      <div
        className="meter-track"
        role="progressbar"
        aria-label={label}
        aria-valuenow={steps?.done}
        aria-valuemax={steps?.total}
      >
        <div
          className={steps ? "" : "endless"}
          style={steps && { width: `${(100 * (steps.done + 0.5)) / steps.total}%` }}
        />
      </div>
    </div>
  );
}

export function Loading(props: { label: string; progress?: Progress | undefined }) {
  return (
    <div className="loading">
      <Meter {...props} />
    </div>
  );
}
