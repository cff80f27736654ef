/** The user's own data in an install's state folder. Everything else there is disposable. */
export const CHOICES_FILE = "choices.json";
export const LIBRARY_FILE = "library.json";
export const HISTORY_FOLDER = "history";

/** What holds for every install, directly in the state folder. */
export const SETTINGS_FILE = "settings.json";
export const LAUNCHER_FOLDER = "launcher";

/** Why the last launch went ahead without repairs, for `status`. */
export const LAUNCH_FAILURE_CACHE = "launch-failure";
