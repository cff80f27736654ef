import { createWriteStream, existsSync, mkdirSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { DroppedFile } from "../api/requests.js";
import { Refusal } from "./refusal.js";

const MAX_UPLOAD_BYTES = 16 * 2 ** 30;

/** A page cannot learn where a dropped file is, so it sends a copy. Files of one drop share a folder. */
export async function receiveUpload(
  request: IncomingMessage,
  folder: string,
  { drop, name }: DroppedFile,
): Promise<void> {
  if (!(Number(request.headers["content-length"]) <= MAX_UPLOAD_BYTES)) {
    throw new Refusal(413, "too-large", `${name} must state its size, and be at most 16 GB.`);
  }
  const path = join(folder, drop, name);
  if (existsSync(path))
    throw new Refusal(409, "in-the-way", `Two of the files are named ${name}. Drop them one at a time.`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    await pipeline(request, createWriteStream(path, { flags: "wx" }));
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
