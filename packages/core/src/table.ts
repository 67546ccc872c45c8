export interface NumberColumn {
  readonly kind: 'number';
  readonly name: string;
  /** NaN marks a missing cell. */
  readonly values: Float64Array;
}

export interface TextColumn {
  readonly kind: 'text';
  readonly name: string;
  /** For each row, its place in `levels`; -1 marks a missing cell. */
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

export type Column = NumberColumn | TextColumn;

/** Named columns of equal length, as read from a user's file and before any encoding. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
}
