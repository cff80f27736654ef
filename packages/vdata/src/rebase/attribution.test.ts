import { encodeUtf8 } from "@modmend/binary";
import { compileKv3 } from "@modmend/fixtures";
import { tableToJson } from "@modmend/fixtures/tables";
import { createSeries, emptyHistory } from "@modmend/history";
import { createKv3 } from "@modmend/kv3";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { tableHistory, tableRebase } from "../index.js";

const ABILITIES = "scripts/abilities.vdata_c";
const HEROES = "scripts/heroes.vdata_c";
const ICON = "file://{images}/own.psd";
const ICON_FILE = { "panorama/images/own_psd.vtex_c": Uint8Array.of(1) };
const compile = (rows) => compileKv3(createKv3(rows));
const ROW = { _class: "ability", m_flCooldown: 10, m_strAbilityImage: "stock", m_bShowBadge: false, m_strValue: "x" };

/** Forty abilities. `change` gives a row's own fields. */
const table = (change = () => ({}), more = {}) => ({
  ...Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`a${at}`, { ...ROW, ...change(at) }])),
  ...more,
});
const cooldowns = (count) => (at) => (at < count ? { m_flCooldown: 20 + at } : {});
const withIcon = (change) => (at) => ({ ...change(at), ...(at === 39 && { m_strAbilityImage: ICON }) });
const TODAY = table();

/** Today is build 6400. The mods are from a build that history lacks, between it and those in `past`. */
async function repair(mods, { past = [], game = {}, ...rest } = {}) {
  const versions = past.map((rows, at) => ({
    build: String(6000 + at),
    ...tableHistory.snapshot(compile(rows), ABILITIES),
  }));
  const files = mods.map(({ abilities, ...others }) => ({ [ABILITIES]: compile(abilities), ...others }));
  const result = await runRule(tableRebase, {
    game: { [ABILITIES]: compile(TODAY), ...game },
    build: "6400",
    history: {
      ...emptyHistory,
      series: async (path) => (path === ABILITIES && past.length > 0 ? createSeries(versions) : undefined),
    },
    mods: files.map((it, at) => ({ id: "abc"[at], files: it })),
    ...rest,
  });
  const loaded = tableToJson(result.files.get(ABILITIES) ?? files[0][ABILITIES]);
  return { loaded, asked: result.review.filter(({ decided }) => !decided), review: result.review };
}

describe("a looks-only mod on an unseen build, with ten stale cooldowns and one icon", () => {
  const abilities = table(withIcon(cooldowns(10)));
  const mod = { abilities, ...ICON_FILE };

  test("ends with today's cooldowns and its icon, unasked, and lists what was set aside", async () => {
    const { loaded, asked, review } = await repair([mod]);
    expect([loaded, asked]).toEqual([table(withIcon(() => ({}))), []]);
    expect(review[0].details.find(({ label }) => label.includes("set aside")).items).toHaveLength(10);
  });

  test("gets them back with one answer, and keeps them for its author", async () => {
    expect((await repair([mod], { answers: { "tables:a": "keep" } })).loaded).toEqual(abilities);
    expect((await repair([mod], { audience: "author" })).loaded).toEqual(abilities);
  });

  test("is a question, with the same default, when it does not supply the icon", async () => {
    const { loaded, asked } = await repair([{ abilities }]);
    expect(loaded).toEqual(table(withIcon(() => ({}))));
    expect(asked).toMatchObject([{ player: { message: expect.stringContaining("change how heroes play?") } }]);
  });
});

describe("the author's", () => {
  test.each([
    ["a few values beside an icon", { abilities: table(withIcon(cooldowns(3))), ...ICON_FILE }],
    ["the values of a mod that holds nothing else", { abilities: table(cooldowns(30)) }],
  ])("are %s", async (_, mod) => {
    expect(await repair([mod])).toMatchObject({ loaded: mod.abilities, asked: [] });
  });

  test.each([
    ["file", ICON, ICON_FILE],
    ["event", "Own.Cast", { "soundevents/own.vsndevts_c": compile({ "Own.Cast": { volume: 1 } }) }],
    ["token", "#own", { "resource/localization/a/a_english.txt": encodeUtf8('"lang" { "Tokens" { "own" "Own" } }') }],
  ])("is a gameplay field that names a %s of the mod's", async (_, name, files) => {
    const naming = (change) => table((at) => ({ ...change(at), ...(at === 39 && { m_strValue: name }) }));
    const abilities = naming(cooldowns(20));
    expect((await repair([{ abilities, ...files }])).loaded).toEqual(naming(() => ({})));
    expect((await repair([{ abilities, "models/other.vmdl_c": Uint8Array.of(1) }])).loaded).toEqual(TODAY);
  });

  test("is one field of looks set alike in many rows, even in two mods, and not such a field of gameplay", async () => {
    const badges = () => ({ m_bShowBadge: true });
    const mod = (own) => ({ abilities: table(() => ({ ...badges(), m_flCooldown: 5 }), { [own]: ROW }) });
    expect((await repair([mod("x"), mod("y")])).loaded).toEqual(table(badges, { x: ROW, y: ROW }));
  });
});

describe("the game's", () => {
  const oldArt = (at) => (at < 4 ? { m_strAbilityImage: `old${at}` } : {});
  const stale = (at) => ({ ...cooldowns(20)(at), ...oldArt(at) });
  const mod = { abilities: table(withIcon(stale)), ...ICON_FILE };
  const iconOnly = table(withIcon(() => ({})));

  test("are not looks that nothing explains", async () => {
    expect((await repair([mod])).loaded).toEqual(table(withIcon(oldArt)));
  });

  test("are looks that a distant version shipped, unless one row alone has them", async () => {
    const distant = table((at) => ({ ...oldArt(at), m_flCooldown: 1, m_strValue: "y" }));
    const lone = {
      abilities: table(withIcon((at) => ({ ...cooldowns(20)(at), ...(at === 0 && oldArt(0)) }))),
      ...ICON_FILE,
    };
    const past = [distant, table(cooldowns(9)), table(cooldowns(10))];
    expect((await repair([lone], { past })).loaded.a0.m_strAbilityImage).toBe("old0");
    expect((await repair([mod], { past })).loaded).toEqual(iconOnly);
  });

  test("is a list of looks that holds only what known versions of it held, and not one with a name of its own", async () => {
    const showing = (names, change = () => ({})) => table((at) => ({ ...change(at), m_vecDisplayStats: names }));
    const today = showing(["health", "regen", "resist"]);
    const scene = { past: [showing(["health", "shield"]), today], game: { [ABILITIES]: compile(today) } };
    const loaded = async (names) =>
      (await repair([{ abilities: showing(names, cooldowns(20)), ...ICON_FILE }], scene)).loaded;
    expect(await loaded(["health", "shield", "resist"])).toEqual(today);
    expect((await loaded(["health", "regen", "resist", "own"])).a0.m_vecDisplayStats).toContain("own");
  });

  test("are looks that an unrelated mod has too, and not those that a variant of it has", async () => {
    const other = { abilities: table(stale, { own: ROW }) };
    expect((await repair([mod, other])).loaded).toEqual({ ...iconOnly, own: ROW });
    const variant = { ...other, ...ICON_FILE };
    expect((await repair([mod, variant])).loaded).toEqual(table(withIcon(oldArt), { own: ROW }));
  });

  test("are fields and files that today's game has dropped, and never a new row", async () => {
    const dropped = (at) => ({
      ...cooldowns(20)(at),
      ...(at < 2 && { m_OldParticle: at, m_strAbilityImage: `gone${at}.vtex` }),
    });
    const relic = { ...ROW, _class: "unused" };
    const abilities = table(withIcon(dropped), { relic });
    const game = { "stock.vtex_c": Uint8Array.of(1) };
    expect((await repair([{ abilities, ...ICON_FILE }], { game })).loaded).toEqual({ ...iconOnly, relic });
  });
});

describe("a mod with a new hero, beneath another mod's abilities", () => {
  const leap = { ...ROW, _class: "unusual", m_AbilityToTrigger: "land" };
  const heroMod = {
    abilities: table(withIcon(cooldowns(20)), { leap, land: ROW, spare: ROW }),
    [HEROES]: compile({ hero_old: { m_n: 1 }, hero_new: { m_mapBoundAbilities: { ESlot_Signature_1: "leap" } } }),
  };
  const game = { [HEROES]: compile({ hero_old: { m_n: 1 } }) };

  test.each([
    [
      undefined,
      table(
        withIcon(() => ({})),
        { leap, land: ROW, spare: ROW },
      ),
    ],
    ["added", { ...TODAY, leap, land: ROW, spare: ROW }],
    ["ignore", { ...TODAY, leap, land: ROW }],
  ])("keeps that hero's abilities with the answer %s", async (option, expected) => {
    const answers = option ? { [`baseline:${ABILITIES}:b`]: option } : {};
    expect(await repair([{ abilities: TODAY }, heroMod], { game, answers })).toMatchObject({ asked: [] });
    expect((await repair([{ abilities: TODAY }, heroMod], { game, answers })).loaded).toEqual(expected);
  });
});

test("a list that the game has added to is the game's by default, and the mod's for its author or when asked for", async () => {
  const step = (name, value = 1) => ({ m_strName: name, m_nValue: value });
  const withSteps = (steps, change = () => ({})) => table((at) => ({ ...change(at), ...(at === 0 && { steps }) }));
  const own = [step("own"), step("other")];
  const today = [step("a", 2), step("b", 3), step("c", 4)];
  const mod = { abilities: withSteps(own, cooldowns(20)), ...ICON_FILE };
  const game = { [ABILITIES]: compile(withSteps(today)) };
  const steps = async (how) => (await repair([mod], { game, ...how })).loaded.a0.steps;
  expect(await steps({})).toEqual(today);
  expect(await steps({ audience: "author" })).toEqual(expect.arrayContaining(own));
  expect(await steps({ answers: { "tables:a": "keep" } })).toEqual(expect.arrayContaining(own));
});
