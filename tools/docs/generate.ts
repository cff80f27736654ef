// Writes docs/rules.md and docs/schemas.
import { ROOT } from "../pack/workspace.js";
import { writeGenerated } from "./generated-files.js";
import { reference } from "./reference.js";

writeGenerated(ROOT, reference());
