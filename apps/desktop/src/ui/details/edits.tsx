import { groupBy } from "@modmend/binary/internal";
import type { Edit } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { Few } from "../parts/few.js";

/** Each thing that the author changed, beside today's value and the one in the repaired file. */
export function Edits({ edits }: { edits: readonly Edit[] }) {
  return (
    <Few items={[...groupBy(edits, ({ resource }) => resource)]} first={10}>
      {(files) =>
        files.map(([resource, group]) => (
          <div key={resource} className="card">
            <Few items={[...group.entries()]} first={50}>
              {(shown) => (
                <table className="values">
                  <caption>
                    <code>{resource}</code> <span className="figure">{counted(group.length, "change")}</span>
                  </caption>
                  <thead>
                    <tr>
                      <th scope="col">Place</th>
                      <th scope="col">The mod's value</th>
                      <th scope="col">Today's game</th>
                      <th scope="col">Result</th>
                    </tr>
                  </thead>
                  <tbody>
                    {shown.map(([index, { path, kind, modValue, gameValue, result }]) => (
                      <tr key={index}>
                        <th scope="row">
                          <Place path={path} />
                        </th>
                        <td>{modValue ?? <i>{kind}</i>}</td>
                        <td>{gameValue ?? <i>not there</i>}</td>
                        <td className="result">{result ?? <i>not there</i>}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              )}
            </Few>
          </div>
        ))
      }
    </Few>
  );
}

/** A key path that wraps at its dots and slashes. */
export function Place({ path }: { path: string }) {
  return (
    <code>
      {[...path.split(/(?<=[./])/).entries()].map(([index, step]) => (
        <span key={index}>
          {step}
          <wbr />
        </span>
      ))}
    </code>
  );
}
