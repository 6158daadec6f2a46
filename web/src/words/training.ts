// What the trainer's lines are given to put into words.
import type { Action } from "../protocol/types";

export type Section = "hard" | "soft" | "pairs";

/** A hand against an up card, as the chart names them: `T` is any ten, and a pair has its rank. */
export interface Cell {
  section: Section;
  row: string;
  up: string;
  /** Near a charlie, each number of cards has cells of its own. */
  cards?: number | null;
}

/** A stretch of the chart that has one move. */
export interface Maxim {
  move: Action;
  section: Section;
  /** Totals are a run, lowest first. Pairs may be any. */
  rows: string[];
  /** Whether the run of totals goes on to the chart's lowest, and to its highest. */
  open: [below: boolean, above: boolean];
  /** The up cards, in runs of neighbours. `every` if that is all of them. */
  ups: string[][] | "every";
  /** Said against a move that was made in the wrong place. With no `ups`, it is never right. */
  only?: boolean;
  /** The chart's first choice, which these hands do not have. */
  without?: Action;
  /** Moves that come before it in some of these places. */
  unless?: Action[];
  /** If it is only for hands of so many cards. */
  cards?: number | null;
  /** If it has exceptions for hands of more cards than this. */
  upTo?: number;
}

/** The one up card that a maxim leaves out, if it has all the rest. */
export function allBut(ups: string[]): string | undefined {
  const [missing, another] = [..."23456789TA"].filter((up) => !ups.includes(up));
  return another ? undefined : missing;
}

/** A departure from the chart at some true count. Insurance has no cell. */
export interface Departure {
  cell: Cell | null;
  action: Action;
  basic: Action;
  index: number;
  when: "at_least" | "below";
  /** A move that would come first, and that the play takes not to be on offer. */
  without?: Action;
}
