import { CircleCheck, Info, type LucideIcon, OctagonAlert, TriangleAlert, Wrench } from "lucide-react";

/** How something stands. Each tone has a shape as well as a colour. */
export type Tone = "good" | "action" | "warning" | "bad" | "neutral";

export const TONE_ICONS: Readonly<Record<Tone, LucideIcon>> = {
  good: CircleCheck,
  action: Wrench,
  warning: TriangleAlert,
  bad: OctagonAlert,
  neutral: Info,
};
