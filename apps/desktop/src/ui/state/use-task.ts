import type { Progress } from "@modmend/toolkit";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { InputOf, RouteName } from "../../api/requests.js";
import { call } from "./call.js";

interface Settings {
  /** The task runs again when this changes, and shows its last result meanwhile. */
  stamp?: unknown;
  enabled?: boolean;
}

/** The result of a task that only reads. It is cancelled when its component goes away. */
export function useTask<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
  { stamp, enabled = true }: Settings = {},
) {
  const [progress, onProgress] = useState<Progress>();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [name, input, stamp],
    queryFn: ({ signal }) => call(name, input, { signal, onProgress }),
    placeholderData: keepPreviousData,
    refetchOnMount: "always",
    enabled,
  });
  return { data, error, isFetching, progress, retry: () => void refetch() };
}
