/** The fault that a line of the game's log reports. */
export type LogClueKind =
  | "missing-panel"
  | "broken-layout"
  | "unknown-panel-type"
  | "missing-snippet"
  | "script-error"
  | "error-material"
  | "error-texture"
  | "missing-resource"
  | "damaged-resource"
  | "old-format"
  | "stale-table"
  | "bad-kv3-type"
  | "camera-pivot"
  | "graph-skeleton"
  | "unknown-particle"
  | "broken-particle"
  | "particle-model"
  | "missing-sound-event"
  | "broken-sound"
  | "damaged-archive"
  | "missing-mod-write"
  | "broken-gameinfo";

interface Message {
  kind: LogClueKind;
  /** A pattern with the groups `path`, `other` and `detail`. A space stands for any run of them. */
  text: string;
  /** The game is known to exit after it. */
  fatal?: true;
  /** What a path that has no extension is. */
  extension?: string;
  /** The kind of file that the rest of the line, or the next lines, name. */
  namedAfter?: RegExp;
}

// Dialogs and chat programs turn quotes into other quotes.
const QUOTE = "['\"‘’“”`]";
const quoted = (name: string) => `${QUOTE}(?<${name}>[^'"‘’“”\`]{1,400})${QUOTE}`;
const word = (name: string) => `${QUOTE}?(?<${name}>[^\\s'"‘’“”\`]{0,400}\\w)${QUOTE}?`;
const [PATH, DETAIL] = [quoted("path"), quoted("detail")];
const REASON = "(?: \\((?<detail>[^)]{0,200}))?";

/** The game's own texts. The first that fits a line counts. */
export const MESSAGES: readonly Message[] = [
  { kind: "missing-panel", text: `Unable to find child ${DETAIL} in layout file ${PATH}`, fatal: true },
  { kind: "missing-panel", text: `Unable to find child ${DETAIL} in panel` },
  { kind: "broken-layout", text: `Unable to load layout file ${PATH}`, fatal: true },
  { kind: "unknown-panel-type", text: `Unrecognized panel type: ${word("detail")}` },
  { kind: "missing-snippet", text: `Unable to load snippet ${word("detail")}` },
  { kind: "script-error", text: "JS Exception", namedAfter: /[\\/].*\.v?(js|ts|xml)(_c)?$/i },
  { kind: "error-material", text: "render with error material", fatal: true, namedAfter: /\.v(mat|mdl)(_c)?$/i },
  { kind: "error-texture", text: `ResourceHandleToData\\(\\s*${word("path")}\\s*\\) failed`, extension: "vtex_c" },
  { kind: "damaged-archive", text: `Content file ${QUOTE}?(?<path>.{1,400}?)${QUOTE}? is corrupt` },
  { kind: "damaged-archive", text: `VPK directory for ${QUOTE}(?<path>.{1,400}?)${QUOTE} corrupt` },
  { kind: "damaged-archive", text: `Unknown version (?<detail>\\d+) for vpk(?: ${QUOTE}?(?<path>.{1,400}?\\.vpk))?` },
  { kind: "damaged-resource", text: `Bad KV3 data for resource ${PATH}(?:: (?<detail>.{1,200}))?` },
  { kind: "old-format", text: `Unsupported version (?<detail>\\d+) for resource ${PATH}` },
  { kind: "damaged-resource", text: `Error loading resource ${PATH}${REASON}` },
  { kind: "missing-resource", text: `Failed loading resource ${PATH}${REASON}` },
  {
    kind: "missing-resource",
    text: "Encountered nonexistent(?:.{0,80}?(?<path>[\\w-]{1,80}[\\\\/][\\w\\\\/.-]{1,300}\\.\\w+))?",
  },
  { kind: "stale-table", text: `Error parsing KV3 data in ${PATH}(?: for entity subclass ${DETAIL})?` },
  { kind: "old-format", text: `No valid format conversion from ${DETAIL}` },
  { kind: "bad-kv3-type", text: "Unsupported primitive value type (?<detail>\\d+)" },
  {
    kind: "camera-pivot",
    text: `Camera Pivot attachment found, but associated transform not found(?:: ${word("detail")})?`,
  },
  { kind: "camera-pivot", text: "Camera Pivot found \\(\\s*(?<detail>[^)\\s]{0,200})\\s*\\), and loaded, but" },
  { kind: "graph-skeleton", text: "Different skeleton for referenced graph", namedAfter: /\.vnm(graph|skel)(_c)?$/i },
  { kind: "unknown-particle", text: `Attempting to create unknown particle system ${PATH}`, extension: "vpcf_c" },
  { kind: "broken-particle", text: `Error in child list of particle system ${word("path")}`, extension: "vpcf_c" },
  {
    kind: "broken-particle",
    text: `Function ${DETAIL} not found while loading particle system`,
    namedAfter: /\.vpcf(_c)?$/i,
  },
  {
    kind: "particle-model",
    text: `Unable to find .{1,40}? ${DETAIL} in model ${PATH} referenced in particle system ${quoted("other")}`,
  },
  { kind: "missing-sound-event", text: `Unable to find soundevent ${word("detail")}` },
  { kind: "missing-sound-event", text: `unable to get ${QUOTE}base${QUOTE} sound event ${word("detail")}` },
  { kind: "broken-sound", text: `Invalid vsnd version ${DETAIL} for file: ${word("path")}`, extension: "vsnd_c" },
  { kind: "broken-sound", text: `Incorrect sampling rate in ${word("path")}`, extension: "vsnd_c" },
  { kind: "missing-mod-write", text: "Unable to read default keybinding configuration", fatal: true },
  { kind: "broken-gameinfo", text: "Application unable to load gameinfo\\.gi", fatal: true },
];
