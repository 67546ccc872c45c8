import type { Figure } from './figure.ts';
import type { ResultTable } from './result-table.ts';

export type TableRecord = Readonly<Record<string, string | number | boolean | null>>;

/** One result: as records for programs, and for people laid out, drawn, or both. */
export interface Section {
  readonly records: readonly TableRecord[];
  readonly shown?: ResultTable;
  readonly figure?: Figure;
}

/** A whole report as plain data, apart from its format. */
export interface ReportDocument {
  readonly title: string;
  /** The paragraphs under the title. */
  readonly introduction: readonly string[];
  /** In the order shown. Their names become the names of files, so they must not be users' text. */
  readonly sections: Readonly<Record<string, Section>>;
}

export function headingOf(name: string, { shown, figure }: Section): string {
  return shown?.title ?? figure?.title ?? name;
}

/** The sections that have something for people to see. */
export function visibleSections({ sections }: ReportDocument): [name: string, section: Section][] {
  return Object.entries(sections).filter(([, { shown, figure }]) => shown ?? figure);
}

/** The sentences that stand under a section, each of them once. */
export function notesOf({ shown, figure }: Section): string[] {
  return [...new Set([...(shown?.notes ?? []), ...(figure?.notes ?? [])])];
}
