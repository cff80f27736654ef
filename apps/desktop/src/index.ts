export { type AppFiles, filesOnDisk } from "./server/app-files.js";
export { offerInWindow, reviewInWindow, type WindowReviewOptions } from "./server/ask-in-window.js";
export { type App, type AppOptions, startApp } from "./server/start-app.js";
