import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { decodeText, sha256Hex } from "@modmend/binary";
import { removeStaged, writeAtomically } from "@modmend/binary/node";
import { type Receipt, receiptSchema } from "@modmend/plan";
import { writeVpk } from "@modmend/vpk";
import { OVERLAY_FILE, overlayIsIntact, RECEIPT_FILE } from "../launch/overlay-hash.js";
import type { Planned } from "../make-plan.js";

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
  removeStaged(folder);
  if (!overlayIsIntact(folder, receipt.overlay)) writeAtomically(join(folder, OVERLAY_FILE), bytes);
  writeReceipt(folder, receipt);
  return receipt;
}

/** Replaces the receipt alone, for a new plan whose outputs are those already in the overlay. */
export function writeReceipt(folder: string, receipt: Receipt): void {
  const stored = { ...receipt, plan: { ...receipt.plan, edits: [] } };
  writeAtomically(join(folder, RECEIPT_FILE), `${JSON.stringify(stored, null, 1)}\n`);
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
  removeStaged(folder);
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
