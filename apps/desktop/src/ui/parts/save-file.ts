/** Hands a document to the browser as a download. */
export function saveJson(name: string, document: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(document, null, 2)], { type: "application/json" }));
  Object.assign(window.document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
