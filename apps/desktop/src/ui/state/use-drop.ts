import type { Progress, TaskOptions } from "@modmend/toolkit";
import { useEffect, useState } from "react";

/** The files of a drop that are inputs. A split VPK's numbered files are found through its directory file. */
export function inputsAmong(files: readonly File[]): string[] {
  const names = files.map(({ name }) => name);
  const known = new Set(names.map((name) => name.toLowerCase()));
  return names.filter(
    (name) => !(/_\d{3}\.vpk$/i.test(name) && known.has(`${name.slice(0, -7).toLowerCase()}dir.vpk`)),
  );
}

/** Runs a job on some files, and aborts it when they are replaced or the component goes away. */
export function useFileJob<Result>(
  files: File[] | undefined,
  job: (files: File[], task: TaskOptions & { signal: AbortSignal }) => Promise<Result>,
) {
  const [state, setState] = useState<{ progress?: Progress; result?: Result; error?: unknown }>({});
  useEffect(() => {
    setState({});
    if (!files) return;
    const current = new AbortController();
    const set = (next: typeof state) => current.signal.aborted || setState(next);
    job(files, { signal: current.signal, onProgress: (progress) => set({ progress }) }).then(
      (result) => set({ result }),
      (error) => set({ error }),
    );
    return () => current.abort();
  }, [files, job]);
  return state;
}
