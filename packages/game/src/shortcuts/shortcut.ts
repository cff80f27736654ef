/** What a shortcut shows and runs. */
export interface Shortcut {
  /** Its name for people. */
  name: string;
  /** The absolute path of the program, then its arguments. */
  command: readonly [string, ...string[]];
  /** Whether it opens modmend's window, and not the game. Steam's library can have one of each. */
  opensApp?: boolean | undefined;
  /** The absolute path of an icon. */
  icon?: string | undefined;
  /** Whether it opens a terminal, in which a review can be answered. Only desktop shortcuts on Linux have the choice. */
  terminal?: boolean | undefined;
}

/** Every shortcut that we write holds this text, and no other is ever changed. */
export const MARKER = "modmend-shortcut-v1";
