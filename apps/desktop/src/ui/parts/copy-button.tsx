import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "./button.js";

const SHOWN_MS = 4_000;

export function CopyButton({ text, label, kind }: { text: string; label: string; kind?: "primary" }) {
  const [outcome, setOutcome] = useState<"Copied" | "Select the text to copy it">();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(setOutcome, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("Select the text to copy it");
    }
  };
  return (
    <Button icon={outcome === "Copied" ? Check : Copy} kind={kind} onClick={copy} aria-live="polite">
      {outcome ?? label}
    </Button>
  );
}
