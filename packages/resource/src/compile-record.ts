import { crc32 } from "@modmend/binary";
import { createKv3, type Kv3Document, type Kv3Input, kv3 } from "@modmend/kv3";

/**
 * The `RED2` block of a new resource: every member that the compiler writes, empty unless it is given. Source 2 Viewer
 * cannot open a file whose `RED2` lacks one of the lists.
 */
export function createCompileRecord(members: Readonly<Record<string, Kv3Input>> = {}): Kv3Document {
  return createKv3({
    m_InputDependencies: [],
    m_AdditionalInputDependencies: [],
    m_ArgumentDependencies: [],
    m_SpecialDependencies: [],
    m_AdditionalRelatedFiles: [],
    m_ChildResourceList: [],
    m_WeakReferenceList: [],
    m_SearchableUserData: { IsChildResource: 0 },
    m_SubassetReferences: null,
    m_SubassetDefinitions: null,
    ...members,
  });
}

/** For each compiler, the settings that it records, with their versions. */
type Compilers = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** The `RED2` block of a resource that was compiled from one source file. */
export function compileRecord(file: string, source: Uint8Array, compilers: Compilers = {}) {
  const input = {
    m_RelativeFilename: file,
    m_SearchPath: "",
    m_nFileCRC: kv3.uint32(crc32(source)),
    m_bOptional: false,
    m_bFileExists: true,
    m_bIsGameFile: false,
  };
  const settings = Object.entries(compilers).flatMap(([compiler, versions]) =>
    Object.entries(versions).map(([setting, version]) => ({
      m_String: setting,
      m_CompilerIdentifier: compiler,
      m_nFingerprint: kv3.uint32(version),
      m_nUserData: kv3.uint32(0),
    })),
  );
  return {
    kind: "RED2",
    content: createCompileRecord({ m_InputDependencies: [input], m_SpecialDependencies: settings }),
  };
}
