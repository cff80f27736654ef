import type { Health, Status } from "@modmend/plan";
import { STATUS_LABELS } from "@modmend/plan";
import {
  BadgeCheck,
  CircleCheck,
  CircleDashed,
  FileX2,
  type LucideIcon,
  TriangleAlert,
  Undo2,
  Wrench,
} from "lucide-react";
import { TONE_ICONS, type Tone } from "./tone.js";

const LOOKS: Readonly<Record<Status, [Tone, LucideIcon]>> = {
  works: ["good", CircleCheck],
  fixed: ["good", BadgeCheck],
  fixable: ["action", Wrench],
  partlyFixable: ["warning", Wrench],
  originalFiles: ["neutral", Undo2],
  needsUpdate: ["warning", TriangleAlert],
  notCovered: ["neutral", CircleDashed],
};

export function Badge({
  tone,
  icon: Icon = TONE_ICONS[tone],
  children,
}: {
  tone: Tone;
  icon?: LucideIcon;
  children: string;
}) {
  return (
    <span className={`badge tone-${tone}`}>
      <Icon />
      {children}
    </span>
  );
}

/** Green is only for a mod with nothing left. */
export function StatusBadge({ mod: { status, label } }: { mod: Pick<Health, "status" | "label"> }) {
  if (!status)
    return (
      <Badge tone="bad" icon={FileX2}>
        {label}
      </Badge>
    );
  const [tone, icon] = LOOKS[status];
  if (label !== STATUS_LABELS[status]) return <Badge tone="warning">{label}</Badge>;
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
