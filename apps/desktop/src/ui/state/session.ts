import { createContext, useContext } from "react";
import type { Actions } from "./actions.js";
import type { Screen } from "./screen.js";
import type { useLibrary } from "./use-library.js";
import type { ModLook } from "./use-looks.js";
import type { Work } from "./use-work.js";

/** What every screen of the main window shares. */
export interface Session {
  demo: boolean;
  library: ReturnType<typeof useLibrary>;
  /** What each mod is, by its id. It arrives after the library. */
  looks: ReadonlyMap<string, ModLook>;
  work: Work;
  actions: Actions;
  show(screen: Screen): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a screen is outside the main window");
  return session;
}
