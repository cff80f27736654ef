import { madeUpHistory, serveGitHub } from "@modmend/fixtures/node";
import { expect, onTestFinished, test } from "vitest";
import { createSeries } from "../index.js";
import { parseSpan, printSpan } from "../span.js";
import { jsonHistory, print } from "../test/trees.js";
import { lookUpVersions, Repository } from "./index.js";

const SOURCE = "scripts/table.vdata";
/** Build 10 × n has the first n rows changed. */
const tableAt = (n) =>
  Object.fromEntries(Array.from({ length: 250 }, (_, row) => [`r${row}`, row < n ? "new" : "old"]));
const steps = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [10 * (at + 1), { [SOURCE]: JSON.stringify(tableAt(at + 1)) }]),
  );

async function serve(history) {
  const github = await serveGitHub(history);
  onTestFinished(github.close);
  const { MODMEND_GITHUB_API: api, MODMEND_GITHUB_RAW: raw, MODMEND_HISTORY_REPO: name } = github.env;
  /** `known` has trees by span, and its last is the installed one. The result is the spans that are known afterwards. */
  async function lookUp(mod, known, options = {}) {
    const versions = known.map(([span, tree]) => ({ ...parseSpan(span), fingerprint: print(tree) }));
    const copy = { resource: "table", source: SOURCE, fingerprint: print(mod), known: versions, ...jsonHistory };
    const found = [];
    const repository = new Repository({ api, raw, name, ...options });
    for await (const it of lookUpVersions(repository, [copy], known.at(-1)[0])) found.push(...it.versions);
    return createSeries([...versions, ...found]).versions.map(printSpan);
  }
  return { github, lookUp, count: (kind) => github.requests.filter((it) => it.kind === kind).length };
}

const edited = (n) => ({ ...tableAt(n), r249: "mine" });
const ENDS = [
  ["10-19", tableAt(1)],
  ["400", tableAt(40)],
];

test("finds the source among 240 versions on three pages, and keeps it with its true neighbours", async () => {
  const { lookUp, count } = await serve(madeUpHistory(steps(240)));
  expect(await lookUp(edited(77), [ENDS[0], ["2400", tableAt(240)]])).toEqual([
    "10-19",
    "760-769",
    "770-779",
    "780-789",
    "2400",
  ]);
  expect(count("download")).toBeLessThanOrEqual(10);
});

test("finds a source that is older than all that is known", async () => {
  const { lookUp } = await serve(madeUpHistory(steps(40)));
  expect(await lookUp(edited(5), [ENDS[1]])).toEqual(expect.arrayContaining(["40-49", "50-59", "60-69"]));
});

test("a listing alone proves that a file did not change, but only as far as the repository goes", async () => {
  const { lookUp, count } = await serve(madeUpHistory({ ...steps(2), 50: {} }));
  const known = (build) => [ENDS[0], ["20", tableAt(2)], [build, tableAt(2)]];
  expect(await lookUp(edited(2), known("50"))).toEqual(["10-19", "20-50"]);
  expect(await lookUp(edited(2), known("60"))).toEqual(["10-19", "20-50,60"]);
  expect(count("download")).toBe(0);
});

test("asks nothing for an exact copy, for one between true neighbours, or for the author's own file", async () => {
  const { lookUp, github } = await serve(madeUpHistory(steps(40)));
  await lookUp(tableAt(1), ENDS);
  await lookUp(edited(2), [ENDS[0], ["20-29", tableAt(2)], ["30", tableAt(3)], ENDS[1]]);
  await lookUp({ r1: "mine", own: "mine" }, ENDS);
  expect(github.requests).toEqual([]);
});

test("a commit that names no build is dated by its steam.inf, and a deletion leaves a gap", async () => {
  const history = madeUpHistory({ ...steps(4), 35: { [SOURCE]: null } });
  history.commits[2].subject = "cleanup";
  const { lookUp } = await serve(history);
  expect(await lookUp(edited(3), [ENDS[0], ["40", tableAt(4)]])).toEqual(["10-19", "20-29", "30-34", "40"]);
});

test("follows a repository that has moved within its host", async () => {
  const { lookUp, github } = await serve(madeUpHistory(steps(40)));
  github.intercept = ({ kind, url }, response) =>
    kind === "other" && response.writeHead(301, { location: url.href.replace("old/name", "sample/history") }).end();
  expect(await lookUp(edited(7), ENDS, { name: "old/name" })).toContain("70-79");
});

const ENDLESS = Buffer.alloc(2 ** 20);
test.each([
  ["listing", (it) => it.writeHead(500).end(), "answered with error 500"],
  ["listing", (it) => it.writeHead(404).end(), "has no repository sample/history"],
  ["listing", (it) => it.end("<html>Sign in to the hotel's network</html>"), "did not answer as GitHub does"],
  ["listing", (it) => it.end('[{"sha":"../../other"}]'), "did not answer as GitHub does"],
  ["listing", (it) => it.end("[]"), "does not hold the game's history"],
  ["listing", (it) => it.writeHead(302, { location: it.req.url }).end(), "one redirect after another"],
  ["listing", (it) => it.socket.destroy(), "could not be reached"],
  ["listing", () => true, "took too long"],
  ["download", (it) => it.writeHead(200).write("{") || true, "took too long"],
  ["download", (it) => it.writeHead(429).end(), "has reached its limit"],
  ["download", (it) => it.writeHead(404).end(), "does not have the files"],
  ["download", (it) => it.writeHead(200, { "content-length": 99 }).write("{", () => it.destroy()) || true, "cut short"],
  ["download", (it) => it.end("<html></html>"), "was not the file"],
  ["download", (it) => it.end(JSON.stringify(edited(7))), "was not the file"],
  ["download", (it) => it.end(Buffer.concat(Array(33).fill(ENDLESS))), "more than any game file"],
])("a %s that fails in way %# stops the look-up, which says why", async (failing, answer, reason) => {
  const { lookUp, github } = await serve(madeUpHistory(steps(40)));
  github.intercept = ({ kind }, response) => kind === failing && answer(response);
  await expect(
    lookUp(edited(7), ENDS, { stallMs: reason.includes("too long") ? 400 : undefined }),
  ).rejects.toMatchObject({
    name: "LookUpError",
    message: expect.stringContaining(reason),
  });
});

test("a redirect to another site is not followed", async () => {
  const [first, other] = [await serve(madeUpHistory(steps(40))), await serve(madeUpHistory(steps(40)))];
  first.github.intercept = (_, it) => it.writeHead(302, { location: other.github.env.MODMEND_GITHUB_API }).end();
  await expect(first.lookUp(edited(7), ENDS)).rejects.toThrow("a redirect to another site");
  expect(other.github.requests).toEqual([]);
});

test.each([
  [() => ({ "retry-after": 120 }), 120],
  [() => ({ "x-ratelimit-remaining": 0, "x-ratelimit-reset": Math.round(Date.now() / 1000) + 900 }), 900],
  [() => ({}), 60],
])("a rate limit says how long to wait (%#)", async (headers, seconds) => {
  const { lookUp, github } = await serve(madeUpHistory(steps(40)));
  github.intercept = (_, it) => it.writeHead(403, headers()).end();
  const { retryAt } = await lookUp(edited(7), ENDS).catch((error) => error);
  expect((retryAt - Date.now()) / 1000).toBeCloseTo(seconds, -1);
});
