export { hudHistory } from "./history-adapter.js";
