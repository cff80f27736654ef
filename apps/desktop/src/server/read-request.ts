import type { IncomingMessage } from "node:http";
import * as z from "zod";
import { Refusal } from "./refusal.js";

const MAX_JSON_BYTES = 8 * 2 ** 20;

/** The request's JSON body, once its schema has accepted it. An empty body is an empty object. */
export async function readJson<T>(request: IncomingMessage, schema: z.ZodType<T>): Promise<T> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request) {
    size += piece.length;
    if (size <= MAX_JSON_BYTES) pieces.push(piece);
  }
  if (size > MAX_JSON_BYTES) throw new Refusal(413, "too-large", "The request is larger than 8 MB.");
  return accept(parseJson(Buffer.concat(pieces).toString() || "{}"), schema);
}

export function accept<T>(value: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(400, "invalid-request", z.prettifyError(parsed.error));
  return parsed.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "invalid-request", "The request's body is not JSON.");
  }
}
