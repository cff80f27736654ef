import { createHash } from "node:crypto";
import { encodeUtf8, FormatError } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { LookUpError, Repository } from "@modmend/history/online";
import { mutateText } from "../mutate-bytes.js";
import { mutateData } from "../mutate-data.js";
import type { Target } from "../target.js";

const PATH = "game/citadel/pak01_dir/scripts/heroes.vdata";
const FILE = "ClientVersion=6401\n";
const NEXT = '<https://api.github.com/repositories/1/commits?page=2>; rel="next"';

const commit = (digit: string, message: string) => ({ sha: digit.repeat(40), commit: { message } });
const ANSWERS = {
  first: [commit("a", "6403 | 2 files"), commit("b", "A subject with no build")],
  second: [commit("c", "6400 | 1 file")],
  folder: [{ path: PATH, sha: createHash("sha1").update(`blob ${FILE.length}\0${FILE}`).digest("hex") }],
};

/** GitHub's answers, given by a function. No connection is opened. */
export const onlineTarget: Target = {
  name: "github-answers",
  isGenerated: true,
  seeds: () => [encodeUtf8(FILE)],
  async run(seed, random) {
    const sometimes = (text: string) => (random.below(8) ? text : decodeUtf8(mutateText(encodeUtf8(text), random)));
    const json = (data: unknown) => sometimes(JSON.stringify(random.below(6) ? data : mutateData(data, random)));
    const answer: typeof fetch = async (address) => {
      const { host, pathname, searchParams } = new URL(String(address));
      if (host.startsWith("raw.")) return new Response(sometimes(decodeUtf8(seed)));
      if (pathname.includes("/contents/")) return new Response(json(ANSWERS.folder));
      if (searchParams.has("page")) return new Response(json(ANSWERS.second));
      const link = sometimes(NEXT).replace(/[^ -~]/g, "");
      return new Response(json(ANSWERS.first), { headers: { link } });
    };
    const repository = new Repository({ fetch: answer });
    try {
      for (const { commit } of await repository.revisions(PATH, "6400")) {
        await repository.verify(commit, PATH, (await repository.download(commit, PATH)) ?? new Uint8Array());
      }
    } catch (error) {
      throw error instanceof LookUpError ? new FormatError("look-up", { reason: error.message }) : error;
    }
  },
};
