import type { FixReport, ModReport } from "@modmend/plan";
import type { TaskOptions } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { QueryClient } from "@tanstack/react-query";
import type { InputOf } from "../../api/requests.js";
import { isMovable } from "../library/filters.js";
import type { Approval } from "../review/use-review.js";
import { call } from "./call.js";
import type { Screen } from "./screen.js";
import { LIBRARY, type Library } from "./use-library.js";
import type { Toast, Work } from "./use-work.js";

/** A dialog that is open over the screen. */
export type Prompt =
  | { kind: "add"; files: File[] }
  | { kind: "remove"; mod: ModReport }
  | { kind: "play"; ids: string[] }
  | { kind: "profile" };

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

const good = (message: string): Toast => ({ tone: "good", message });

/** What the player can do, each as calls to the server. */
export function createActions({ client, run, demo, show, ask }: Means) {
  const library = () => client.getQueryData<Library>(LIBRARY);
  /** Shows a change at once. The check that follows corrects it if the change failed. */
  const foresee = (change: (now: Library) => Library) =>
    client.setQueryData<Library>(LIBRARY, (now) => now && change(now));
  const quietly = (label: string, work: (task: TaskOptions) => Promise<unknown>) =>
    run(label, (task) => work(task).then(() => undefined));

  async function launch(task: TaskOptions, { offer, reviewed }: Answered): Promise<Toast | undefined> {
    const { started, outcome, notes, offered } = await call("launch", { offer }, task);
    if (offered.length > 0) return void ask({ kind: "play", ids: offered });
    if (!started && !reviewed) return void show({ name: "review", thenLaunch: true });
    if (!started)
      return {
        tone: "warning",
        message: "Something changed after the review, so Deadlock was not started. Press Play again.",
      };
    const words = demo
      ? "This is the sample game, so nothing starts. With yours, Steam would start it now."
      : "Asked Steam to start Deadlock.";
    const faults = outcome === "failed" ? notes.map(({ message }) => message).join(" ") : "";
    return { tone: faults ? "warning" : "neutral", message: `${words} ${faults}`.trim() };
  }

  const play = (offer?: Answered["offer"]) => run("Getting ready to play", (task) => launch(task, { offer }));
  const fix = (selection: InputOf<"fix">) =>
    run("Fixing", async (task) => {
      const report = await call("fix", selection, task);
      return report.outcome === "reviewRequired" ? void show({ name: "review" }) : fixOutcome(report);
    });

  return {
    askToAdd: (files: File[]) => ask({ kind: "add", files }),
    askToRemove: (mod: ModReport) => ask({ kind: "remove", mod }),
    askForProfile: () => ask({ kind: "profile" }),

    fix: (mods: string[]) => fix({ mods }),
    fixAll: () => fix({ all: true }),

    approve: (approval: Approval, thenLaunch: boolean) =>
      run("Applying your answers", async (task) => {
        const report = await call("fix", { ...approval, yes: true }, task);
        show({ name: "library" });
        return thenLaunch ? launch(task, { offer: "skip", reviewed: true }) : fixOutcome(report);
      }),

    revert: ({ id, name }: ModReport) =>
      run("Taking the repairs out", async (task) => {
        await call("useOriginalFiles", { mods: [id] }, task);
        return { tone: "neutral", message: `${name} now uses its original files.` };
      }),

    enable({ id }: Pick<ModReport, "id">, enabled: boolean) {
      foresee((now) => ({
        ...now,
        check: { ...now.check, mods: now.check.mods.map((mod) => (mod.id === id ? { ...mod, enabled } : mod)) },
      }));
      return quietly(enabled ? "Turning it on" : "Turning it off", (task) =>
        call(enabled ? "enableMod" : "disableMod", { mods: [id] }, task),
      );
    },

    move: ({ id }: ModReport, by: number) =>
      quietly("Changing the load order", (task) => {
        const order = library()?.check.mods.flatMap((mod) => (isMovable(mod) ? mod.id : [])) ?? [];
        const place = Math.max(0, order.indexOf(id) + by);
        return call("orderMods", { mods: order.filter((other) => other !== id).toSpliced(place, 0, id) }, task);
      }),

    putFirst: (mods: string[]) => quietly("Changing the load order", (task) => call("orderMods", { mods }, task)),

    play: () => play(),
    launchAnyway: () => play("skip"),
    fixAndLaunch: () => play("fix"),

    setAutoFix(autoFix: boolean) {
      foresee((now) => ({ ...now, status: { ...now.status, autoFix } }));
      return quietly("Saving", (task) => call("settings", { autoFix }, task));
    },

    setOnlineHistory(onlineHistory: boolean) {
      foresee((now) => ({ ...now, status: { ...now.status, onlineHistory } }));
      return quietly("Saving", (task) => call("settings", { onlineHistory }, task));
    },

    switchProfile: (profile: string, create = false) =>
      quietly("Switching profile", (task) => call("useProfile", { profile, create }, task)),
    mountMods: () => quietly("Mounting your mods", (task) => call("mountMods", {}, task)),
    recover: () => quietly("Recovering your choices", (task) => call("recover", {}, task)),
  };
}

export type Actions = ReturnType<typeof createActions>;

function fixOutcome({ repairs, findings, blocked, notes }: FixReport): Toast {
  const unchanged = notes.filter(({ code }) => code === "nothing-changed").map(({ message }) => message);
  if (unchanged.length > 0 && repairs.length === 0) return { tone: "neutral", message: unchanged.join(" ") };
  const outputs = [...new Set(repairs.flatMap((repair) => repair.outputs))];
  const done =
    outputs.length > 0
      ? `${counted(outputs.length, "repaired file")} mounted above your mods.`
      : "Nothing was repaired.";
  const left = new Set([...findings.filter(({ impact }) => impact !== "none"), ...blocked].map(({ mod }) => mod));
  if (left.size > 0) return { tone: "warning", message: `${done} Problems are left in ${counted(left.size, "mod")}.` };
  return outputs.length > 0 ? good(done) : { tone: "neutral", message: done };
}
