export { launchUnchanged } from "./launch-unchanged.js";
