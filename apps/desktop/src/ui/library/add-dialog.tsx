import type { LibraryEntry } from "@modmend/plan/internal";
import { capitalised, counted, formatSize, listed } from "@modmend/plan/internal";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { ResultOf } from "../../api/results.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Notice } from "../parts/notice.js";
import { Loading } from "../parts/states.js";
import { call } from "../state/call.js";
import { changeOutcome } from "../state/outcomes.js";
import { sendDrop } from "../state/send-drop.js";
import { useSession } from "../state/session.js";
import { useAttempt } from "../state/use-attempt.js";
import { inputsAmong, useFileJob } from "../state/use-drop.js";
import { useTask } from "../state/use-task.js";
import { messageOf } from "../wording.js";

interface Props {
  files: File[];
  /** The id of the mod whose place the first download is offered. */
  replace: string | undefined;
  onClose(): void;
}

/** Goes through the dropped downloads one at a time. */
export function AddDialog({ files, replace, onClose }: Props) {
  const { result: drop, error, progress } = useFileJob(files, sendDrop);
  const [index, setIndex] = useState(0);
  const inputs = inputsAmong(files);
  const file = inputs[index] ?? "";
  const next = () => (index + 1 < inputs.length ? setIndex(index + 1) : onClose());
  const place = { more: inputs.length - index - 1, replace: index === 0 ? replace : undefined };
  if (drop) return <Download key={file} drop={drop} file={file} {...place} onNext={next} />;
  return (
    <Dialog
      title="Add a mod"
      onClose={onClose}
      buttons={<Button onClick={onClose}>{error ? "Close" : "Cancel"}</Button>}
    >
      {error ? (
        <Refused file={listed(inputs, { most: 3 })} error={error} />
      ) : (
        <Loading label="Reading the download" progress={progress} />
      )}
    </Dialog>
  );
}

interface DownloadProps extends Pick<Props, "replace"> {
  drop: string;
  file: string;
  more: number;
  onNext(): void;
}

function Download({ drop, file, more, replace, onNext }: DownloadProps) {
  const { work, library, show } = useSession();
  const ours = library.data?.listing.mods.filter(({ owner }) => owner === "library") ?? [];
  const { data, error, progress } = useTask("inspectDownload", { drop, file });
  const [picked, setPicked] = useState<string[]>();
  const [name, setName] = useState<string>();
  const [replaced, setReplaced] = useState(ours.find(({ id }) => id === replace));
  const { busy: adding, error: failure, attempt } = useAttempt(onNext);
  const variants =
    picked ?? data?.variants.filter(({ alternatives }) => alternatives.length === 0).map(({ label }) => label) ?? [];
  const add = () =>
    attempt("Adding the mod", async (task) => {
      const report = await call(
        "addMod",
        { drop, file, variants, name: name?.trim() || undefined, replace: replaced?.id },
        task,
      );
      const names = report.affected.map((mod) => mod.name).join(", ");
      show({ name: "library" });
      const done = report.outcome === "replaced" ? `Updated ${names}.` : `Added ${names}.`;
      return changeOutcome(report, report.outcome === "adopted" ? `${names} was already installed.` : done);
    });
  return (
    <Dialog
      title={more > 0 ? `Add a mod (${more} more to come)` : "Add a mod"}
      onClose={adding ? undefined : onNext}
      buttons={
        <>
          <Button off={adding} onClick={onNext}>
            {more > 0 ? "Skip" : error ? "Close" : "Cancel"}
          </Button>
          {data && (
            <Button kind="primary" icon={Plus} off={adding || variants.length === 0} onClick={add}>
              Add to library
            </Button>
          )}
        </>
      }
    >
      {(error ?? failure) !== undefined && <Refused file={file} error={error ?? failure} />}
      {((!error && !data) || adding) && (
        <Loading
          label={adding ? "Adding the mod" : `Opening ${file}`}
          progress={adding ? work.activity?.progress : progress}
        />
      )}
      {data && !adding && (
        <>
          <label className="stack tight">
            <b>Name</b>
            <input
              type="text"
              value={name ?? replaced?.name ?? data.name}
              onChange={(event) => setName(event.target.value)}
            />
          </label>
          <InPlaceOf mods={ours} chosen={replaced} onChoose={setReplaced} />
          <Variants download={data} picked={variants} onPick={setPicked} />
          <LeftOut download={data} />
        </>
      )}
    </Dialog>
  );
}

function InPlaceOf({
  mods,
  chosen,
  onChoose,
}: {
  mods: LibraryEntry[];
  chosen?: LibraryEntry;
  onChoose(mod?: LibraryEntry): void;
}) {
  if (mods.length === 0) return null;
  return (
    <label className="stack tight">
      <b>In place of</b>
      <select
        className="picker"
        value={chosen?.id ?? ""}
        onChange={({ target }) => onChoose(mods.find(({ id }) => id === target.value))}
      >
        <option value="">Nothing: it is a new mod</option>
        {mods.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

type Summary = ResultOf<"inspectDownload">;

function Variants({
  download,
  picked,
  onPick,
}: {
  download: Summary;
  picked: string[];
  onPick(labels: string[]): void;
}) {
  return (
    <fieldset className="options">
      <legend>
        <b>{download.needsChoice ? "Choose a variant" : "What it holds"}</b>
        {download.needsChoice && <p className="muted">Variants that replace the same files cannot both take effect.</p>}
      </legend>
      {download.variants.map(({ label, fileCount, size, alternatives }) => (
        <label key={label} className="option">
          <input
            type="checkbox"
            checked={picked.includes(label)}
            onChange={({ target }) =>
              onPick(
                target.checked
                  ? [...picked.filter((it) => !alternatives.includes(it)), label]
                  : picked.filter((it) => it !== label),
              )
            }
          />
          <span className="grow">{label}</span>
          <span className="figure">{`${counted(fileCount, "file")}, ${formatSize(size)}`}</span>
        </label>
      ))}
    </fieldset>
  );
}

function LeftOut({ download: { damaged, otherFiles, notes } }: { download: Summary }) {
  const programs = otherFiles.filter(({ kind }) => kind === "executable").map(({ path }) => path);
  return (
    <>
      {programs.length > 0 && (
        <Notice tone="warning" title="It also holds a program">
          {programs.slice(0, 5).join(", ")} will not be installed or run.
        </Notice>
      )}
      {damaged.map(({ path, label, error }) => (
        <Notice key={path} tone="warning" title={`${label} is damaged`}>
          {error.message}
        </Notice>
      ))}
      {notes.map(({ message }) => (
        <Notice key={message} tone="neutral">
          {message}
        </Notice>
      ))}
    </>
  );
}

function Refused({ file, error }: { file: string; error: unknown }) {
  return (
    <Notice tone="bad" title={`${file} cannot be added`}>
      {capitalised(messageOf(error).replace(`${file}: `, ""))}
    </Notice>
  );
}
