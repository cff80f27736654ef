import type { ModReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { PackageOpen, Plus, Search, SearchX, Wrench } from "lucide-react";
import { useMemo, useState } from "react";
import { Button } from "../parts/button.js";
import { ChooseFiles } from "../parts/drop.js";
import { PageHead } from "../parts/layout.js";
import { Segments } from "../parts/segments.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { useSession } from "../state/session.js";
import { Banners } from "./banners.js";
import { FILTERS, type FilterId, search } from "./filters.js";
import { ModList } from "./mod-list.js";

export function LibraryScreen() {
  const { library, actions, show } = useSession();
  const { data, error, progress, retry } = library;
  const mods = data?.check.mods ?? [];
  const lead =
    data &&
    `${counted(mods.length, "mod")}, checked against Deadlock build ${data.check.build ?? "unknown"}. The higher in the list, the earlier it loads.`;
  return (
    <div className="page filling">
      <PageHead title="Library" lead={mods.length > 0 && !error ? lead : "Your mods, and how they fit today's game."}>
        <ChooseFiles icon={Plus} label="Add a mod" onFiles={actions.askToAdd} />
      </PageHead>
      {error && (
        <Failure
          title="Your mods could not be checked"
          error={error}
          retry={retry}
          more={<Button onClick={() => show({ name: "settings" })}>Choose the game folder</Button>}
        />
      )}
      {!error && !data && <Loading label="Checking your mods" progress={progress} />}
      {!error && data && <Banners library={data} />}
      {!error && mods.length > 0 && <Browser mods={mods} />}
      {!error && data && mods.length === 0 && (
        <div className="drop-zone">
          <Empty
            icon={PackageOpen}
            title="No mods yet"
            action={<ChooseFiles kind="primary" label="Choose a download" onFiles={actions.askToAdd} />}
          >
            Drop a download here: a VPK, zip, 7z or rar. Mods that another manager installs appear by themselves.
          </Empty>
        </div>
      )}
    </div>
  );
}

function Browser({ mods }: { mods: readonly ModReport[] }) {
  const { actions, work } = useSession();
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<FilterId>("all");
  const groups = useMemo(() => {
    const found = search(mods, query);
    return FILTERS.map(({ id, label, keeps }) => ({ id, label, mods: found.filter((mod) => keeps(mod)) }));
  }, [mods, query]);
  const shown = groups.find(({ id }) => id === filter)?.mods ?? [];
  const reset = () => {
    setQuery("");
    setFilter("all");
  };
  return (
    <>
      <div className="toolbar">
        <label className="search">
          <Search />
          <input
            type="search"
            aria-label="Search mods"
            placeholder="Search mods"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
        </label>
        {/* Unlike the banner it takes mods that keep a crash risk, so it is only beside the rows that show that. */}
        {filter === "fixable" && query === "" && shown.length > 0 && (
          <Button icon={Wrench} off={work.activity !== undefined} onClick={actions.fixAll}>
            Fix all
          </Button>
        )}
        <Segments
          label="Show"
          options={groups.map((group) => ({ ...group, count: group.mods.length }))}
          value={filter}
          onChange={setFilter}
        />
      </div>
      {shown.length > 0 ? (
        <ModList mods={shown} />
      ) : (
        <Empty icon={SearchX} title="No mod matches" action={<Button onClick={reset}>Show all mods</Button>} />
      )}
    </>
  );
}
