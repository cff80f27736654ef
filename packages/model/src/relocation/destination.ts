import type { ModelBinding } from "@modmend/history/internal";
import { compiledPath } from "@modmend/resource";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { type HeroModel, PRIMARY_MODEL } from "../host/heroes.js";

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

export function formerUsers(path: string, observed: readonly ModelBinding[]): Set<string> {
  const users = observed.filter(({ field, model }) => field === PRIMARY_MODEL && compiledPath(model) === path);
  return new Set(users.map(({ hero }) => hero));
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
 * means that there is nothing to move: no hero of today has had that model, or one still has.
 */
export function findDestination(
  path: string,
  { observed, game, effective = game }: BindingRecord,
): Proof<{ target: string }> | undefined {
  if ([...game, ...effective].some(({ model }) => model === path)) return undefined;
  const movers = formerUsers(path, observed);
  const rows = game.filter(({ hero }) => movers.has(hero));
  const [target, ...others] = new Set(rows.map(({ model }) => model));
  if (target === undefined) return undefined;
  if (others.length > 0) return refuse("target-ambiguous", { heroes: namesOf(rows), targets: [target, ...others] });
  const shared = objectToSharing(target, movers, game);
  if (shared) return shared;
  const redirected = effective.find(({ hero, model }) => model !== target && namesOf(rows).includes(hero));
  return redirected
    ? refuse("hero-redirected", { hero: redirected.hero, found: redirected.model, expected: target })
    : proven({ target });
}
