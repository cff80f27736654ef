export { isWithin, stampFile, stampFolder } from "../disk/read.js";
export { openGameFiles, stampGameFiles } from "../files/game-files.js";
export { openGame } from "../files/open-game.js";
