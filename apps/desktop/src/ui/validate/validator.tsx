import type { ValidateReport } from "@modmend/plan";
import type { TaskOptions } from "@modmend/toolkit";
import { Download, FileCheck2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../parts/button.js";
import { ChooseFiles, DropAnywhere } from "../parts/drop.js";
import { Few } from "../parts/few.js";
import { PageHead } from "../parts/layout.js";
import { saveJson } from "../parts/save-file.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { useFileJob } from "../state/use-drop.js";
import { withoutCodes } from "../wording.js";
import { Verdict } from "./verdict.js";

/** Validates dropped files: through the server in the app, and in a web worker on the static page. */
export type Judge = (files: File[], task: TaskOptions & { signal: AbortSignal }) => Promise<ValidateReport>;

export function Validator({ judge, title, lead, takes }: { judge: Judge; title: string; lead: string; takes: string }) {
  const [files, setFiles] = useState<File[]>();
  const { result, error, progress } = useFileJob(files, judge);
  const working = files !== undefined && !result && error === undefined;
  return (
    <div className="page">
      <PageHead title={title} lead={lead}>
        {result && (
          <Button icon={Download} onClick={() => saveJson("modmend-report.json", result)}>
            Save as JSON
          </Button>
        )}
        {working && <Button onClick={() => setFiles(undefined)}>Stop</Button>}
        {files && <ChooseFiles label="Check another" onFiles={setFiles} />}
      </PageHead>
      <DropAnywhere label="Drop to check this file" onFiles={setFiles} />
      {!files && (
        <div className="drop-zone">
          <Empty
            icon={FileCheck2}
            tone="good"
            title="Drop a mod here"
            action={<ChooseFiles kind="primary" label="Choose a file" onFiles={setFiles} />}
          >
            {takes}
          </Empty>
        </div>
      )}
      {working && <Loading label={`Checking ${files[0]?.name}`} progress={progress} />}
      {error !== undefined && <Failure title="This could not be checked" error={error} />}
      {result && (
        <Few items={[...result.mods.entries()]} first={10}>
          {(shown) =>
            shown.map(([index, verdict]) => (
              <Verdict key={index} verdict={withoutCodes(verdict)} alone={result.mods.length === 1} />
            ))
          }
        </Few>
      )}
    </div>
  );
}
