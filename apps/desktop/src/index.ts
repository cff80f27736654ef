export { type AppFiles, filesOnDisk } from "./server/app-files.js";
export { reviewInWindow, type WindowReviewOptions } from "./server/review-in-window.js";
export { type App, type AppOptions, startApp } from "./server/start-app.js";
