import { fileURLToPath } from "node:url";
import { buildAppPage, buildValidatePage } from "./build-pages.mjs";

const inDist = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

await Promise.all([buildAppPage(inDist("app")), buildValidatePage(inDist("validate"))]);
