export function buildVersion(root: string): Record<string, string>;
