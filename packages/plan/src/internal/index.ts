export { counted, formatNumber, listed, plural } from "../words.js";
