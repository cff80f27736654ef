import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const fixtures = fileURLToPath(new URL("packages/fixtures/src", import.meta.url));

export default defineConfig({
  // The builders depend on the packages that they help to test, so tests reach them by alias.
  resolve: {
    alias: [
      { find: /^@modmend\/fixtures$/, replacement: `${fixtures}/index.ts` },
      { find: /^@modmend\/fixtures\/(.+)$/, replacement: `${fixtures}/$1/index.ts` },
    ],
  },
  ssr: { resolve: { conditions: ["modmend-source", "node"] } },
  test: {
    include: ["{packages,apps,tools}/**/*.test.{ts,tsx}"],
    // Sharing modules between files saves loading the workspace again for each of them.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
