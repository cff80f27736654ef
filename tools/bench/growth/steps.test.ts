import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { addCommands } from "../../../apps/cli/src/program.js";
import { Terminal } from "../../../apps/cli/src/terminal/terminal.js";
import { REQUESTS, TASKS } from "../../../apps/desktop/src/api/requests.js";
import { COMMANDS, NOT_TIMED, ROUTES } from "./steps.js";

const { Command } = createRequire(new URL("../../../apps/cli/", import.meta.url))("commander");
const namesIn = (parent) =>
  parent.commands.flatMap((it) =>
    it.commands.length > 0 ? namesIn(it).map((name) => `${it.name()} ${name}`) : it.name(),
  );
const untimed = (names, steps) => names.filter((name) => !(name in steps || NOT_TIMED.includes(name)));

test("the bench times every command and every request of the app, or says why not", () => {
  const program = new Command();
  addCommands(program, Terminal.forProcess([]));
  expect(namesIn(program)).toContain("mods add");
  expect(untimed(namesIn(program), COMMANDS)).toEqual([]);
  expect(untimed(Object.keys({ ...REQUESTS, ...TASKS }), ROUTES)).toEqual([]);
});
