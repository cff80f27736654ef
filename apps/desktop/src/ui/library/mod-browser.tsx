import type { ModReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { SearchX, Wrench } from "lucide-react";
import { useMemo, useState } from "react";
import { Button } from "../parts/button.js";
import { SearchField } from "../parts/search-field.js";
import { Segments } from "../parts/segments.js";
import { Empty } from "../parts/states.js";
import { useSession } from "../state/session.js";
import { FILTERS, type FilterId, search } from "./filters.js";
import { ModList } from "./mod-list.js";
import { KINDS, subjectsOf } from "./mod-look.js";

const EVERYTHING = { query: "", hero: "", kind: "", filter: "all" as FilterId };

/** The list with its search and filters. */
export function ModBrowser({ mods, only }: { mods: readonly ModReport[]; only: string[] | undefined }) {
  const { actions, work, looks, show } = useSession();
  const [view, setView] = useState(EVERYTHING);
  const { query, hero, kind, filter } = view;
  const change = (part: Partial<typeof view>) => setView({ ...view, ...part });
  const groups = useMemo(() => {
    const fitting = mods.filter(({ id }) => {
      const look = looks.get(id);
      return (!hero || look?.heroes.includes(hero)) && (!kind || look?.kinds.some((it) => it === kind));
    });
    const found = search(fitting, query, ({ id, name, files }) =>
      [name, ...files, ...subjectsOf(looks.get(id))].join(" "),
    );
    return FILTERS.map(({ id, label, keeps }) => ({ id, label, mods: found.filter((mod) => keeps(mod)) }));
  }, [mods, looks, query, hero, kind]);
  const reset = () => {
    setView(EVERYTHING);
    show({ name: "library" });
  };
  const showAll = <Button onClick={reset}>Show all mods</Button>;
  if (only?.length) {
    const some = mods.filter(({ id }) => only.includes(id));
    return (
      <>
        <div className="section-head">
          <b className="grow">{`Showing ${some.length} of ${counted(mods.length, "mod")}`}</b>
          {showAll}
        </div>
        <ModList mods={some} />
      </>
    );
  }
  const shown = groups.find(({ id }) => id === filter)?.mods ?? [];
  const all = [...looks.values()];
  const heroes = [...new Set(all.flatMap((look) => look.heroes))].sort().map((name) => [name, name] as const);
  const kinds = Object.entries(KINDS).flatMap(([id, { label }]) =>
    all.some((look) => look.kinds.some((it) => it === id)) ? [[id, label] as const] : [],
  );
  return (
    <>
      <div className="toolbar">
        <SearchField label="Search mods" value={query} onChange={(query) => change({ query })} />
        <Picker label="Hero" any="All heroes" options={heroes} value={hero} onChange={(hero) => change({ hero })} />
        <Picker label="Kind" any="All kinds" options={kinds} value={kind} onChange={(kind) => change({ kind })} />
        {/* Unlike the banner it takes mods that keep a crash risk, so it is only beside the rows that show that. */}
        {filter === "fixable" && query + hero + kind === "" && shown.some(({ enabled }) => enabled) && (
          <Button icon={Wrench} off={work.activity !== undefined} onClick={actions.fixAll}>
            Fix all
          </Button>
        )}
        <Segments
          label="Show"
          options={groups.map((group) => ({ ...group, count: group.mods.length }))}
          value={filter}
          onChange={(filter) => change({ filter })}
        />
      </div>
      {shown.length > 0 ? <ModList mods={shown} /> : <Empty icon={SearchX} title="No mod matches" action={showAll} />}
    </>
  );
}

interface PickerProps {
  label: string;
  any: string;
  options: readonly (readonly [value: string, label: string])[];
  value: string;
  onChange(value: string): void;
}

function Picker({ label, any, options, value, onChange }: PickerProps) {
  return (
    <select className="picker" aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {[["", any], ...options].map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}
