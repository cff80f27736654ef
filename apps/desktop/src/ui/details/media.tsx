import { formatNumber } from "@modmend/plan/internal";
import { ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { useState } from "react";
import type { ResultOf } from "../../api/results.js";
import { search } from "../library/filters.js";
import { Button } from "../parts/button.js";
import { SearchField } from "../parts/search-field.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { useTask } from "../state/use-task.js";
import { titleOfFile } from "../wording.js";
import { SoundButton } from "./sound-button.js";

type Pair = ResultOf<"previewFiles">["files"][number];

const PER_PAGE = { sounds: 8, textures: 6 };

interface Props {
  mod: string;
  kind: "sounds" | "textures";
  files: readonly string[];
  stamp: unknown;
}

/** A mod's sounds or textures, a page at a time, each beside the game's. */
export function Media({ mod, kind, files, stamp }: Props) {
  const [{ query, first }, setView] = useState({ query: "", first: 0 });
  const size = PER_PAGE[kind];
  const found = search(files, query, (file) => `${file} ${titleOfFile(file)}`);
  const page = found.slice(first, first + size);
  const { data, error, isFetching, progress, retry } = useTask("previewFiles", { mod, files: page }, { stamp });
  const turn = (by: number) => () => setView({ query, first: first + by });
  return (
    <>
      {files.length > size && (
        <div className="toolbar">
          <SearchField label={`Search ${kind}`} value={query} onChange={(query) => setView({ query, first: 0 })} />
          {found.length > size && (
            <div className="buttons">
              <span
                className="figure"
                role="status"
              >{`${first + 1}–${first + page.length} of ${formatNumber(found.length)}`}</span>
              <Button icon={ChevronLeft} aria-label="Previous page" off={first === 0} onClick={turn(-size)} />
              <Button
                icon={ChevronRight}
                aria-label="Next page"
                off={first + size >= found.length}
                onClick={turn(size)}
              />
            </div>
          )}
        </div>
      )}
      {error && <Failure title={`The ${kind} could not be read`} error={error} retry={retry} />}
      {!error && !data && <Loading label={`Reading the ${kind}`} progress={progress} />}
      {found.length === 0 && <Empty icon={SearchX} title="Nothing matches" />}
      {data && found.length > 0 && (
        <ul className={kind === "sounds" ? "card rows" : "textures"} aria-busy={isFetching}>
          {data.files.map((pair) =>
            kind === "sounds" ? <Sounds key={pair.file} {...pair} /> : <Textures key={pair.file} {...pair} />,
          )}
        </ul>
      )}
    </>
  );
}

const MISSING = { absent: "Not in the game", unreadable: "Cannot be read" };

function sidesOf({ mod, game }: Pair) {
  return [
    ["This mod", mod],
    ["The game", game],
  ] as const;
}

function Sounds(pair: Pair) {
  const title = titleOfFile(pair.file);
  return (
    <li className="sounds" aria-label={title}>
      <b className="clip" title={pair.file}>
        {title}
      </b>
      {sidesOf(pair).map(([side, sound]) =>
        sound.state === "shown" ? (
          <SoundButton key={side} side={side} url={sound.url} />
        ) : (
          <span key={side} className="figure">
            {MISSING[sound.state]}
          </span>
        ),
      )}
    </li>
  );
}

function Textures(pair: Pair) {
  const title = titleOfFile(pair.file);
  return (
    <li className="card">
      <b className="clip" title={pair.file}>
        {title}
      </b>
      {sidesOf(pair).map(([side, picture]) => (
        <figure key={side}>
          <div className="frame">
            {picture.state === "shown" ? (
              <img src={picture.url} alt={`${side}: ${title}`} />
            ) : (
              <span className="figure">{MISSING[picture.state]}</span>
            )}
          </div>
          <figcaption className="figure">
            {side}
            {picture.state === "shown" && ` · ${picture.width} × ${picture.height}`}
          </figcaption>
        </figure>
      ))}
    </li>
  );
}
