export { readHeroModels } from "../host/heroes.js";
