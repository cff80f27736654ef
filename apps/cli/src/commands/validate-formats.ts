export const FORMATS = ["text", "json", "ndjson", "sarif", "html"] as const;

export type Format = (typeof FORMATS)[number];
