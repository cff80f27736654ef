import type { ModelBinding } from "@modmend/history/internal";
import { compiledPath } from "@modmend/resource";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { type HeroModel, PRIMARY_MODEL, proven } from "@modmend/rule/internal";

/** Beside each primary binding, history holds one of these, for the state that the hero was in at the time. */
const [RELEASED_MODEL, UNRELEASED_MODEL] = [`${PRIMARY_MODEL}:released`, `${PRIMARY_MODEL}:unreleased`];

/** Two rows have moved between the same two paths together. More than that share a placeholder. */
const MAX_HEROES_MOVED_TOGETHER = 2;

/** What is known of which hero has used which model. */
export interface BindingRecord {
  /** Every binding ever observed. */
  readonly observed: readonly ModelBinding[];
  /** From `readHeroModels`, on the game's own table. */
  readonly game: readonly HeroModel[];
  /** The same for the table that will be loaded, if a mod or a repair supplies one. */
  readonly effective?: readonly HeroModel[] | undefined;
}

export function formerUsers(path: string, observed: readonly ModelBinding[], wanted = PRIMARY_MODEL): Set<string> {
  const users = observed.filter(({ field, model }) => field === wanted && compiledPath(model) === path);
  return new Set(users.map(({ hero }) => hero));
}

/**
 * The heroes whose own model a path was: those that were released while they used it. Unfinished heroes borrow the
 * models of others. Where history does not say, today's released heroes stand in; with none, every former user counts.
 */
function ownersOf(path: string, { observed, game }: BindingRecord) {
  const users = formerUsers(path, observed);
  const recorded = formerUsers(path, observed, RELEASED_MODEL);
  const statesAreKnown = recorded.size > 0 || formerUsers(path, observed, UNRELEASED_MODEL).size > 0;
  const owners = statesAreKnown ? recorded : new Set(namesOf(game.filter((it) => it.released && users.has(it.hero))));
  return { recorded, movers: owners.size > 0 ? owners : users, users };
}

const namesOf = (rows: readonly HeroModel[]) => rows.map(({ hero }) => hero);

/** A model is a released hero's own even while unfinished heroes borrow it. */
function objectToSharing(target: string, movers: ReadonlySet<string>, game: readonly HeroModel[]): Refusal | undefined {
  const sharers = game.filter(({ model }) => model === target);
  const [owner, ...coOwners] = sharers.filter(({ released }) => released);
  const ownedByMover = owner !== undefined && coOwners.length === 0 && movers.has(owner.hero);
  const movedTogether = sharers.length <= MAX_HEROES_MOVED_TOGETHER && sharers.every(({ hero }) => movers.has(hero));
  return ownedByMover || movedTogether ? undefined : refuse("target-shared", { target, heroes: namesOf(sharers) });
}

/**
 * Finds where the game now loads the hero whose model was once at `path`, from observed bindings alone. `undefined`
 * means that there is nothing to move: no hero of today has had that model, or one that does not just borrow it still has.
 */
export function findDestination(
  path: string,
  { observed, game, effective = game }: BindingRecord,
): Proof<{ target: string }> | undefined {
  const { recorded, movers, users } = ownersOf(path, { observed, game });
  const onlyBorrows = ({ hero, released }: HeroModel) =>
    !released && recorded.size > 0 && !recorded.has(hero) && users.has(hero);
  if ([...game, ...effective].some((row) => row.model === path && !onlyBorrows(row))) return undefined;
  const rows = game.filter(({ hero }) => movers.has(hero));
  const [target, ...others] = new Set(rows.map(({ model }) => model));
  if (target === undefined) return undefined;
  if (others.length > 0) return refuse("target-ambiguous", { heroes: namesOf(rows), targets: [target, ...others] });
  const shared = objectToSharing(target, users, game);
  if (shared) return shared;
  const redirected = effective.find(({ hero, model }) => model !== target && namesOf(rows).includes(hero));
  return redirected
    ? refuse("hero-redirected", { hero: redirected.hero, found: redirected.model, expected: target })
    : proven({ target });
}
