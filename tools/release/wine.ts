import { closeSync, copyFileSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_EXIT_CODE, type Installed } from "../pack/main-job.js";
import { type Outcome, run, userEnvironment } from "../pack/run.js";

/** A Windows of its own, in a scratch folder. */
export class Wine {
  /** The folder that is its drive C. */
  readonly drive: string;
  /** While set, every program is run with this file held open, as the game holds its archives. */
  held: string | undefined;
  readonly #folder: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
    this.drive = join(folder, "prefix/drive_c");
    const { NODE_EXTRA_CA_CERTS: _, ...env } = userEnvironment();
    this.#env = {
      ...env,
      LC_ALL: "C.UTF-8",
      WINEPREFIX: join(folder, "prefix"),
      WINEDEBUG: "-all",
      // A program that exits at once stands in for the browser.
      MODMEND_BROWSER: "hostname.exe",
      WINEDLLOVERRIDES: "mscoree,mshtml=",
    };
  }

  /** Node refuses to start on the Windows 7 that Wine claims to be by default. */
  async boot(): Promise<void> {
    const { code, stderr } = await this.run("winecfg", ["-v", "win10"]);
    if (code !== 0) throw new Error(`Wine did not start.\n${stderr}`);
  }

  async stop(): Promise<void> {
    await run("wineserver", ["--kill"], { env: this.#env });
  }

  path(path: string): string {
    return (path.startsWith(this.drive) ? `C:${path.slice(this.drive.length)}` : `Z:${path}`).replaceAll("/", "\\");
  }

  cli(executable: string, path = (given: string) => this.path(given)): Installed {
    return { run: (args) => this.run(executable, args), path, game: ["cmd.exe", "/c", "exit", String(GAME_EXIT_CODE)] };
  }

  /** Starts a line of launch options as Steam does, and gives the arguments of a game that ran to its end. */
  async play(executable: string, line: string, { killed = false } = {}): Promise<string> {
    writeFileSync(join(this.drive, "steam.json"), JSON.stringify({ line, killed }));
    copyFileSync(new URL("as-steam.cjs", import.meta.url), join(this.drive, "as-steam.cjs"));
    // The executable is the only Node here, and this script exits before the program begins.
    return (await this.run(executable, [], { NODE_OPTIONS: "--require C:/as-steam.cjs" })).stdout.trim();
  }

  /** Output goes through files, since Node under Wine cannot write to a pipe of Linux's. */
  async run(program: string, args: string[], env = {}): Promise<Outcome> {
    const [out, err] = [join(this.#folder, "stdout"), join(this.#folder, "stderr")];
    const handles = [openSync(out, "w"), openSync(err, "w")];
    const command = this.held ? this.#holding(this.held, [this.path(program), ...args]) : [program, ...args];
    const { code } = await run("wine", command, { env: { ...this.#env, ...env }, stdio: ["ignore", ...handles] });
    handles.forEach(closeSync);
    return { code, stdout: readFileSync(out, "utf8"), stderr: readFileSync(err, "utf8") };
  }

  /** What the running program has printed so far. */
  printed(): string {
    return readFileSync(join(this.#folder, "stdout"), "utf8");
  }

  // cmd opens a command's input so that nobody may replace or delete it, and Node has no way to.
  #holding(file: string, command: string[]): string[] {
    const script = join(this.drive, "hold.bat");
    writeFileSync(
      script,
      `@${command.map((word) => `"${word}"`).join(" ")} < "${this.path(file)}"\r\n@exit %errorlevel%\r\n`,
    );
    return ["cmd", "/c", this.path(script)];
  }
}
