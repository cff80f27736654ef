import type { ModReport } from "@modmend/plan";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from "react";
import { ModRow } from "./mod-row.js";

const ROW_HEIGHT = 68;

/** Draws only the rows in view, so that a thousand mods cost the same as ten. */
export function ModList({ mods }: { mods: readonly ModReport[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<number>();
  const list = useVirtualizer({
    count: mods.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => mods[index]?.id ?? index, [mods]),
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });

  // A row that a key jumps to exists only once the list has scrolled there.
  useEffect(() => {
    const name = scroller.current?.querySelector<HTMLElement>(`[data-index="${wanted}"] .mod-name`);
    if (!name) return;
    name.focus();
    setWanted(undefined);
  });

  const moveFocus = (event: KeyboardEvent, from: number) => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8, End: Infinity, Home: -Infinity }[event.key];
    if (step === undefined || event.defaultPrevented || !event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(mods.length - 1, from + step));
    list.scrollToIndex(index);
    setWanted(index);
  };

  return (
    <div ref={scroller} className="card mod-list">
      <ol aria-label="Mods, in load order" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={mods.length}
            style={{ top: start, height: ROW_HEIGHT }}
            onKeyDown={(event) => moveFocus(event, index)}
          >
            {mods[index] && <ModRow mod={mods[index]} />}
          </li>
        ))}
      </ol>
    </div>
  );
}
