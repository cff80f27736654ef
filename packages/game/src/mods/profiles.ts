import { mountForm } from "../gameinfo/search-paths.js";
import { findManifest } from "./dmm.js";
import { DEFAULT_PROFILE } from "./folders.js";
import { noting } from "./notes.js";
import type { Profile, ScanNote } from "./types.js";

const PROFILE_FOLDER = /^profile_\d+_[^_]*_?(.*)$/i;

/** The profiles that the folders show, and the manifests among them. */
export class ProfileFolders {
  readonly profiles: Profile[] = [{ key: DEFAULT_PROFILE, name: "Default", folders: [] }];
  readonly manifests: { file: string; base: string }[] = [];

  /** `folders` are in mount order, each with its path relative to `citadel`. */
  constructor(folders: readonly { path: string; folder: string }[], notes: ScanNote[]) {
    for (const { path, folder } of folders) {
      const [root = "", child, ...deeper] = path.split("/");
      if (deeper.length > 0) continue;
      const file = /^addons$/i.test(root) && noting(notes, "unreadable-folder", folder, () => findManifest(folder));
      if (file) this.manifests.push({ file, base: path });
      const key = child?.toLowerCase() ?? DEFAULT_PROFILE;
      if (child && !this.find(key) && (file || PROFILE_FOLDER.test(child))) {
        this.profiles.push({ key, name: PROFILE_FOLDER.exec(child)?.[1] || child, folders: [] });
      }
      this.find(key)?.folders.push(path);
    }
  }

  find(key: string | undefined): Profile | undefined {
    return this.profiles.find((profile) => profile.key === key);
  }

  /** The key of the profile that a path relative to `citadel` lies in. */
  keyOf(path: string): string {
    return this.find(/^addons\d*\/([^/]+)/i.exec(path)?.[1]?.toLowerCase())?.key ?? DEFAULT_PROFILE;
  }

  /** The profile that a list of mounts loads. A named one wins, since a guide's `addons` line may stay beside it. */
  mounted(mounts: readonly string[]): string | undefined {
    const loaded = this.profiles.filter(({ folders }) =>
      folders.some((folder) => mounts.includes(mountForm(`citadel/${folder}`))),
    );
    return (loaded.find(({ key }) => key !== DEFAULT_PROFILE) ?? loaded[0])?.key;
  }
}
