import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { decodeText, sha256Hex } from "@modmend/binary";
import { type Receipt, receiptSchema } from "@modmend/plan";
import { writeVpk } from "@modmend/vpk";
import { writeFileSync } from "atomically";
import type { Planned } from "../make-plan.js";
import { OVERLAY_FILE, overlayIsIntact, RECEIPT_FILE } from "./overlay-hash.js";

// Virus scanners and indexers hold a fresh file for a moment.
const WRITE_OPTIONS = { timeout: 750, chown: false, mode: false } as const;

/** A plan with its outputs, and what the receipt says that it was made from. */
export interface OverlayContent extends Planned, Pick<Receipt, "profile" | "archives" | "rules" | "inputs"> {}

/**
 * Packs a plan's outputs into a folder, with their receipt. Each file is staged, flushed and renamed, the overlay
 * first: after an interruption the overlay is whole, and a receipt that does not describe it shows that it is stale.
 */
export async function writeOverlay(folder: string, { files, plan, ...madeFrom }: OverlayContent): Promise<Receipt> {
  const bytes = await writeVpk(files);
  const receipt: Receipt = {
    schemaVersion: 1,
    runtime: "not-tested",
    overlay: { size: bytes.length, sha256: sha256Hex(bytes) },
    ...madeFrom,
    plan,
  };
  mkdirSync(folder, { recursive: true });
  removeLeftovers(folder);
  if (!overlayIsIntact(folder, receipt.overlay)) writeFileSync(join(folder, OVERLAY_FILE), bytes, WRITE_OPTIONS);
  writeReceipt(folder, receipt);
  return receipt;
}

/** Replaces the receipt alone, for a new plan whose outputs are those already in the overlay. */
export function writeReceipt(folder: string, receipt: Receipt): void {
  const stored = { ...receipt, plan: { ...receipt.plan, edits: [] } };
  writeFileSync(join(folder, RECEIPT_FILE), `${JSON.stringify(stored, null, 1)}\n`, WRITE_OPTIONS);
}

/** The receipt in a folder. One that is absent, damaged or of an unknown version vouches for nothing. */
export function readReceipt(folder: string): Receipt | undefined {
  try {
    return receiptSchema.parse(JSON.parse(decodeText(readFileSync(join(folder, RECEIPT_FILE))).text));
  } catch {
    return undefined;
  }
}

/** Deletes the overlay and its receipt, and the folder too unless somebody else's files are in it. */
export function removeOverlay(folder: string): void {
  if (!existsSync(folder)) return;
  for (const name of [OVERLAY_FILE, RECEIPT_FILE]) rmSync(join(folder, name), { force: true });
  removeLeftovers(folder);
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

function removeLeftovers(folder: string): void {
  const isStaged = (name: string) => [OVERLAY_FILE, RECEIPT_FILE].some((file) => name.startsWith(`${file}.tmp-`));
  for (const name of readdirSync(folder).filter(isStaged)) rmSync(join(folder, name), { force: true });
}
