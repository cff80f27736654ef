import type { Dialect } from "../tree/part.js";

export const styleDialect: Dialect = {
  kind: "style",
  label: ({ tag }) => tag,
  name: ({ tag }) => tag,
};
