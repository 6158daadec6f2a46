// A strategy chart as it is drawn, at a table and in the trainer.
import type { ChartCode, StrategyChart } from "../../protocol/types";
import { rankFace } from "../../words/figures";
import type { Section } from "../../words/training";

export const SECTIONS = ["hard", "soft", "pairs"] as const;

/** A section, or the exceptions to it. A row of exceptions has gaps. */
export interface Table {
  section: Section;
  cards?: number;
  splitAces?: boolean;
  rows: { row: string; codes: (ChartCode | null)[] }[];
}

/** The three usual tables, and then the exceptions that the rules make to them. */
export function tablesOf(chart: Pick<StrategyChart, Section | "by_cards" | "split_aces">): Table[] {
  const { by_cards: exceptions = [], split_aces: aces = [] } = chart;
  const tables: Table[] = SECTIONS.map((section) => ({ section, rows: chart[section] }));
  for (const { section, cards, ...row } of exceptions) {
    const table = tables.find((one) => one.section === section && one.cards === cards);
    if (table) table.rows.push(row);
    else tables.push({ section, cards, rows: [row] });
  }
  tables.push({ section: "soft", splitAces: true, rows: aces });
  return tables.filter(({ rows }) => rows.length);
}

export function rowLabel(section: Section, row: string): string {
  return section === "pairs" ? `${rankFace(row)},${rankFace(row)}` : row;
}
