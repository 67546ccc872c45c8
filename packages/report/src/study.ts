import type { ResultTable } from './result-table.ts';

/** Something a paper states, checked against a run. */
export interface Claim {
  readonly claim: string;
  readonly paper: number;
  readonly ours: number;
  readonly holds: boolean;
}

/** One of a study's tables: as records for programs, and laid out for people. */
export interface StudyTable {
  readonly records: readonly Readonly<Record<string, string | number>>[];
  readonly shown: ResultTable;
}

export interface StudyResult {
  readonly title: string;
  /** The sizes and settings that the run used. */
  readonly settings: Readonly<Record<string, string | number>>;
  readonly tables: Readonly<Record<string, StudyTable>>;
  readonly claims: readonly Claim[];
}

export function claimsTable(claims: readonly Claim[]): ResultTable {
  return {
    title: "The paper's claims",
    columns: [
      { heading: 'Claim' },
      { heading: 'Paper', decimals: 4 },
      { heading: 'Ours', decimals: 4 },
      { heading: 'Holds' },
    ],
    rows: claims.map(({ claim, paper, ours, holds }) => [claim, paper, ours, holds ? 'yes' : 'no']),
  };
}
