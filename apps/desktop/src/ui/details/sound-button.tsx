import { Play, Square } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Button } from "../parts/button.js";

/** One sound plays at a time. */
let playing: HTMLAudioElement | undefined;

export function SoundButton({ side, url }: { side: string; url: string }) {
  const audio = useMemo(() => new Audio(url), [url]);
  const [state, setState] = useState<"still" | "playing" | "unplayable">("still");
  const [seconds, setSeconds] = useState<number>();
  useEffect(() => {
    audio.onplay = () => setState("playing");
    audio.onpause = () => setState("still");
    audio.onerror = () => setState("unplayable");
    audio.ondurationchange = () => setSeconds(audio.duration);
    return () => audio.pause();
  }, [audio]);
  if (state === "unplayable") return <span className="figure">Cannot be played</span>;
  const toggle = () => {
    playing?.pause();
    if (state === "playing") return;
    playing = Object.assign(audio, { currentTime: 0 });
    // A sound that is stopped at once rejects, and one that cannot be played has its own event.
    audio.play().catch(() => {});
  };
  return (
    <Button icon={state === "playing" ? Square : Play} aria-pressed={state === "playing"} onClick={toggle}>
      {side}
      {seconds !== undefined && <span className="figure">{seconds.toFixed(1)} s</span>}
    </Button>
  );
}
