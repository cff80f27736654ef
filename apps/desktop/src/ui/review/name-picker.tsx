import { capitalised, formatNumber } from "@modmend/plan/internal";
import { useState } from "react";
import { search } from "../library/filters.js";
import { Few } from "../parts/few.js";
import { SearchField } from "../parts/search-field.js";

interface Props {
  names: readonly string[];
  labels: Readonly<Record<string, string>>;
  picked: readonly string[];
  onPick(names: string[]): void;
}

/** A searchable list of the rows that a mod changes. Those that the game has a name for come first. */
export function NamePicker({ names, labels, picked, onPick }: Props) {
  const [query, setQuery] = useState("");
  const isNamed = (name: string) => Object.hasOwn(labels, name);
  const labelOf = (name: string) => (isNamed(name) && labels[name]) || capitalised(name.replaceAll("_", " "));
  const rows = [...new Set([...names, ...picked])]
    // An answer lists its names with commas between them.
    .filter((name) => !name.includes(","))
    .map((name) => ({ name, label: labelOf(name) }))
    .sort((a, b) => Number(isNamed(b.name)) - Number(isNamed(a.name)) || a.label.localeCompare(b.label));
  const found = search(rows, query, ({ name, label }) => `${label} ${name}`);
  return (
    <div className="names">
      <div className="section-head">
        <SearchField label="Search the list" value={query} onChange={setQuery} />
        <span className="figure" role="status">
          {picked.length === 0 ? "Pick at least one" : `${formatNumber(picked.length)} picked`}
        </span>
      </div>
      <div className="name-list">
        {found.length === 0 && <p className="muted">This mod changes nothing of that name.</p>}
        <Few items={found} first={60}>
          {(shown) =>
            shown.map(({ name, label }) => (
              <label key={name} className="check" title={name}>
                <input
                  type="checkbox"
                  checked={picked.includes(name)}
                  onChange={({ target }) =>
                    onPick(target.checked ? [...picked, name] : picked.filter((it) => it !== name))
                  }
                />
                <span className="clip">{label}</span>
              </label>
            ))
          }
        </Few>
      </div>
    </div>
  );
}
