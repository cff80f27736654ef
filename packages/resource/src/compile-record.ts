import { createKv3, type Kv3Document, type Kv3Input } from "@modmend/kv3";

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
