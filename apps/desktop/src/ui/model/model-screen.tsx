import { capitalised, counted } from "@modmend/plan/internal";
import { Box, MonitorX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { ResultOf, SentModel } from "../../api/results.js";
import { Findings } from "../details/findings.js";
import { Section } from "../parts/layout.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { Badge } from "../parts/status-badge.js";
import { useTask } from "../state/use-task.js";
import { titleOfFile } from "../wording.js";
import type { Layers } from "./skinned-figure.js";
import { Stage, type StageSettings } from "./stage.js";

const LAYERS: [keyof Layers, string][] = [
  ["mesh", "Mesh"],
  ["textures", "Textures"],
  ["bones", "Bones"],
  ["cameras", "Camera points"],
  ["diagnosis", "Diagnosis colours"],
];

const UNREPAIRED = {
  sound: "This model needs no repair, so there is no second figure to compare it with.",
  refused:
    "This model has a problem that modmend cannot repair, so there is no figure after a repair. The overview says more.",
  heldBack:
    "Another mod is in the way of this model's repair, so there is no figure after it. The overview says which.",
};

export default function ModelScreen({ mod, models, stamp }: { mod: string; models: string[]; stamp: unknown }) {
  const [file, setFile] = useState(models[0] ?? "");
  const { data, error, progress, retry } = useTask("previewSkin", { mod, file }, { stamp });
  const picker = (
    <select className="picker" aria-label="Model" value={file} onChange={(event) => setFile(event.target.value)}>
      {models.map((path) => (
        <option key={path} value={path}>
          {titleOfFile(path)}
        </option>
      ))}
    </select>
  );
  return (
    <>
      {models.length > 1 && <div className="model-picker">{picker}</div>}
      {error && <Failure title="This model cannot be shown" error={error} retry={retry} />}
      {!error && data?.file !== file && <Loading label="Reading the model" progress={progress} />}
      {!error && data?.file === file && <Comparison key={file} {...data} />}
    </>
  );
}

function Comparison(preview: ResultOf<"previewSkin">) {
  const { before, after, surfaces } = preview;
  const hasDefect = before.diagnosis.verdict === "defect";
  const layers = { mesh: true, textures: true, bones: hasDefect, cameras: true, diagnosis: hasDefect };
  const [settings, setSettings] = useState<StageSettings>({ pose: 0, turn: 0, zoom: 1, layers });
  const change = (part: Partial<StageSettings>) => setSettings({ ...settings, ...part });
  const { counts, findings, reason } = (after ?? before).diagnosis;
  const isMissing: Partial<Layers> = {
    textures: surfaces.length === 0,
    cameras: (after ?? before).cameraPoints.length === 0,
  };
  const poseName = capitalised(before.poses[Math.round(settings.pose) - 1]?.name ?? "at rest");
  if (before.positions === "" && before.bones.length === 0) {
    return (
      <Empty icon={Box} title="Nothing to draw">
        This model holds no mesh and no bones.
      </Empty>
    );
  }
  return (
    <>
      <div className="viewer">
        <Canvas preview={preview} settings={settings} />
        <div className="card padded stack">
          <Slider
            label="Pose"
            words={poseName}
            min={0}
            max={before.poses.length}
            step={0.1}
            value={settings.pose}
            onChange={(pose) => change({ pose })}
          />
          <Slider
            label="Turn"
            words={`${settings.turn}°`}
            min={-180}
            max={180}
            step={5}
            value={settings.turn}
            onChange={(turn) => change({ turn })}
          />
          <Slider
            label="Zoom"
            words={`${settings.zoom.toFixed(1)}×`}
            min={0.5}
            max={4}
            step={0.1}
            value={settings.zoom}
            onChange={(zoom) => change({ zoom })}
          />
          <div>
            {LAYERS.filter(([layer]) => !isMissing[layer]).map(([layer, label]) => (
              <label key={layer} className="check">
                <input
                  type="checkbox"
                  checked={settings.layers[layer]}
                  onChange={(event) => change({ layers: { ...settings.layers, [layer]: event.target.checked } })}
                />
                <span className="grow">{label}</span>
                <span className={`swatch ${layer}`} />
              </label>
            ))}
          </div>
          {settings.layers.diagnosis && (
            <div className="scale">
              <span>No fault</span>
              <span>Past a limit</span>
            </div>
          )}
          {surfaces.length === 0 && <p className="figure">Its textures are in neither the mod nor the game.</p>}
          <p className="figure">{`${counted(counts.vertices, "vertex", "vertices")}, ${counted(before.bones.length, "bone")}`}</p>
          {!isMissing.cameras && settings.layers.cameras && (
            <p className="figure">Blue marks are where the camera sits while you aim straight ahead.</p>
          )}
          <p className="figure">Drag to look around. Cloth only follows the body here.</p>
        </div>
      </div>
      {(findings.length > 0 || reason) && (
        <Section title="Rig diagnosis" hint={reason}>
          {findings.length > 0 && <Findings findings={findings} />}
        </Section>
      )}
    </>
  );
}

function Canvas({ preview, settings }: { preview: ResultOf<"previewSkin">; settings: StageSettings }) {
  const { before, after, unrepaired, surfaces } = preview;
  const holder = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | "unavailable">();
  useEffect(() => {
    // A canvas cannot be used again once its context has been given back.
    const canvas = document.createElement("canvas");
    holder.current?.replaceChildren(canvas);
    try {
      const made = new Stage(canvas, after ? [before, after] : [before], surfaces);
      setStage(made);
      return () => made.dispose();
    } catch {
      setStage("unavailable");
    }
  }, [before, after, surfaces]);
  useEffect(() => {
    if (stage instanceof Stage) stage.show(settings);
  }, [stage, settings]);

  if (stage === "unavailable") {
    return (
      <Empty icon={MonitorX} title="This browser cannot draw in 3D">
        WebGL is off or missing. The diagnosis does not need it.
      </Empty>
    );
  }
  return (
    <div className="card stage">
      <div ref={holder} role="img" aria-label={after ? "The model before and after its repair" : "The model"} />
      <div className="stage-labels">
        <Caption
          title={after ? "Before" : "As the mod ships it"}
          model={before}
          note={unrepaired && UNREPAIRED[unrepaired]}
        />
        {after && <Caption title="After the repair" model={after} />}
      </div>
    </div>
  );
}

function Caption({ title, note, model: { diagnosis } }: { title: string; note?: string; model: SentModel }) {
  const warned = diagnosis.findings.some(({ severity }) => severity === "warning");
  return (
    <div>
      <div>
        <h2>{title}</h2>
        {note && <p className="figure">{note}</p>}
      </div>
      {diagnosis.verdict === "defect" && <Badge tone="bad">Rig defect</Badge>}
      {diagnosis.verdict === "notMeasurable" && <Badge tone="neutral">Rig not measured</Badge>}
      {diagnosis.verdict === "pass" && (
        <Badge tone={warned ? "warning" : "good"}>{warned ? "Rig has warnings" : "No rig defect"}</Badge>
      )}
    </div>
  );
}

interface SliderProps extends Record<"min" | "max" | "step" | "value", number> {
  label: string;
  words: string;
  onChange(value: number): void;
}

function Slider({ label, words, onChange, ...range }: SliderProps) {
  return (
    <label className="slider">
      <b>{label}</b>
      <span className="figure clip">{words}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={words}
        {...range}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}
