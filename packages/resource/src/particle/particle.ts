import { checkLimit, FormatError } from "@modmend/binary";
import { type Kv3Document, type Kv3Object, walkKv3 } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import type { Resource } from "../resource.js";

const PARTICLE_CLASS = "CParticleSystemDefinition";
const STAGES = {
  preEmission: "m_PreEmissionOperators",
  emitters: "m_Emitters",
  initializers: "m_Initializers",
  operators: "m_Operators",
  forces: "m_ForceGenerators",
  constraints: "m_Constraints",
  renderers: "m_Renderers",
} as const;
/** What the engine takes when the file says nothing. */
const DEFAULT_MAX_PARTICLES = 1000;

/** What a particle system may hold before it is refused with `limit-exceeded`, besides the limits of KV3. */
export const PARTICLE_LIMITS = {
  /** Children, or functions in one stage. */
  listLength: 4096,
  /** Places that name another file. */
  references: 16_384,
} as const;

/** A step in the life of a particle. */
export type ParticleStage = keyof typeof STAGES;

/** One emitter, initializer, operator or renderer. */
export interface ParticleFunction {
  /** Such as `C_OP_RenderSprites`. */
  readonly className: string;
  readonly disabled: boolean;
  /** Everything that the file says about it. Defaults are left out. */
  readonly fields: Kv3Object;
}

/** A particle system that another starts. */
export interface ParticleChild {
  /** Its game path, without `_c`. */
  readonly name: string;
  /** In seconds. */
  readonly delay: number;
  /** Whether it starts when its parent is told to stop. */
  readonly isEndCap: boolean;
  readonly disabled: boolean;
}

/** A child, texture, material, model or snapshot that a particle system names. */
export interface ParticleReference {
  /** Its game path as written, without `_c`. */
  readonly name: string;
  /** Such as `m_Renderers[0].m_vecTexturesInput[0].m_hTexture`. */
  readonly place: string;
  /** Whether it lies in a child or function that is turned off. */
  readonly disabled: boolean;
}

/** A `.vpcf_c` as plain data. */
export interface Particle {
  /** The format GUID, which is the real version of the file. */
  readonly format: string;
  readonly behaviorVersion: number;
  readonly maxParticles: number;
  readonly children: readonly ParticleChild[];
  /** Its functions in the order in which they run, by stage. */
  readonly functions: Readonly<Record<ParticleStage, readonly ParticleFunction[]>>;
  /** Every place that names a file, in file order. The editor's preview model is none. */
  readonly references: readonly ParticleReference[];
}

/** Reads a compiled particle system. To edit one, change its `DATA` block with `withBlock`. */
export function readParticle(resource: Resource): Particle {
  return describeParticle(resource.kv3("DATA"));
}

export function describeParticle(document: Kv3Document): Particle {
  const { file, format } = document;
  const root = document.object();
  if (root.string("_class", "") !== PARTICLE_CLASS) {
    throw new FormatError("not-a-particle", { file, reason: `its _class is not ${PARTICLE_CLASS}` });
  }
  const listAt = (key: string) => {
    const list = root.optionalArray(key);
    checkLimit(`entries in ${key}`, list?.length ?? 0, PARTICLE_LIMITS.listLength, { file });
    return list?.items().filter((item) => item.kind === "object") ?? [];
  };
  const functions = Object.entries(STAGES).map(([stage, key]) => [
    stage,
    listAt(key).map((fields) => ({ className: fields.string("_class", ""), disabled: isDisabled(fields), fields })),
  ]);
  return {
    format,
    behaviorVersion: root.number("m_nBehaviorVersion", 0),
    maxParticles: root.number("m_nMaxParticles", DEFAULT_MAX_PARTICLES),
    children: listAt("m_Children").map((child) => ({
      name: child.string("m_ChildRef", ""),
      delay: child.number("m_flDelay", 0),
      isEndCap: child.boolean("m_bEndCap", false),
      disabled: isDisabled(child),
    })),
    functions: Object.fromEntries(functions),
    references: referencesIn(document),
  };
}

function isDisabled(entry: Kv3Object): boolean {
  return entry.boolean("m_bDisableOperator", false) || entry.boolean("m_bDisableChild", false);
}

function referencesIn(document: Kv3Document): ParticleReference[] {
  const references: ParticleReference[] = [];
  walkKv3(document, {
    enter(cursor) {
      if (cursor.flag !== "resource" || typeof cursor.value !== "string" || cursor.value === "") return;
      const path = cursor.path();
      const entry = document.getIn(path.slice(0, 2));
      const disabled = entry?.kind === "object" && isDisabled(entry);
      references.push({ name: cursor.value, place: formatKv3Path(path), disabled });
      checkLimit("or more references", references.length, PARTICLE_LIMITS.references, { file: document.file });
    },
  });
  return references;
}
