import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_ICONS, type Tone } from "./tone.js";

interface Props {
  tone: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
}

export function Notice({ tone, icon: Icon = TONE_ICONS[tone], title, children, action }: Props) {
  return (
    <div className={`notice tone-${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon />
      <div className="grow">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
