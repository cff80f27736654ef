import type { Kv3Document } from "@modmend/kv3";

/**
 * The version to write a document in, given that of the block which it replaces. Nobody has seen the game play a v4
 * clip, material or particle, so those are always v5. Versions before 4 cannot be written, and become 4.
 */
export function versionToWrite(document: Kv3Document, replaced: number | undefined): 4 | 5 {
  return (replaced ?? document.version ?? 4) >= 5 || isClipMaterialOrParticle(document) ? 5 : 4;
}

// Told by content, since a resource need not have a name.
function isClipMaterialOrParticle({ root }: Kv3Document): boolean {
  if (root.kind !== "object") return false;
  const className = root.get("_class");
  const isParticle = className?.kind === "string" && className.value === "CParticleSystemDefinition";
  return isParticle || root.has("m_compressedPoseData") || root.has("m_shaderName");
}
