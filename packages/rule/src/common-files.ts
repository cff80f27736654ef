const TEXT_ABOUT_THE_MOD =
  /(?:^|\/)(?:read_?me|licen[cs]e|credits|changelog)[^/]*\.(?:txt|md)$|^(?:readme|licen[cs]e)$/;

/** Files that nearly every mod carries: notes, manager metadata and compiler leftovers. They never merge or conflict. */
export function isCarriedByEveryMod(path: string): boolean {
  return (
    ["addoninfo.txt", "modinfo.json", "panorama/image_compiler.vdata_c", EDIT_LISTS_PATH].includes(path) ||
    path.startsWith("materials/default/default_") ||
    TEXT_ABOUT_THE_MOD.test(path)
  );
}

/** Where an exported mod keeps its edit lists. */
export const EDIT_LISTS_PATH = "modmend/edits.json";
