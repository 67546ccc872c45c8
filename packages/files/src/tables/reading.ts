import type { Table } from '@radiograd/core';

export type ColumnType = 'number' | 'date' | 'text';

/** A column of the table that a model was trained on. */
export interface ExpectedColumn {
  readonly name: string;
  readonly type: ColumnType;
  readonly role: 'feature' | 'target' | 'unused';
}

/** The table that a model was trained on, so that another one is read the same way. */
export interface ExpectedTable {
  readonly hasHeader: boolean;
  readonly columns: readonly ExpectedColumn[];
}

export interface ReadOptions {
  /** Whether a text file has a header (`--header`, `--no-header`). Detected if not given. */
  readonly header?: boolean;
  /** Columns to read as categories even where they hold numbers (`--categorical`): names, positions or `last`. */
  readonly categorical?: readonly string[];
  /** For a kind of table whose columns are known: the type that goes with a header, if any. */
  readonly typeOf?: (header: string) => ColumnType | undefined;
  /** For prediction. Columns that match by position take the names given here. */
  readonly expected?: ExpectedTable;
}

export interface SkippedLines {
  readonly reason: 'title' | 'units' | 'comment' | 'empty' | 'repeated header' | 'total' | 'note';
  readonly count: number;
  readonly firstLine: number;
}

/** How a file was read, beyond what the table itself shows. */
export interface Reading {
  readonly format: 'text' | 'JSON' | 'npy' | 'Parquet';
  /** For text. A space stands for runs of spaces and tabs. */
  readonly separator?: string;
  readonly decimalComma?: boolean;
  readonly skipped: readonly SkippedLines[];
  /** Anything else that was changed on the way in, as sentences. */
  readonly notes: readonly string[];
}

export interface TableFile {
  readonly table: Table;
  readonly reading: Reading;
}
