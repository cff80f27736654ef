import { Unplug } from "lucide-react";
import { useEffect, useState } from "react";
import { Empty, Failure } from "../parts/states.js";
import { LaunchReview } from "../review/launch-review.js";
import { useTask } from "../state/use-task.js";
import { MainWindow } from "./main-window.js";

export function App() {
  const connected = usePresence();
  const { data, error, retry } = useTask("info", {});
  if (data?.launch) return <LaunchReview launch={data.launch} connected={connected} />;
  if (connected && data) return <MainWindow demo={data.demo} />;
  return (
    <main className="pane whole">
      {connected && error && <Failure title="modmend could not start" error={error} retry={retry} />}
      {!connected && (
        <Empty icon={Unplug} title="modmend has stopped">
          Your choices are saved. Close this window and start modmend again.
        </Empty>
      )}
    </main>
  );
}

/** Holds the request by which the server knows that a window is open. */
function usePresence(): boolean {
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    const line = new EventSource("api/presence");
    line.onopen = () => setConnected(true);
    line.onerror = () => setConnected(false);
    // A file dropped where nothing takes it would replace the page, and so end the app.
    const stay = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    for (const type of ["dragover", "drop"] as const) window.addEventListener(type, stay);
    return () => line.close();
  }, []);
  return connected;
}
