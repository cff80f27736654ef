import type { Bundle } from "../bundle.js";

export const bundle: Bundle = { series: {}, enums: {}, bindings: async () => ({ default: [] }) };
