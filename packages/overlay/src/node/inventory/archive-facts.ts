import { FormatError, sha256Hex } from "@modmend/binary";
import { archiveIdentity, GameError, openArchive, openModFiles, readEmbeddedInfo } from "@modmend/game";
import type { ModArchive } from "@modmend/game/internal";
import { step } from "@modmend/plan/internal";
import type { Install } from "../../launch/install.js";

type ArchiveOnDisk = Omit<ModArchive, "enabled">;

/** What opening an archive tells. */
export interface ArchiveFacts {
  content: string;
  opens: boolean;
  title?: string | undefined;
  error?: string | undefined;
}

/** Reads each archive's directory, unless the file is as it was the last time. */
export async function readArchiveFacts<Archive extends ArchiveOnDisk>(
  install: Install,
  archives: readonly Archive[],
): Promise<Map<Archive, ArchiveFacts>> {
  const facts = new Map<Archive, ArchiveFacts>();
  for (const [done, archive] of archives.entries()) {
    const [key, reads] = [`archive ${archive.path}`, { "stat:": archive.stamp }];
    let known = install.cache.get<ArchiveFacts>(key, reads);
    if (!known) {
      await step(install.options, {
        stage: "reading",
        message: `Reading ${archive.path}`,
        done,
        total: archives.length,
      });
      known = await inspect(archive);
      // A lock or a permission can go away without the file changing.
      if (known.error === undefined) install.cache.set(key, reads, known);
    }
    facts.set(archive, known);
  }
  return facts;
}

async function inspect(archive: ArchiveOnDisk): Promise<ArchiveFacts> {
  try {
    if (archive.loose) return { content: await archiveIdentity(await openModFiles(archive)), opens: true };
    const vpk = await openArchive(archive);
    const [content, { title }, lost] = await Promise.all([
      archiveIdentity(vpk),
      readEmbeddedInfo(vpk),
      vpk.unreadableEntries(),
    ]);
    const cause = lost[0]?.code === "archive-missing" ? "lacks one of its numbered data files" : "is cut short";
    const error = lost[0] && `${archive.path} ${cause}, so ${lost.length} of its files cannot be read.`;
    return { content, opens: true, title, error };
  } catch (error) {
    if (!(error instanceof FormatError || error instanceof GameError)) throw error;
    const reason = error instanceof FormatError ? `${error.reason}.` : error.message;
    return {
      content: sha256Hex(`${archive.size} ${error.code}`),
      opens: false,
      error: `${archive.path} cannot be read: ${reason}`,
    };
  }
}
