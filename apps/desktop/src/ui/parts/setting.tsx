import type { ReactNode } from "react";

/** A row of a card: what something is, beside its controls. */
export function Setting({ title, text, children }: { title: ReactNode; text: ReactNode; children?: ReactNode }) {
  return (
    <div className="setting">
      <div className="grow">
        <b>{title}</b>
        <p className="muted">{text}</p>
      </div>
      {children && <div className="buttons">{children}</div>}
    </div>
  );
}
