import { concatBytes } from "@modmend/binary/internal";
import { LookUpError } from "./look-up-error.js";

/** How requests are made. */
export interface RequestOptions {
  /** Default: the global one. */
  fetch?: typeof fetch | undefined;
  /** How long a server may stay silent. A whole request may take six times as long. Default: ten seconds. */
  stallMs?: number | undefined;
  /** Stops the look-up at once. */
  signal?: AbortSignal | undefined;
}

/** The largest of the game's files is 7 MB. */
const MAX_BYTES = 32 * 2 ** 20;
const MAX_REDIRECTS = 3;
const WAIT_MS = { usual: 60_000, longest: 3600_000 };

/** Gets an address, or `undefined` for a 404. Every failure is a {@link LookUpError}, but for the caller's abort. */
export async function request(
  url: URL,
  accept: string,
  { fetch: send = fetch, stallMs = 10_000, signal }: RequestOptions,
): Promise<{ bytes: Uint8Array; headers: Headers } | undefined> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stop = () => controller.abort();
  const deadline = setTimeout(stop, 6 * stallMs);
  let silence = setTimeout(stop, stallMs);
  signal?.addEventListener("abort", stop);
  let response: Response | undefined;
  try {
    const headers = { accept, "user-agent": "modmend" };
    response = await follow(url, (it) => send(it, { headers, redirect: "manual", signal: controller.signal }));
    if (response.status === 404) return undefined;
    if (response.status !== 200) throw refusal(url, response);
    const parts: Uint8Array[] = [];
    const reader = response.body?.getReader();
    for (let size = 0, part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(stop, stallMs);
      size += part.value.length;
      if (size > MAX_BYTES) throw new LookUpError(`${url.host} sent more than any game file holds`);
      parts.push(part.value);
    }
    return { bytes: concatBytes(parts), headers: response.headers };
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof LookUpError) throw cause;
    if (controller.signal.aborted) throw new LookUpError(`${url.host} took too long to answer`, { cause });
    throw new LookUpError(response ? "a download was cut short" : `${url.host} could not be reached`, { cause });
  } finally {
    clearTimeout(deadline);
    clearTimeout(silence);
    signal?.removeEventListener("abort", stop);
    // An answer that was not read to its end would keep its connection, and the process, alive.
    stop();
  }
}

/** A renamed repository redirects within its host. The player has agreed to no other. */
export function onSameHost(address: string, from: URL): URL {
  const url = URL.parse(address, from.href);
  if (url?.origin !== from.origin) throw new LookUpError(`${from.host} sent a redirect to another site`);
  return url;
}

async function follow(first: URL, send: (url: URL) => Promise<Response>): Promise<Response> {
  for (let url = first, hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await send(url);
    const location = response.headers.get("location");
    if (!location || response.status < 300 || response.status > 399) return response;
    url = onSameHost(location, url);
  }
  throw new LookUpError(`${first.host} sent one redirect after another`);
}

function refusal({ host }: URL, { status, headers }: Response): LookUpError {
  if (status !== 403 && status !== 429) return new LookUpError(`${host} answered with error ${status}`);
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const untilReset = isSpent ? Number(headers.get("x-ratelimit-reset")) * 1000 - Date.now() : 0;
  const wait = [Number(headers.get("retry-after")) * 1000, untilReset].find((it) => it > 0) ?? WAIT_MS.usual;
  const retryAt = Date.now() + Math.min(wait, WAIT_MS.longest);
  return new LookUpError(`${host} has reached its limit on requests from this address`, { retryAt });
}
