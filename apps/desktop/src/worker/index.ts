export { serveTasks, type WorkerOptions } from "./serve-tasks.js";
