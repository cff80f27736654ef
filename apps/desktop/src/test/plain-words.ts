import { authorRules, playerRules } from "@modmend/toolkit";

const COMMANDS =
  "check|fix|original|review|status|uninstall|launch|setup|explain|mods|validate|diff|export|rig|history|bisect|report|settings|shortcuts|build|rebase";

/** What no player should have to read. */
export const NOT_FOR_PLAYERS = new RegExp(
  Object.values({
    command: String.raw`modmend (?:${COMMANDS})\b|\b[Rr]un ["\x60]?(?:${COMMANDS})\b|%command%|\bterminal\b`,
    option: String.raw`(?:^|[\s"(])--?[a-z]{3,}|\bpick:|MODMEND_`,
    code: String.raw`(?:^|\s)\[[a-z][a-z/: -]+\]|\bat 0x|\bE(?!RROR)[A-Z]{4,}:`,
    rule: [...new Set([...playerRules, ...authorRules].map(({ id }) => String.raw`\b${id}(?![\w/]|\.\w)`))].join("|"),
    slip: String.raw`\bundefined\b|\[object |\bNaN\b`,
  }).join("|"),
);

/**
 * Runs in the page, and complains of each such text that it ever holds, however briefly. Only what a player copies for
 * Steam or for an author is passed over, and a mod's own values and their places.
 */
export function watchWords(source) {
  const pattern = new RegExp(source);
  const look = (node) => {
    if (
      (node instanceof Element ? node : node.parentElement)?.closest(
        "[data-verbatim], .values, .outcome, code.path, script, style",
      )
    )
      return;
    const labels = node instanceof Element ? ["title", "aria-label", "placeholder"] : [];
    for (const text of [node.nodeValue, ...labels.map((name) => node.getAttribute(name))])
      if (pattern.test(text ?? "")) console.error(`Not for players: ${text}`);
    node.childNodes.forEach(look);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(look);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}
