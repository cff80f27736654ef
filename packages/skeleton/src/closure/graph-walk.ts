import { type Context, known, type Refusal, refuse } from "@modmend/rule";
import { hasVerifiedSkeleton, isClip, isGraph, readLinks } from "./links.js";

/** The most graphs and clips that one walk visits. */
const MAX_CLOSURE_RESOURCES = 4096;

/** Sees every path before it is read. */
type PathCheck = (path: string) => Refusal | undefined;

/** A depth-first walk through graphs, which visits each resource once and stops at the first fault. */
export class GraphWalk {
  readonly #context: Context;
  readonly #check: PathCheck;
  readonly #ancestors = new Set<string>();
  /** The graphs and clips that were reached and exist. */
  readonly visited = new Set<string>();

  constructor(context: Context, check: PathCheck) {
    this.#context = context;
    this.#check = check;
  }

  /** Visits a resource and all that it uses. `from` says what named it. */
  async visit(path: string, from: string): Promise<Refusal | undefined> {
    if (this.#ancestors.has(path)) {
      const chain = [...this.#ancestors];
      return refuse("graph-cycle", { cycle: [...chain.slice(chain.indexOf(path)), path].join(" > ") });
    }
    if (this.visited.has(path)) return undefined;
    this.visited.add(path);
    if (this.visited.size > MAX_CLOSURE_RESOURCES) {
      return refuse("closure-limit", { path, found: this.visited.size, limit: MAX_CLOSURE_RESOURCES });
    }
    if (!isGraph(path) && !isClip(path)) return refuse("animation-format", { path, from });
    if (!this.#exists(path)) return refuse(isGraph(path) ? "graph-missing" : "clip-missing", { path, from });
    return this.#check(path) ?? (isGraph(path) ? this.#open(path, from) : undefined);
  }

  async #open(path: string, from: string): Promise<Refusal | undefined> {
    const links = await this.#context.shared(readLinks, path);
    if (!links) return refuse("graph-missing", { path, from });
    const bound = hasVerifiedSkeleton(this.#context, links);
    // An event graph names no other resources, so only its skeleton shows what it animates.
    if (!bound && links.resources.length === 0) {
      return refuse("skeleton-unverified", { path, found: links.skeleton || undefined });
    }
    this.#ancestors.add(path);
    for (const child of links.resources) {
      // The game's graphs name optional clips that it does not ship.
      if (bound && isClip(child) && !this.#exists(child)) continue;
      const refusal = await this.visit(child, path);
      if (refusal) return refusal;
    }
    this.#ancestors.delete(path);
    return undefined;
  }

  #exists(path: string): boolean {
    return known(this.#context.exists(path)) === true;
  }
}
