// A chart as lessons.
import type { Action, CellFigures, TrainingChart } from "../../protocol/types";
import { t } from "../../words";
import type { Cell } from "../../words/training";
import { SECTIONS } from "../coach/tables";
import { pick, type Random } from "./chance";
import { type Case, casesOf, Chart, costOf, moveAmong, nameOf } from "./chart";
import { deal, type Dealt, handsOf, inOrder } from "./hands";
import type { Lesson, Question } from "./lessons";
import { limitOf, maximFor } from "./maxims";

export const TOPICS = ["everything", ...SECTIONS, "surrender", "mistakes"] as const;
export type Topic = (typeof TOPICS)[number];

/** A hand that is within this of surrendering is drilled with those that do, for contrast. */
const NEARLY = 0.1;

/** A cell has a second lesson where a hand that cannot make its move has to make another. */
interface ChartLesson extends Lesson {
  cell: CellFigures;
  answer: Action;
  cases: Case[];
}

export class Course {
  readonly chart: Chart;
  readonly lessons: ChartLesson[];
  readonly #lessons = new Map<string, ChartLesson[]>();

  constructor(served: TrainingChart) {
    const chart = (this.chart = new Chart(served));
    const homes = new Map<CellFigures, Case[]>();
    for (const figures of chart.cells) {
      const home = chart.homeOf(figures);
      homes.set(home, [...(homes.get(home) ?? []), ...casesOf(figures)]);
    }
    for (const [cell, cases] of homes) {
      const answers = [...new Set(cases.map(({ answer }) => answer))];
      this.#lessons.set(
        nameOf(cell),
        answers.map((answer) => this.#lesson(cell, answer, cases)),
      );
    }
    this.lessons = [...this.#lessons.values()].flat();
  }

  /** For `mistakes` it is all of them, and the drill takes those that have been missed. */
  lessonsOn(topic: Topic): Lesson[] {
    if (topic === "everything" || topic === "mistakes") return this.lessons;
    if (topic !== "surrender") return this.lessons.filter(({ cell }) => cell.section === topic);
    return this.lessons.filter(
      ({ cell, cases }) =>
        cases.some(({ options }) => options.includes("surrender")) &&
        costOf(cell, cell.best, "surrender") < NEARLY,
    );
  }

  /** The lesson for the cell's own move is first. */
  lessonsAt(cell: Cell): ChartLesson[] {
    return this.#lessons.get(nameOf(cell)) ?? [];
  }

  /** The lesson that a move at a table belongs to, and what it gave away. */
  grade(
    cards: string[],
    up: string,
    options: Action[],
    made: Action,
  ): { id: string; cost: number } | undefined {
    const figures = this.chart.figuresOf(cards, up, options.includes("split"));
    // With no hit on offer it is insurance, or a split ace, and the cell's values are not its.
    if (!figures || !options.includes("hit") || figures.values[made] === undefined)
      return undefined;
    const answer = moveAmong(figures, options);
    const lesson = this.lessonsAt(this.chart.homeOf(figures)).find((one) => one.answer === answer);
    return lesson && { id: lesson.id, cost: costOf(figures, lesson.answer, made) };
  }

  /** Cards for a case: if there are such, a hand that following the chart could have led to. */
  deal({ figures, size }: Case, random: Random): Dealt {
    const { chart } = this;
    const { pairs, rules } = chart.served;
    const splits = (hand: string[]): boolean =>
      pairs.length > 0 && hand.length === 2 && hand[0] === hand[1];
    const hits = (hand: string[]): boolean => {
      const cell = chart.figuresOf(hand, figures.up, splits(hand));
      return !!cell && (hand.length > 2 ? moveAmong(cell, cell.later) : cell.best) === "hit";
    };
    const hands = handsOf(figures, size, rules.decks).filter(
      (hand) => figures.section === "pairs" || !splits(hand),
    );
    return deal(inOrder(hands, hits, random), figures.up, random);
  }

  #lesson(cell: CellFigures, answer: Action, all: Case[]): ChartLesson {
    const cases = all.filter((one) => one.answer === answer);
    const rule = maximFor(this.chart, cell, answer);
    const mistakes = cases.flatMap(({ figures, options }) =>
      options.filter((move) => move !== answer).map((move) => costOf(figures, answer, move)),
    );
    const id = answer === cell.best ? nameOf(cell) : `${nameOf(cell)} else`;
    const usual = nameOf({ ...cell, cards: null });
    const lesson: ChartLesson = {
      id,
      after: id === usual ? undefined : usual,
      cell,
      answer,
      cases,
      family: `${cell.section} ${rule.rows} ${answer} ${cell.cards}`,
      frequency: cases.reduce((sum, one) => sum + one.frequency, 0),
      margin: Math.min(...mistakes),
      rule: () => t.train.maxim(rule),
      ask: (random) => this.#ask(lesson, random),
    };
    return lesson;
  }

  #ask(lesson: ChartLesson, random: Random): Question {
    const { cell, answer } = lesson;
    const one = pick(lesson.cases, random, ({ frequency }) => frequency);
    const cost = (move: Action): number => costOf(one.figures, answer, move);
    // A rule that stops short of this hand's number of cards gives way to the one for that number.
    const fitted = (find: typeof limitOf, move: Action): string => {
      const usual = find(this.chart, cell, move);
      const short = usual.upTo && usual.upTo < one.size;
      return t.train.maxim(short ? find(this.chart, one.figures, move) : usual);
    };
    const why = (move: Action): string[] => [
      fitted(maximFor, answer),
      ...(move === "hit" || move === "stand" ? [] : [fitted(limitOf, move)]),
      t.train.figure(move, cost(move)),
    ];
    const costs = Object.fromEntries(one.options.map((move) => [move, cost(move)]));
    return { lesson, ...this.deal(one, random), answer, costs, why };
  }
}
