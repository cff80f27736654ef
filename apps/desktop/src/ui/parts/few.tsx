import { formatNumber } from "@modmend/plan/internal";
import { type ReactNode, useState } from "react";
import { Button } from "./button.js";

interface Props<T> {
  items: readonly T[];
  first?: number;
  children(shown: readonly T[]): ReactNode;
}

/** Shows the first few of a list that a mod can make very long, and more on request. */
export function Few<T>({ items, first = 20, children }: Props<T>) {
  const [count, setCount] = useState(first);
  const left = items.length - count;
  return (
    <>
      {children(items.slice(0, count))}
      {left > 0 && (
        <div className="more">
          <Button kind="quiet" onClick={() => setCount(count + 100)}>
            Show more ({formatNumber(left)} left)
          </Button>
        </div>
      )}
    </>
  );
}
