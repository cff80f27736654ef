import { FileCheck2, LibraryBig, LifeBuoy, ListChecks, Play, Settings2 } from "lucide-react";
import { Button } from "../parts/button.js";
import { Brand } from "../parts/layout.js";
import { TONE_ICONS } from "../parts/tone.js";
import type { Screen } from "../state/screen.js";
import { useSession } from "../state/session.js";
import { mountWords } from "./mount-words.js";
import { ProfilePicker } from "./profiles.js";

const PLACES = [
  { name: "library", label: "Library", icon: LibraryBig },
  { name: "review", label: "Review", icon: ListChecks },
  { name: "troubleshoot", label: "Troubleshoot", icon: LifeBuoy },
  { name: "validate", label: "Validate", icon: FileCheck2 },
  { name: "settings", label: "Settings", icon: Settings2 },
] as const;

export function Sidebar({ screen }: { screen: Screen }) {
  const { library, work, actions, show, demo } = useSession();
  const here = screen.name === "details" ? "library" : screen.name;
  const questions = library.data?.status.unanswered ?? 0;
  return (
    <header className="sidebar">
      <Brand />
      <nav aria-label="Screens">
        {PLACES.map(({ name, label, icon: Icon }) => (
          <button
            key={name}
            type="button"
            className="nav-item"
            aria-current={name === here ? "page" : undefined}
            onClick={() => name !== screen.name && show({ name })}
          >
            <Icon />
            <span className="grow">{label}</span>
            {name === "review" && questions > 0 && <span className="count">{questions}</span>}
          </button>
        ))}
      </nav>
      {demo && <p className="demo-note">A sample game. Nothing here touches yours.</p>}
      <ProfilePicker />
      <Mount />
      <Button
        kind="play"
        icon={Play}
        off={work.activity !== undefined || !(library.data || library.error)}
        onClick={actions.play}
      >
        Play
      </Button>
      <Button kind="quiet" off={work.activity !== undefined || !library.data} onClick={actions.playWithoutMods}>
        Play without mods
      </Button>
    </header>
  );
}

function Mount() {
  const { data, error } = useSession().library;
  const { tone, title, detail } = error
    ? ({ tone: "bad", title: "Repairs unknown", detail: "The check failed." } as const)
    : data
      ? mountWords(data)
      : ({ tone: "neutral", title: "Checking…", detail: "" } as const);
  const Icon = TONE_ICONS[tone];
  return (
    <div className={`mount tone-${tone}`} role="status" aria-label="Mount state">
      <Icon />
      <b>{title}</b>
      <p>{detail}</p>
    </div>
  );
}
