import type { PatchNews } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { X } from "lucide-react";
import { Button } from "../parts/button.js";
import { Notice } from "../parts/notice.js";
import { useSession } from "../state/session.js";
import { useDraft } from "../state/use-draft.js";

/** What the last update meant for the mods. The rows below it have the names. */
export function PatchNotice({ patch: { build, repaired, needsPlayer } }: { patch: PatchNews }) {
  const { show } = useSession();
  const [dismissed, setDismissed] = useDraft(`patch ${build}`, false);
  const only = [...new Set(needsPlayer.flatMap(({ mods }) => mods.map(({ id }) => id)))];
  const outcomes = [
    repaired.length > 0 && `${counted(repaired.length, "mod is", "mods are")} repaired for it.`,
    only.length > 0 && `${counted(only.length, "mod needs", "mods need")} a look from you.`,
  ];
  return (
    !dismissed && (
      <Notice
        tone={only.length > 0 ? "warning" : "good"}
        action={
          <>
            {only.length > 0 && <Button onClick={() => show({ name: "library", only })}>Show which</Button>}
            <Button
              kind="quiet"
              icon={X}
              aria-label="Dismiss the news of the update"
              onClick={() => setDismissed(true)}
            />
          </>
        }
      >
        <b>Deadlock was updated to build {build}.</b> {outcomes.filter(Boolean).join(" ")}
      </Notice>
    )
  );
}
