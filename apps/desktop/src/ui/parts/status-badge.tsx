import type { Health, Status } from "@modmend/plan";
import { STATUS_LABELS } from "@modmend/plan";
import { SYMPTOM_LABELS } from "@modmend/plan/internal";
import {
  BadgeCheck,
  CircleCheck,
  CircleDashed,
  CirclePause,
  FileX2,
  type LucideIcon,
  TriangleAlert,
  Undo2,
  Wrench,
} from "lucide-react";
import { TONE_ICONS, type Tone } from "./tone.js";

type ModStatus = Pick<Health, "status" | "symptoms" | "blocked">;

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
export function StatusBadge({ mod: { status, symptoms, blocked } }: { mod: ModStatus }) {
  if (!status)
    return (
      <Badge tone="bad" icon={FileX2}>
        Unreadable
      </Badge>
    );
  const [tone, icon] = LOOKS[status];
  if ((status === "fixable" || status === "partlyFixable") && symptoms.fixes.length === 0 && blocked.length > 0)
    return (
      <Badge tone="warning" icon={CirclePause}>
        Repair held back
      </Badge>
    );
  if (tone === "good" && symptoms.leaves.length > 0) {
    return <Badge tone="warning">{status === "fixed" ? "Fixed, with warnings" : "Has warnings"}</Badge>;
  }
  return (
    <Badge tone={tone} icon={icon}>
      {STATUS_LABELS[status]}
    </Badge>
  );
}

/** What a player would notice: what a fix covers, and what it leaves. */
export function Symptoms({ mod: { status, symptoms } }: { mod: ModStatus }) {
  const groups = [
    { label: status === "fixed" || status === "needsUpdate" ? "Repaired" : "A fix covers", list: symptoms.fixes },
    { label: symptoms.fixes.length > 0 ? "Left" : "Affects", list: symptoms.leaves },
  ];
  return groups
    .filter(({ list }) => list.length > 0)
    .map(({ label, list }) => (
      <span key={label} className="symptoms">
        {label}: <b>{list.map((symptom) => SYMPTOM_LABELS[symptom]).join(" · ")}</b>
      </span>
    ));
}
