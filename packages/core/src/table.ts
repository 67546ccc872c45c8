interface NamedColumn {
  readonly name: string;
  /** Why the column cannot be used, such as a mistyped number. It becomes an error only if the column is needed. */
  readonly fault?: string;
}

export interface NumberColumn extends NamedColumn {
  readonly kind: 'number';
  /** The values are dates, in days since 1970-01-01 UTC. */
  readonly isDate?: boolean;
  /** NaN marks a missing cell. */
  readonly values: Float64Array;
}

export interface TextColumn extends NamedColumn {
  readonly kind: 'text';
  /** For each row, its place in `levels`; -1 marks a missing cell. */
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

export type Column = NumberColumn | TextColumn;

/** Named columns of equal length, as read from a user's file and before any encoding. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  readonly origin?: TableOrigin;
}

export interface TableOrigin {
  readonly file: string;
  /** Without a header, the columns are named `column1`, `column2` and so on. */
  readonly hasHeader: boolean;
  /** For each row, its line in the file, if the file has lines. */
  readonly lines?: Int32Array;
}

/** Where the user finds a row, for messages: "cars.csv, line 33". */
export function placeOfRow(origin: TableOrigin | undefined, row: number): string {
  return `${origin?.file ?? 'The table'}, ${origin?.lines ? `line ${origin.lines[row]}` : `row ${row + 1}`}`;
}
