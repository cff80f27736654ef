// In an install's state folder. The first three are the user's own data.
export const CHOICES_FILE = "choices.json";
export const LIBRARY_FILE = "library.json";
export const HISTORY_FOLDER = "history";
export const RUNS_FILE = "runs.json";
export const CACHE_FOLDER = "cache";
/** Why the last launch went ahead without repairs. */
export const LAUNCH_FAILURE_FILE = "launch-failure.json";

// Directly in the state folder, for every install.
export const SETTINGS_FILE = "settings.json";
export const LAUNCHER_FOLDER = "launcher";
