import { type SpawnOptions, spawn } from "node:child_process";

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

const TIME_LIMIT_MS = 480_000;

/** This environment without what pnpm adds for its scripts, so that npm behaves as it does for a user. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const isFromPnpm = (key: string) =>
    /^(npm_|pnpm_|node_path$)/i.test(key) && !/^npm_config_(registry|cache|userconfig)$/i.test(key);
  return Object.fromEntries(Object.entries(process.env).filter(([key]) => !isFromPnpm(key)));
}

export function run(program: string, args: readonly string[], options: SpawnOptions = {}): Promise<Outcome> {
  const child = spawn(program, args, {
    env: userEnvironment(),
    timeout: TIME_LIMIT_MS,
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  return new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, ...output })),
  );
}

/** Gives a program's standard output, and throws with everything that it said unless it exits with 0. */
export async function succeed(program: string, args: readonly string[], options?: SpawnOptions): Promise<string> {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${[program, ...args].join(" ")} exited with ${code}.\n${stdout}\n${stderr}`);
  return stdout;
}

/** Runs one named check and prints how it went. A failure sets the exit code, and lets the other checks go on. */
export async function step(name: string, check: () => Promise<unknown>): Promise<void> {
  const started = Date.now();
  try {
    await check();
    console.log(`ok      ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  } catch (error) {
    console.error(`FAILED  ${name}\n${error instanceof Error ? error.stack : error}`);
    process.exitCode = 1;
  }
}
