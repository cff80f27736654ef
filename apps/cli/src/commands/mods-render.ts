import type {
  AddReport,
  LibraryListing,
  LibraryReport,
  ProfileListing,
  RemoveReport,
  RestoreReport,
  VerifyReport,
} from "@modmend/plan";
import type { DownloadSummary, LibraryEntry } from "@modmend/plan/internal";
import { action, capitalised, counted, formatSize, listed } from "@modmend/plan/internal";
import { bullets, paragraphs, renderNext, renderNotes } from "../render/notes.js";
import { table } from "../terminal/layout.js";
import { withCommand } from "../terminal/next-step.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

const KEPT_BECAUSE: Record<RemoveReport["keeps"][number]["reason"], string> = {
  changed: "it has changed since it was added",
  unreadable: "it cannot be read, so it may have changed",
  managed: "another mod manager has taken it over",
  needed: "it belongs with a file that stays",
};

const FAULTS = {
  changed: "has changed",
  missing: "is missing",
  unreadable: "cannot be read",
  managed: "now belongs to another mod manager",
};

const namesOf = ({ affected }: LibraryReport<string>) => affected.map(({ name }) => plain(name)).join(", ");

export function renderList({ mods, removed = [], notes }: LibraryListing, style: Style): string {
  const empty = 'No mods are installed. Add one with "modmend mods add FILE".';
  return paragraphs(
    mods.length > 0 ? modTable(mods, style) : empty,
    removed.length > 0 &&
      `Set aside, until "modmend mods restore MOD":\n${bullets(
        removed.map(({ name }) => plain(name)),
        style,
      )}`,
    renderNotes(notes, style),
  );
}

function modTable(mods: readonly LibraryEntry[], { colors, width }: Style): string {
  const rows = mods.map(({ name, owner, manager, enabled, files, missing }, index) => [
    enabled ? String(index + 1) : "off",
    plain(name),
    manager ?? (owner === "library" ? "modmend" : "hand"),
    plain([...files, ...missing.map((path) => `${path} (missing)`)].join(", ")),
  ]);
  const [heading = "", ...lines] = table([["Order", "Mod", "Added by", "Files"], ...rows], width).split("\n");
  return [colors.bold(heading), ...lines].join("\n");
}

export function renderChange(task: "enable" | "disable" | "order" | "rename" | "mount" | "profile" | "deleteProfile") {
  return (report: LibraryReport, style: Style): string => {
    const names = namesOf(report);
    const enabled = report.mods.filter((mod) => mod.enabled);
    const loading = counted(enabled.length, "mod is", "mods are");
    const [changed, unchanged] = {
      enable: [`Enabled ${names}.`, `Already enabled: ${names}.`],
      disable: [`Disabled ${names}.`, `Already disabled: ${names}.`],
      order: [
        "The load order is now as below. Where two mods replace one file, the earlier wins.",
        "That is the order already.",
      ],
      rename: [`It is now called ${names}.`, `It is called ${names} already.`],
      deleteProfile: ["That profile is deleted."],
      mount: [`Mounted the mod folders. ${loading} enabled.`, "No mod is waiting for its folder to be mounted."],
      profile: [`That profile is now in use. ${loading} enabled.`, "That profile is in use already."],
    }[task];
    return paragraphs(
      report.outcome === "changed" ? changed : unchanged,
      task === "order" && modTable(enabled, style),
      renderNotes(report.notes, style),
    );
  };
}

export function describeVariant({ fileCount, size, alternatives }: DownloadSummary["variants"][number]): string {
  const rivals = alternatives.length > 3 ? `${alternatives.length} others` : plain(listed(alternatives));
  return `${counted(fileCount, "file")}, ${formatSize(size)}; ${rivals ? `an alternative to ${rivals}` : "goes with any other"}`;
}

export function renderAdd(report: AddReport, style: Style): string {
  const { outcome, download, affected, mods, notes } = report;
  if (outcome === "choiceRequired") {
    return paragraphs(
      `${plain(download.name)} has parts to choose from, so nothing was added yet.`,
      table(
        download.variants.map((it) => [`  ${plain(it.label)}`, describeVariant(it)]),
        style.width,
      ),
      renderNotes(
        download.damaged.map(({ error }) => error),
        style,
      ),
      renderNext("Run the command again with --variant LABEL, once for each part that you want.", style),
    );
  }
  const files = plain(mods.find(({ id }) => id === affected[0]?.id)?.files.join(", ") ?? "");
  return paragraphs(
    {
      added: `Added ${namesOf(report)} as ${files}.`,
      replaced: `${namesOf(report)} now has the files of this download, as ${files}.`,
      adopted: `${namesOf(report)} was installed already, as ${files}. It is in the library, and nothing was copied.`,
    }[outcome],
    renderNotes(notes, style),
    renderNext('Run "modmend check" to see whether it needs repairs.', style),
  );
}

export function renderVerify({ mods, intact, notes }: VerifyReport, style: Style): string {
  const faults = mods.flatMap(({ name, files }) =>
    files.flatMap(({ path, state }) => (state === "intact" ? [] : plain(`${name}: ${path} ${FAULTS[state]}.`))),
  );
  const sound = mods.filter((mod) => mod.intact).length;
  return paragraphs(
    mods.length === 0
      ? "No mod was added through modmend, so there is nothing to compare with."
      : `${intact ? "" : `${sound} of `}${counted(mods.length, "mod is as it was", "mods are as they were")} when added.`,
    bullets(faults, style),
    renderNotes(notes, style),
    !intact && renderNext('Run "modmend mods restore MOD" to put a mod back from its download.', style),
  );
}

export function renderRestore(report: RestoreReport, style: Style): string {
  const { outcome, kept, notes } = report;
  return paragraphs(
    {
      restored: `Restored ${namesOf(report)} from its download.`,
      putBack: `${namesOf(report)} is back.`,
      unchanged: `${namesOf(report)} is intact. Nothing was changed.`,
    }[outcome],
    kept.length > 0 &&
      `What was replaced is kept in game/citadel:\n${bullets(
        kept.map((path) => plain(path)),
        style,
      )}`,
    renderNotes(notes, style),
  );
}

export function renderRemoval({ outcome, deletes, setsAside, keeps }: RemoveReport, style: Style): string {
  const group = (done: string, lines: string[]) =>
    lines.length > 0 &&
    `${outcome === "removed" ? capitalised(done) : `To be ${done}`}:\n${bullets(
      lines.map((line) => plain(line)),
      style,
    )}`;
  return paragraphs(
    group("deleted", deletes),
    group("set aside in addons/.modmend-removed", setsAside),
    group(
      "left in place",
      keeps.map(({ path, reason }) => `${path}, because ${KEPT_BECAUSE[reason]}`),
    ),
  );
}

export function renderRemove(report: RemoveReport, style: Style): string {
  const isDone = report.outcome === "removed";
  const undo = withCommand("To have it again, restore it.", action("restore", ...report.affected.map(({ id }) => id)));
  const afterwards = report.setsAside.length > 0 ? undo : undefined;
  return paragraphs(
    isDone ? `Removed ${namesOf(report)} from the library.` : `${namesOf(report)} has not been removed yet.`,
    renderRemoval(report, style),
    renderNotes(report.notes, style),
    renderNext(isDone ? afterwards : "Run the command again with --yes to remove it.", style),
  );
}

export function renderProfiles({ profiles }: ProfileListing, { width }: Style): string {
  const rows = profiles.map(({ name, active, modCount, manager }) => [
    active ? "in use" : "",
    plain(name),
    counted(modCount, "mod") + (manager ? `, from ${manager}` : ""),
  ]);
  return table(rows, width);
}
