// The tasks that a player waits for most often. The whole toolkit would take a fifth longer to load.
import { check, fix, review, status } from "@modmend/toolkit/node";

export const playerTasks = { check, fix, review, status };
