import type { Note } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { ListChecks, RefreshCw, Wrench } from "lucide-react";
import { useState } from "react";
import { Banner } from "../parts/banner.js";
import { Button } from "../parts/button.js";
import { Fold } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { useSession } from "../state/session.js";
import { hasNote, isPaused, type Library, needsCatchUp, notesOf } from "../state/use-library.js";
import { CrashCard } from "../troubleshoot/crash-card.js";
import { PatchNotice } from "./patch-notice.js";

const NOTES_IN_FULL = 2;

/** The one thing most worth doing now, then whatever is worth knowing about the install. */
export function Banners({ library }: { library: Library }) {
  const notices = notesOf(library).map((note) => <NoteNotice key={note.message} note={note} />);
  const folded = notices.slice(NOTES_IN_FULL);
  const { patch } = library.status;
  return (
    <>
      <NextAction library={library} />
      {patch && !needsCatchUp(library) && !isPaused(library) && <PatchNotice key={patch.build} patch={patch} />}
      {notices.slice(0, NOTES_IN_FULL)}
      {folded.length > 0 && (
        <div className="card">
          <Fold title={<b>{counted(folded.length, "more note")}</b>}>{folded}</Fold>
        </div>
      )}
    </>
  );
}

function NextAction({ library }: { library: Library }) {
  const { check, status } = library;
  const { actions, work, show } = useSession();
  const [dismissed, dismiss] = useState<string>();
  const count = check.pending.length;
  const busy = work.activity !== undefined;
  const catchUp = (
    <Button kind="primary" icon={RefreshCw} off={busy} onClick={actions.catchUp}>
      Bring my mods back
    </Button>
  );
  if (hasNote(library, "steam-updating"))
    return <Banner title="Steam is updating Deadlock" text="Your mods are checked again as soon as it has finished." />;
  if (needsCatchUp(library)) {
    return status.patch ? (
      <Banner
        title="Deadlock was updated"
        text={`Your mods are not ready for build ${status.patch.build} yet. Nothing is lost.`}
      >
        {catchUp}
      </Banner>
    ) : (
      <Banner
        title="The game is not loading your mods"
        text="An update or another program has reset its settings. Nothing is lost."
      >
        {catchUp}
      </Banner>
    );
  }
  if (hasNote(library, "bisect")) {
    return (
      <Banner title="A search is under way" text="Until it ends, the game loads only some of your mods.">
        <NextButton kind="primary" next={{ action: "answerBisect", args: {} }} />
      </Banner>
    );
  }
  if (hasNote(library, "no-mods"))
    return (
      <Banner title="Your mods are off for one game" text="They come back with the next Play.">
        {catchUp}
      </Banner>
    );
  const { crash } = status;
  if (crash && crash.time !== dismissed) return <CrashCard crash={crash} onDismiss={() => dismiss(crash.time)} />;
  if (status.unanswered > 0) {
    return (
      <Banner
        title={`${counted(status.unanswered, "question needs", "questions need")} your answer`}
        text="Until then, the recommended answers are used."
      >
        <Button kind="primary" icon={ListChecks} onClick={() => show({ name: "review" })}>
          Answer now
        </Button>
      </Banner>
    );
  }
  if (count > 0) {
    return (
      <Banner
        title={`${counted(count, "mod")} can be brought up to date`}
        text="Your mods' own files are never changed, so you can always go back."
      >
        <Button kind="primary" icon={Wrench} off={busy} onClick={() => actions.fix(check.pending)}>
          Fix {counted(count, "mod")}
        </Button>
      </Banner>
    );
  }
  if (status.nextStep === undefined) return null;
  return (
    <Banner title="The repairs need refreshing" text={status.summary}>
      <Button kind="primary" icon={Wrench} off={busy} onClick={() => actions.fix([])}>
        Refresh repairs
      </Button>
    </Banner>
  );
}

function NoteNotice({ note: { message, next } }: { note: Note }) {
  const { library, actions } = useSession();
  const gone = next?.action === "restore" && library.data?.listing.mods.find(({ id }) => next.args.mods?.includes(id));
  return (
    <Notice
      tone="warning"
      action={
        <>
          {gone && <Button onClick={() => actions.ask({ kind: "remove", mod: gone })}>Remove…</Button>}
          <NextButton next={next} />
        </>
      }
    >
      {message}
    </Notice>
  );
}
