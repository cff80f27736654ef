import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { Notice } from "../parts/notice.js";
import { call } from "../state/call.js";
import { useTask } from "../state/use-task.js";
import { messageOf } from "../wording.js";

/** Takes the game's folder: one of those that Steam knows, or a typed path. */
export function GamePicker({ current }: { current: string | undefined }) {
  const client = useQueryClient();
  const { data } = useTask("findGames", {});
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const choose = async (path: string) => {
    try {
      await call("findGames", { remember: path });
      setFault(undefined);
      setTyped("");
      void client.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "info" });
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <div className="stack tight">
      {data?.games
        .filter(({ path }) => path !== current)
        .map(({ path }) => (
          <div key={path} className="section-head">
            <code className="grow">{path}</code>
            <Button aria-label={`Use this one: ${path}`} onClick={() => choose(path)}>
              Use this one
            </Button>
          </div>
        ))}
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          void choose(typed.trim());
        }}
      >
        <input
          type="text"
          aria-label="Game folder"
          placeholder="…/steamapps/common/Deadlock"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" kind={current ? "plain" : "primary"} off={typed.trim() === ""}>
          Use this folder
        </Button>
      </form>
      {fault && <Notice tone="bad">{fault}</Notice>}
    </div>
  );
}
