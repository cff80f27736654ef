import { FolderOpen, type LucideIcon, PackageOpen } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "./button.js";
import { Empty } from "./states.js";

type OnFiles = (files: File[]) => void;

/** Takes files dropped anywhere in the window, and says so while they are held over it. */
export function DropAnywhere({ label, onFiles }: { label: string; onFiles: OnFiles }) {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const mounted = new AbortController();
    const listen = (type: "dragenter" | "dragleave" | "dragover" | "drop", act?: (files: File[]) => void) => {
      const handle = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.([...event.dataTransfer.files]);
      };
      window.addEventListener(type, handle, { signal: mounted.signal });
    };
    listen("dragenter", () => setDepth((now) => now + 1));
    listen("dragleave", () => setDepth((now) => Math.max(0, now - 1)));
    listen("dragover");
    listen("drop", (files) => {
      setDepth(0);
      if (files.length > 0) onFiles(files);
    });
    return () => mounted.abort();
  }, [onFiles]);
  return (
    depth > 0 && (
      <div className="drop-veil">
        <Empty icon={PackageOpen} tone="good" title={label} />
      </div>
    )
  );
}

interface ChooseProps {
  label: string;
  icon?: LucideIcon;
  kind?: "primary";
  onFiles: OnFiles;
}

export function ChooseFiles({ label, icon = FolderOpen, kind, onFiles }: ChooseProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} kind={kind} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
