import type { Note, PatchNews } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { ListChecks, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../parts/button.js";
import { Fold } from "../parts/layout.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { useSession } from "../state/session.js";
import { type Library, notesOf } from "../state/use-library.js";

const NOTES_IN_FULL = 2;

/** The one thing most worth doing now, then whatever is worth knowing about the install. */
export function Banners({ library }: { library: Library }) {
  const notes = notesOf(library);
  const notices = notes.map((note) => <NoteNotice key={note.message} note={note} />);
  return (
    <>
      <NextAction library={library} />
      {library.status.patch && <PatchNotice patch={library.status.patch} />}
      {notes.length <= NOTES_IN_FULL ? (
        notices
      ) : (
        <div className="card">
          <Fold title={<b>{counted(notes.length, "note")} about this install</b>}>{notices}</Fold>
        </div>
      )}
    </>
  );
}

function NextAction({ library: { check, status } }: { library: Library }) {
  const { actions, work, show } = useSession();
  const count = check.pending.length;
  const busy = work.activity !== undefined;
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
        text="Repairs go into a separate overlay. Your mods' own files are never changed."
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

function Banner({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <div className="banner">
      <div className="grow">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </div>
  );
}

function PatchNotice({ patch: { summary, needsPlayer } }: { patch: PatchNews }) {
  return (
    <Notice tone={needsPlayer.length > 0 ? "warning" : "neutral"}>
      {summary}
      {needsPlayer.map(({ code, message }) => (
        <div key={code}>{message}</div>
      ))}
    </Notice>
  );
}

function NoteNotice({ note: { message, next } }: { note: Note }) {
  return (
    <Notice tone="warning" action={next && <NextButton next={next} />}>
      {message}
    </Notice>
  );
}
