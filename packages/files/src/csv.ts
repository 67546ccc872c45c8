/** A missing cell (null, undefined or NaN) is written empty. */
export type CsvCell = string | number | boolean | null | undefined;

const PIECE_LENGTH = 1 << 16;

/** CSV text in pieces of about 64 KB, for a stream or `writeFileAtomically`. */
export function* csvPieces(header: readonly string[], rows: Iterable<Iterable<CsvCell>>): Generator<string> {
  let piece = csvLine(header);
  for (const row of rows) {
    piece += csvLine(row);
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

function csvLine(cells: Iterable<CsvCell>): string {
  // A lone missing cell is quoted, since readers skip blank lines.
  return `${Array.from(cells, csvCell).join(',') || '""'}\n`;
}

function csvCell(cell: CsvCell): string {
  if (typeof cell !== 'string') return Number.isNaN(cell) ? '' : String(cell ?? '');
  // A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes first.
  const text = /^\s*[=+\-@]/.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^[\s#]|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
