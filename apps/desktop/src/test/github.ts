import { serveGitHub } from "@modmend/fixtures/node";
import { onTestFinished, vi } from "vitest";

/** A stand-in for GitHub, to which the apps that this test starts send their look-ups. */
export async function standInForGitHub(history) {
  const github = await serveGitHub(history);
  onTestFinished(github.close);
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
  return github;
}
