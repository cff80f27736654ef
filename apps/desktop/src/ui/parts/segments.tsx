import { formatNumber } from "@modmend/plan/internal";
import { type ReactNode, useId } from "react";

interface Props<Id> {
  label: string;
  options: readonly { id: Id; label: ReactNode; count?: number }[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
}

/** One choice among a few. They are radio buttons, so the arrow keys move between them. */
export function Segments<Id extends string>({ label, options, value, onChange }: Props<Id>) {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.id}>
          <input type="radio" name={name} checked={option.id === value} onChange={() => onChange(option.id)} />
          {option.label}
          {option.count !== undefined && <span className="figure">{formatNumber(option.count)}</span>}
        </label>
      ))}
    </div>
  );
}
