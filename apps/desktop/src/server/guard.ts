import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Refusal } from "./refusal.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "media-src data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Sent with every response. The address holds the secret, so it must never leave as a referrer. */
export const SAFETY_HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

export function isSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Refuses a page of another site, and a site whose name has been pointed at loopback. */
export function assertOwnOrigin({ headers }: IncomingMessage, host: string): void {
  if (headers.host !== host) throw new Refusal(403, "wrong-host", `This server answers only to ${host}.`);
  if (headers.origin !== undefined && headers.origin !== `http://${host}`) {
    throw new Refusal(403, "wrong-origin", "This server answers only its own window.");
  }
}
