import { createSeries, type Series } from "../history.js";
import { damaged, isStrings, openEnvelope, sealEnvelope } from "./envelope.js";

export function encodeSeries({ versions }: Series): Uint8Array {
  const trees = versions.map((version) => version.fingerprint);
  return sealEnvelope({ trees, notes: versions.map((version) => version.build) }, "small");
}

export function decodeSeries(bytes: Uint8Array, file: string): Series {
  const { notes, trees } = openEnvelope(bytes, file);
  const prints = trees();
  if (!isStrings(notes) || notes.length !== prints.length)
    throw damaged(file, "its builds and versions do not pair up");
  return createSeries(prints.map((fingerprint, index) => ({ build: notes[index] as string, fingerprint })));
}
