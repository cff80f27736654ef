import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"button">, "disabled"> {
  icon?: LucideIcon;
  kind?: "primary" | "plain" | "quiet" | "danger" | "play";
  /** Looks and acts disabled, and keeps the keyboard's focus. */
  off?: boolean;
}

export function Button({ icon: Icon, kind = "plain", off, onClick, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${kind}${children === undefined ? " icon-only" : ""}`}
      title={children === undefined ? rest["aria-label"] : undefined}
      aria-disabled={off || undefined}
      onClick={off ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
