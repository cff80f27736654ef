export { type FilesSeen, hasNamings, namingsIn, readNamings } from "../moves/namings.js";
