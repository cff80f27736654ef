import type { Finding, ModReport } from "@modmend/plan";
import { areasOf, counted, few } from "@modmend/plan/internal";
import { ArrowUpDown } from "lucide-react";
import { isMovable } from "../library/filters.js";
import { ModPicture } from "../library/mod-look.js";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { Section } from "../parts/layout.js";
import { Badge } from "../parts/status-badge.js";
import { useSession } from "../state/session.js";

const overlapsOf = ({ findings }: ModReport) => findings.filter(({ rule }) => rule === "archive/overlap");

/** Two mods can have one name, so the rival is the one that reports the same file the other way round. */
function rivalIn(mods: readonly ModReport[], { found, code, resources = [] }: Finding): ModReport | undefined {
  const mirrors = (other: Finding) => other.code !== code && other.resources?.includes(resources[0] ?? "");
  return mods.find((mod) => mod.name === found && overlapsOf(mod).some(mirrors));
}

/** The other mods that replace the same files, and who wins. */
export function Overlaps({ mod }: { mod: ModReport }) {
  const { library, looks, actions, work } = useSession();
  const contests = overlapsOf(mod).flatMap((finding) => {
    const rival = rivalIn(library.data?.check.mods ?? [], finding);
    return rival ? { rival, wins: finding.code === "wins", files: finding.resources ?? [] } : [];
  });
  if (contests.length === 0) return null;
  return (
    <Section title="Overlaps" hint="Where two mods replace the same thing, the game shows only one.">
      <Few items={contests} first={6}>
        {(shown) => (
          <ul className="card rows">
            {shown.map(({ rival, wins, files }) => {
              const [winner, loser] = wins ? [mod, rival] : [rival, mod];
              const fixed = [loser, winner].find((it) => !isMovable(it));
              return (
                <li key={`${rival.id} ${wins}`} className="setting">
                  <ModPicture look={looks.get(rival.id)} />
                  <div className="grow">
                    <b>{rival.name}</b>
                    <p className="muted">{`Both change ${few(areasOf(files.map((resource) => ({ resource }))))} (${counted(files.length, "file")}).`}</p>
                  </div>
                  <Badge tone={wins ? "neutral" : "warning"}>{wins ? "Loses here" : "Wins here"}</Badge>
                  {fixed ? (
                    <span className="figure">Change the order in {fixed.manager}</span>
                  ) : (
                    <Button
                      icon={ArrowUpDown}
                      off={work.activity !== undefined}
                      onClick={() => actions.putBefore(loser.id, winner.id)}
                    >
                      Swap the winner
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Few>
    </Section>
  );
}
