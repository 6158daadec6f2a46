// Looks hands up in the server's chart, which says what moves are legal and what each is worth.
import { count } from "../../protocol/cards";
import type { Action, CellFigures, TrainingChart } from "../../protocol/types";
import type { Cell } from "../../words/training";
import { rankOf } from "./hands";

/** The least that a mistake is stored as, since 0 is a right answer. */
const HAIR = 0.0001;

/** A cell's hands of one size, which all have the same moves on offer. */
export interface Case {
  figures: CellFigures;
  size: number;
  options: Action[];
  answer: Action;
  frequency: number;
}

export function nameOf({ section, row, up, cards }: Cell): string {
  return `${section} ${row} ${up}${cards ? ` in ${cards}` : ""}`;
}

export function moveAmong({ best, fallback }: CellFigures, options: Action[]): Action | undefined {
  return [best, fallback].find((move): move is Action => !!move && options.includes(move));
}

export function costOf({ values }: CellFigures, answer: Action, move: Action): number {
  const gap = (values[answer] ?? 0) - (values[move] ?? 0);
  return move === answer ? 0 : Math.max(HAIR, Number(gap.toFixed(4)));
}

export class Chart {
  /** Each cell, and then those of hands near a charlie, which have a number of `cards`. */
  readonly cells: CellFigures[];
  readonly #named: Map<string, CellFigures>;

  constructor(readonly served: TrainingChart) {
    this.cells = [...served.cells, ...(served.by_cards_cells ?? [])];
    this.#named = new Map(this.cells.map((cell) => [nameOf(cell), cell]));
  }

  at(cell: Cell): CellFigures | undefined {
    return this.#named.get(nameOf(cell));
  }

  /** The figures for a hand, which is read as a `pair` only if it may be split. */
  figuresOf(cards: string[], up: string, pair: boolean): CellFigures | undefined {
    const { total, soft } = count(cards);
    const row = pair ? rankOf(cards[0] ?? "") : `${total}`;
    const cell: Cell = { section: pair ? "pairs" : soft ? "soft" : "hard", row, up: rankOf(up) };
    return this.at({ ...cell, cards: cards.length }) ?? this.at(cell);
  }

  /** Whether a hand of this cell's number of `cards` is played otherwise than its total. */
  isException({ section, row, up, cards }: Cell): boolean {
    const { by_cards: rows = [], up_cards: ups } = this.served;
    const found = rows.find(
      (one) => one.section === section && one.row === row && one.cards === cards,
    );
    return !!found?.codes[ups.indexOf(up)];
  }

  /** The cell that a hand is learned under: its total's, unless it is an exception. */
  homeOf(figures: CellFigures): CellFigures {
    return this.isException(figures) ? figures : (this.at({ ...figures, cards: null }) ?? figures);
  }
}

/** Those that following the chart can lead to. */
export function casesOf(figures: CellFigures): Case[] {
  const { values, later, chance, dealt, cards } = figures;
  const sizes = [
    { size: 2, options: Object.keys(values) as Action[], frequency: dealt },
    { size: cards ?? 3, options: later, frequency: chance - dealt },
  ];
  return sizes.flatMap((one) => {
    const answer = moveAmong(figures, one.options);
    return answer && one.frequency > 1e-12 ? { ...one, figures, answer } : [];
  });
}
