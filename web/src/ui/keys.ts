import type { Action } from "../protocol/types";
import { shortcutsOn } from "../state/preferences.svelte";

export const MOVE_KEYS: Record<Action, string> = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
};

/** The shortcut that a key press is, in upper case, or "" if it is typing or the browser's. */
export function shortcut(event: KeyboardEvent): string {
  const typing = (event.target as Element).matches(
    "select, input:not([type=checkbox], [type=radio])",
  );
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  return typing || chord || event.repeat || !shortcutsOn.value ? "" : event.key.toUpperCase();
}
