import { serveValidation } from "../node/index.js";

serveValidation();
