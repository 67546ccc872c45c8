import { dump } from 'npyjs';

const PIECE_NUMBERS = 1 << 17;

/** An npy file of rows by columns, in pieces of up to a megabyte or so, for a stream or `writeFileAtomically`. */
export function* npyPieces(
  [rowCount, columns]: readonly [rows: number, columns: number],
  Numbers: Float32ArrayConstructor | Float64ArrayConstructor,
  rows: Iterable<ArrayLike<number>>,
): Generator<Uint8Array> {
  // Given no numbers, the library writes the header alone.
  yield new Uint8Array(dump(new Numbers(0), [rowCount, columns]));
  const piece = new Numbers(Math.ceil(PIECE_NUMBERS / columns) * columns);
  let filled = 0;
  for (const row of rows) {
    piece.set(row, filled);
    filled += columns;
    if (filled < piece.length) continue;
    yield new Uint8Array(piece.slice().buffer);
    filled = 0;
  }
  yield new Uint8Array(piece.slice(0, filled).buffer);
}
