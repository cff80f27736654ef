import { serveValidation } from "../serve.js";

serveValidation();
