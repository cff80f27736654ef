import { serveFirstCheck } from "../node/head-start.js";

await serveFirstCheck();
