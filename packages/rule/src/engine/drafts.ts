import { type Resource, readResource, readResourceHead, writeResource } from "@modmend/resource";
import type { ContentFile } from "../content-file.js";
import type { Output } from "../verdict.js";

/** A path's content after the repairs so far. */
export interface Draft extends ContentFile {
  readonly editList: Output["editList"];
}

/** Nothing is encoded or decoded until somebody asks for the other form. `writeResource` verifies what it wrote. */
export function makeDraft(path: string, { content, editList }: Output, earlier: Draft | undefined): Draft {
  const label = `the repair > ${path}`;
  let bytes = content instanceof Uint8Array ? content : undefined;
  let resource = content instanceof Uint8Array ? undefined : content;
  const toBytes = (): Uint8Array => (content instanceof Uint8Array ? content : writeResource(content));
  const toResource = (): Resource => readResource(toBytes(), { file: label });
  return {
    path,
    label,
    source: "repair",
    editList: editList ?? earlier?.editList,
    bytes: async () => (bytes ??= toBytes()),
    resource: async () => (resource ??= toResource()),
    head: async () => readResourceHead(toBytes(), { file: label }),
  };
}
