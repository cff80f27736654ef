import type { QueryClient } from "@tanstack/react-query";
import type { InputOf } from "../../api/requests.js";
import { isMovable } from "../library/filters.js";
import { type Approval, REVIEW_DRAFT } from "../review/use-review.js";
import { type CallOptions, call, codeOf } from "./call.js";
import { changeOutcome, fixOutcome } from "./outcomes.js";
import type { Screen } from "./screen.js";
import { discardDraft } from "./use-draft.js";
import { LIBRARY, type Library } from "./use-library.js";
import { STOPPED, type Toast, type Work } from "./use-work.js";

export interface Named {
  id: string;
  name: string;
}

/** A dialog that is open over the screen. */
export type Prompt =
  | { kind: "add"; files: File[]; replace?: string }
  | { kind: "remove" | "rename" | "restore"; mod: Named }
  | { kind: "play"; ids: string[] }
  | { kind: "newProfile" | "removed" }
  | { kind: "renameProfile" | "deleteProfile"; profile: Named };

interface Means {
  client: QueryClient;
  run: Work["run"];
  demo: boolean;
  show(screen: Screen): void;
  ask(prompt: Prompt): void;
}

/** What the player has already been asked on the way to this launch. */
interface Answered extends InputOf<"launch"> {
  reviewed?: boolean;
}

/** What the player can do, each as calls to the server. */
export function createActions({ client, run, demo, show, ask }: Means) {
  const library = () => client.getQueryData<Library>(LIBRARY);
  /** Shows a change at once. The check that follows corrects it if the change failed. */
  const foresee = (change: (now: Library) => Library) =>
    client.setQueryData<Library>(LIBRARY, (now) => now && change(now));
  const change = (label: string, work: (task: CallOptions) => Promise<Parameters<typeof changeOutcome>[0]>) =>
    run(label, async (task) => changeOutcome(await work(task)));
  const save = (settings: InputOf<"settings">) => {
    foresee((now) => ({ ...now, status: { ...now.status, ...settings } }));
    return run("Saving", async (task) => void (await call("settings", settings, task)));
  };

  async function launch(task: CallOptions, { reviewed, ...request }: Answered): Promise<Toast | undefined> {
    const { started, outcome, notes, offered } = await call("launch", request, task);
    if (!started && task.stop?.aborted) return STOPPED;
    if (offered.length > 0) return void ask({ kind: "play", ids: offered });
    if (!started && !reviewed) return void show({ name: "review", thenLaunch: true });
    if (!started)
      return {
        tone: "warning",
        message: "Something changed after the review, so Deadlock was not started. Press Play again.",
      };
    const words = demo
      ? "This is the sample game, so nothing starts. With yours, Steam would start it now."
      : `Asked Steam to start Deadlock${request.noMods && outcome !== "failed" ? " without mods, this once" : ""}.`;
    if (outcome !== "failed") return { tone: "neutral", message: words };
    return { tone: "warning", message: `${words} ${notes.at(-1)?.message}`, passing: true };
  }

  const play = (request: Answered = {}) => run("Getting ready to play", (task) => launch(task, request));
  const fix = (selection: InputOf<"fix">) =>
    run("Fixing", async (task) => {
      const report = await call("fix", selection, task);
      return report.outcome === "reviewRequired" ? void show({ name: "review" }) : fixOutcome(report);
    });
  /** `placeIn` is given the order without the mod. */
  const reorder = (id: string, placeIn: (others: string[], from: number) => number) =>
    change("Changing the load order", async (task) => {
      const order = library()?.check.mods.flatMap((mod) => (isMovable(mod) ? mod.id : [])) ?? [];
      const others = order.filter((other) => other !== id);
      const { notes } = await call(
        "orderMods",
        { mods: others.toSpliced(placeIn(others, order.indexOf(id)), 0, id) },
        task,
      );
      // Nobody asked to come before another manager's mods.
      return { notes: notes.filter(({ code }) => code !== "managed-mods-first") };
    });

  return {
    ask,
    askToAdd: (files: File[]) => ask({ kind: "add", files }),

    fix: (mods: string[]) => fix({ mods }),
    fixAll: () => fix({ all: true }),

    catchUp: () =>
      run("Bringing your mods back", async (task) => {
        const { outcome, notes } = await call("catchUp", {}, task);
        if (outcome === "cancelled") return STOPPED;
        if (outcome === "failed") return { tone: "bad", message: notes.at(-1)?.message ?? "", passing: true };
        return { tone: "good", message: "Your mods are back." };
      }),

    approve: (approval: Approval, thenLaunch: boolean) =>
      run("Applying your answers", async (task) => {
        const report = await call("fix", { ...approval, yes: true }, task);
        discardDraft(REVIEW_DRAFT);
        show({ name: "library" });
        return thenLaunch ? launch(task, { offer: "skip", reviewed: true }) : fixOutcome(report);
      }),

    revert: ({ id, name }: Named) =>
      run("Taking the repairs out", async (task) => {
        await call("useOriginalFiles", { mods: [id] }, task);
        return { tone: "neutral", message: `${name} now uses its original files.` };
      }),

    enable(mods: string[], enabled: boolean) {
      foresee((now) => {
        const changed = now.check.mods.map((it) =>
          mods.includes(it.id) ? { ...it, enabled, awaitsMount: false } : it,
        );
        return { ...now, check: { ...now.check, mods: changed } };
      });
      return change(enabled ? "Turning it on" : "Turning it off", (task) =>
        call(enabled ? "enableMod" : "disableMod", { mods }, task),
      );
    },

    move: (id: string, by: number) => reorder(id, (_, from) => Math.max(0, from + by)),
    putBefore: (id: string, rival: string) => reorder(id, (others) => others.indexOf(rival)),
    putFirst: (mods: string[]) => change("Changing the load order", (task) => call("orderMods", { mods }, task)),

    restore: (mod: Named) =>
      run("Restoring", async (task) => {
        try {
          const report = await call("restoreMod", { mod: mod.id }, task);
          return changeOutcome(report, `${report.outcome === "putBack" ? "Put back" : "Restored"} ${mod.name}.`);
        } catch (error) {
          if (codeOf(error) !== "download-missing" && codeOf(error) !== "wrong-download") throw error;
          ask({ kind: "restore", mod });
        }
      }),

    play: () => play(),
    playWithoutMods: () => play({ noMods: true }),
    launchAnyway: () => play({ offer: "skip" }),
    fixAndLaunch: () => play({ offer: "fix" }),

    bisect: (step: "start" | "good" | "bad" | "stop") =>
      run(step === "stop" ? "Turning your mods back on" : "Choosing the mods to try", async (task) => {
        const { notes } = await call("bisect", { step }, task);
        if (step === "start") show({ name: "troubleshoot" });
        const message = "That answer was not counted, because the game has not run with these mods yet. Play first.";
        return notes.some(({ code }) => code === "trial-not-run") ? { tone: "warning", message } : undefined;
      }),

    setAutoFix: (autoFix: boolean) => save({ autoFix }),
    setOnlineHistory: (onlineHistory: boolean) => save({ onlineHistory }),
    allowLookUp: () =>
      run("Looking up old game files", async (task) => {
        await call("settings", { onlineHistory: true }, task);
        return { tone: "neutral", message: "The look-up is on. Whatever it could not settle is still shown." };
      }),
    switchProfile: (profile: string) => change("Switching profile", (task) => call("useProfile", { profile }, task)),
    recover: () => change("Recovering your choices", (task) => call("recover", {}, task)),
  };
}

export type Actions = ReturnType<typeof createActions>;
