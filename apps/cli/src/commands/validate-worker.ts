import { serveValidation } from "@modmend/toolkit/node";
import { extractor } from "../extractor/index.js";

serveValidation({ extractor });
