import type { ReactNode } from "react";

interface Props {
  title: string;
  text: ReactNode;
  alarming?: boolean;
  children?: ReactNode;
}

/** The thing most worth doing on a screen. */
export function Banner({ title, text, alarming, children }: Props) {
  return (
    <section className={`banner${alarming ? " alarming" : ""}`} aria-label={title}>
      <div className="grow">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children && <div className="buttons">{children}</div>}
    </section>
  );
}
