import { useState } from "react";

const drafts = new Map<string, unknown>();

/** State that outlives its screen, for what a player has typed or chosen and not yet sent. */
export function useDraft<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(drafts.has(name) ? (drafts.get(name) as T) : initial);
  const keep = (next: T) => {
    drafts.set(name, next);
    setValue(next);
  };
  return [value, keep];
}

export function discardDraft(name: string): void {
  drafts.delete(name);
}

/** Takes effect when its screen is next shown. */
export function changeDraft<T>(name: string, change: (draft: T) => T): void {
  if (drafts.has(name)) drafts.set(name, change(drafts.get(name) as T));
}
