import { serveTasks } from "@modmend/desktop/worker";
import { extractor } from "../extractor/index.js";

serveTasks({ extractor });
