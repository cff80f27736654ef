import { groupBy } from "@modmend/binary/internal";
import type { FixReport, Plan, PlayerQuestion, ReviewItem, ReviewOption } from "@modmend/plan";
import { few, groupKeyOf, inSentence, isOpen, listed } from "@modmend/plan/internal";

type Items = readonly [ReviewItem, ...ReviewItem[]];
type Review = Pick<FixReport, "review" | "decided" | "answered">;

/** A plan's review as a player reads it: one entry for each topic and mod, or set of mods, however many files. */
export function playerReview({ review, mods }: Pick<Plan, "review" | "mods">): Review {
  const names = new Map(mods.map(({ id, name }) => [id, name]));
  const result: Review = { review: [], decided: [], answered: [] };
  for (const group of groupBy(review, (item) => groupKeyOf(item) ?? item.key).values()) {
    for (const [index, items] of split(group).entries()) {
      const list = items.some(isOpen) ? "review" : items[0].answer === undefined ? "decided" : "answered";
      result[list].push(fold(items, names, index === 0 ? groupKeyOf(items[0]) : undefined));
    }
  }
  return result;
}

/** The items that one answer to their group is about. Those that the player has settled apart are not among them. */
export function answeredTogether(group: Items): Items {
  const unanswered = group.filter(({ answer }) => answer === undefined);
  const rank = (item: ReviewItem) => Number(isOpen(item)) * 100 + item.options.length;
  const [lead = group[0], ...others] = (unanswered.length > 0 ? unanswered : group).toSorted(
    (a, b) => rank(b) - rank(a),
  );
  const agrees = (item: ReviewItem) =>
    inForce(item) === inForce(lead) || !item.options.some(({ id }) => id === inForce(lead).split(":")[0]);
  return [lead, ...others.filter(agrees)];
}

function split(group: Items): Items[] {
  const together = answeredTogether(group);
  return [together, ...group.filter((item) => !together.includes(item)).map((item): Items => [item])];
}

function fold(items: Items, names: ReadonlyMap<string, string>, group: string | undefined): PlayerQuestion {
  const [{ memo: _, decided: __, player, ...lead }] = items;
  const options = lead.options.map((option) => foldOption(option, items));
  if (!player) return { ...lead, options };
  const mods = listed(lead.mods.map((id) => inSentence(names.get(id) ?? id)));
  // What is only decided would water down a question, and say a decision twice.
  const told = items.some(isOpen) ? items.filter(isOpen) : items.filter(({ kind }) => kind === lead.kind);
  const sentences = [...groupBy(told, (item) => item.player?.message ?? "")].map(([template, same]) => {
    const about = few([...new Set(same.flatMap((item) => item.player?.about ?? []))]);
    return template.replace(/\{(mods|about)\}/g, (_, name) => (name === "mods" ? mods : about));
  });
  return {
    ...lead,
    ...(group && { group }),
    ...(group && items.length > 1 && { key: group, parts: items.map(({ key, resource }) => ({ key, resource })) }),
    message: sentences.toReversed().join(" "),
    options,
    details: foldDetails(items),
  };
}

function foldOption({ recommended: _, ...option }: ReviewOption, items: Items): ReviewOption {
  const [{ player, default: recommended }] = items;
  const offers = items.flatMap(({ options }) => options.filter(({ id }) => id === option.id));
  const values = items.flatMap((item) => {
    const value = item.player?.values?.[option.id];
    return value ? `${item.player?.about[0]} is ${value}` : [];
  });
  const label = player?.labels[option.id] ?? option.label;
  return {
    ...option,
    label: values.length > 0 ? `${label}: ${few([...new Set(values)])}` : label,
    ...(option.keeps !== undefined && { keeps: offers.reduce((sum, { keeps = 0 }) => sum + keeps, 0) }),
    ...(option.names && { names: [...new Set(offers.flatMap(({ names = [] }) => names))] }),
    ...(option.id === recommended && { recommended: true }),
  };
}

function foldDetails(items: Items): PlayerQuestion["details"] {
  const files = items.map(({ message }) => ({ label: "In the files", count: 1, items: [message] }));
  const groups = groupBy([...files, ...items.flatMap(({ details = [] }) => details)], ({ label }) => label);
  return [...groups].map(([label, same]) => ({
    label,
    count: same.reduce((sum, { count }) => sum + count, 0),
    items: same.flatMap((it) => it.items),
  }));
}

/** The option that a plan follows. */
export function inForce(item: ReviewItem): string {
  return item.answer ?? item.default;
}
