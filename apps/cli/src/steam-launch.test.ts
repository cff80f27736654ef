import { expect, test } from "vitest";
import { parseSteamLaunch } from "./steam-launch.js";

test("takes the folders before --, and leaves all that follows to the game", () => {
  const args = ["launch", "--state", "s t", "--game", "g", "--", "run", "--game", "x", "--", "--json"];
  expect(parseSteamLaunch(args)).toEqual({ state: "s t", game: "g", words: ["run", "--game", "x", "--", "--json"] });
  expect(parseSteamLaunch(["launch", "--", "run"])).toEqual({ words: ["run"] });
});

test.each(["launch", "launch --", "launch --json -- run", "launch --game -- run", "launch --game g", "check -- run"])(
  "leaves %s to the argument parser",
  (line) => expect(parseSteamLaunch(line.split(" "))).toBeUndefined(),
);
