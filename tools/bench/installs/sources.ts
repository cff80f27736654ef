import { decodeText } from "@modmend/binary";
import { buildMp3 } from "@modmend/fixtures/assets";
import { historyBuild, soundsNamedIn } from "@modmend/fixtures/node";
import { STANDARD_BUILD } from "./game.js";

/** An author's folder of 100 files: edited copies of 20 of the game's layouts and 30 of its sheets, and 50 sounds. */
export function modSources(): Record<string, string | Uint8Array> {
  const { sources } = historyBuild(STANDARD_BUILD, { only: /^(panorama\/\w+\/(citadel_)?hud|soundevents\/hero\/)/ });
  const edited = (ending: string, count: number, edit: (text: string) => string) =>
    Object.entries(sources)
      .filter(([path]) => path.endsWith(ending))
      .slice(0, count)
      .map(([path, bytes]) => [path, edit(decodeText(bytes).text)]);
  const files = [
    ...edited(".xml", 20, (text) => text.replace(/<\/\w+>\s*<\/root>/, '<Label id="Mine" />$&')),
    ...edited(".css", 30, (text) => `${text}\n#Mine { width: 10px; }\n`),
    ...soundsNamedIn(sources).map((path) => [path.replace(/vsnd_c$/, "mp3"), buildMp3(80)]),
  ];
  return Object.fromEntries(files.slice(0, 100));
}
