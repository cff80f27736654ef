import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";

export function Brand() {
  return (
    <div className="brand">
      <img src="icon.svg" alt="" width={32} height={32} />
      modmend
    </div>
  );
}

/** A screen's heading takes the focus when the screen appears, so that Tab and a screen reader go on from there. */
export function PageHead({
  title,
  picture,
  lead,
  children,
}: {
  title: string;
  picture?: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <header className="page-head">
      {picture}
      <div className="grow">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {children && <div className="buttons">{children}</div>}
    </header>
  );
}

export function Section({
  title,
  hint,
  action,
  children,
}: {
  title: string;
  hint?: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="section">
      <div className="section-head">
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** A row that opens. What is inside is drawn only then. */
export function Fold({ title, aside, children }: { title: ReactNode; aside?: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight className="chevron" />
        <span className="grow">{title}</span>
        {aside !== undefined && <span className="figure">{aside}</span>}
      </summary>
      {open && <div className="fold-body">{children}</div>}
    </details>
  );
}
