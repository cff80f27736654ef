import { commandRows } from "./groups/commands.js";
import { growthRows } from "./groups/growth.js";
import { kv3Rows } from "./groups/kv3.js";
import { modelRows } from "./groups/model.js";
import { validateRows } from "./groups/validate.js";
import { vpkRows } from "./groups/vpk.js";
import type { Row } from "./row.js";

/** Every row, in the order of the report. A new group is a file in `groups/` and an entry here. */
export const rows: Row[] = [...kv3Rows, ...modelRows, ...vpkRows, ...commandRows, ...validateRows, ...growthRows];
