import type { Version } from "../history.js";
import { compareBuilds } from "../span.js";
import type { Repository } from "./repository.js";
import { type Copy, Search } from "./search.js";

/** GitHub allows 60 listings an hour, and a large interface mod has 60 files. */
const MOST_LISTED = 5;

/**
 * Downloads the versions that one mod's copies were made from, up to the installed `build`, one file at a time. The
 * files that changed most are listed, and date the mod for the rest. Throws a `LookUpError` on any failure: what it
 * has given by then is sound.
 */
export async function* lookUpVersions(
  repository: Repository,
  copies: readonly Copy[],
  build: string,
  beforeEach?: (total: number) => void,
): AsyncGenerator<{ resource: string; versions: Version[] }> {
  const searches = copies
    .map((copy) => new Search(copy, repository, build))
    .filter(({ isNeeded }) => isNeeded)
    .sort((a, b) => b.change - a.change);
  const listed = searches.slice(0, MOST_LISTED);
  // A file that is the same at both ends of a gap has nearly always stayed so.
  const dated = searches.slice(MOST_LISTED).filter(({ change }) => change > 0);
  let [first, last] = ["0", build];
  for (const search of listed) {
    beforeEach?.(listed.length + dated.length);
    yield { resource: search.copy.resource, versions: await search.byListing() };
    const { build: from, through } = search.date;
    // An author may have updated only some of the files. One that disagrees with the others dates nothing.
    if (compareBuilds(from, last) > 0 || compareBuilds(through, first) < 0) continue;
    if (compareBuilds(from, first) > 0) first = from;
    if (compareBuilds(through, last) < 0) last = through;
  }
  for (const search of dated) {
    beforeEach?.(listed.length + dated.length);
    yield { resource: search.copy.resource, versions: await search.byDate([first, last]) };
  }
}
