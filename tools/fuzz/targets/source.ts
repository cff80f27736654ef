import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { compileFiles, toBytes } from "@modmend/fixtures";
import { authorRules } from "@modmend/toolkit";
import { compileFolder } from "../../../packages/source/src/compile-folder.js";
import { rewriteSource } from "../../../packages/source/src/rewrite.js";
import { targetOf } from "../../../packages/source/src/source-names.js";
import { mutateText } from "../mutate-bytes.js";
import type { Target } from "../target.js";

const kinds = authorRules.flatMap(({ kind }) => kind ?? []);

/** A source file, and a file of edits to it. */
const SAMPLES = {
  table: {
    path: "scripts/heroes.vdata",
    whole: `{ // heroes
      base = { m_nHealth = 1 m_vecTags = [ "a", "b" ] m_mapStats = { EArmor = 0.5 } }
      knight = { _base = "base" m_nHealth = 2 /* big */ m_strModel = resource_name:"models/a.vmdl" }
    }`,
    edits: `{ knight = { m_nHealth = 3 "-m_strModel" = null } base = { m_vecTags = { 0 = "c" } } "+owl" = { _base = "base" } }`,
  },
  layout: {
    path: "panorama/layout/hud.xml",
    whole: `<root><styles><include src="s2r://panorama/styles/hud.vcss_c" /></styles>
      <Panel><!-- top --><Panel id="A" class="a"><Label id="B" text="&amp;" /></Panel><Image id="C" /></Panel></root>`,
    edits: '<root><Panel id="A" class="b"><Label id="D" text="d" /></Panel><Label id="B" text="c" /></root>',
  },
  style: {
    path: "panorama/styles/hud.css",
    whole: `@define x: 1px; /* top */ .a, #B { width: x; background-image: url("s2r://a.vtex"); }
      @keyframes 'k' { 0% { opacity: 0; } 100% { opacity: 1; } } .c { color: #fff; }`,
    edits: "@define x: 2px; .c { color: #000; height: 2px; } .d { width: 1px; }",
  },
  text: {
    path: "resource/localization/a/a_english.txt",
    whole: '"lang"\n{\n"Language" "english"\n"Tokens"\n{\n"a" "1" // one\n"b" "say \\"2\\""\n"c" "3"\n}\n}\n',
    edits: '"lang"\n{\n"Tokens"\n{\n"b" "4"\n"d" "5"\n}\n}\n',
  },
};

export const sourceTargets: Target[] = Object.entries(SAMPLES).flatMap(([name, { path, whole, edits }]): Target[] => {
  const target = targetOf(path);
  const today = () => toBytes(compileFiles({ [path]: whole })[target] ?? "");
  const compile = async (files: Record<string, Uint8Array>) => {
    const folder = { files: memoryFiles(files), game: memoryFiles({ [target]: today() }) };
    const [fault] = (await compileFolder(folder, kinds, {})).faults;
    if (fault) throw fault;
    return folder;
  };
  return [
    {
      name: `${name}-edits`,
      isGenerated: true,
      seeds: () => [encodeUtf8(edits)],
      run: (seed, random) => compile({ [path.replace(/\.\w+$/, ".edits$&")]: mutateText(seed, random) }),
    },
    {
      // Whatever still compiles must be editable back into the first text's meaning.
      name: `${name}-rewrite`,
      isGenerated: true,
      seeds: () => [encodeUtf8(whole)],
      async run(seed, random) {
        const folder = await compile({ [path]: mutateText(seed, random) });
        const kind = kinds.find((it) => it.resourceOf(target) === target);
        if (!kind) throw new Error(`No rule merges ${target}`);
        await rewriteSource(path, { path: target, bytes: today() }, folder, kind);
      },
    },
  ];
});
