// A game path, or a key path such as hero_knight.m_HeroID.
const NAME = /([\w+$-]+(?:[./][\w+$[\]-]+)+)/;

/** A sentence from a rule, with the paths in it set as code so that the words stand out. */
export function Prose({ children }: { children: string }) {
  return [...children.split(NAME).entries()].map(([index, piece]) =>
    index % 2 === 1 && /[_/]/.test(piece) ? (
      <code key={index} className="inline">
        {piece}
      </code>
    ) : (
      piece
    ),
  );
}
