/** The inner loops of least squares, on pairs of float64. Every parameter is an address or a count of bytes. */
import {
  advance,
  type Code,
  countUp,
  defineFunction,
  doWhile,
  f64x2,
  i32,
  integers,
  type Local,
  type NewLocal,
  rowBuilder,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { defineRoutines, type RoutineContext } from '../routines.ts';

export const BYTES = Float64Array.BYTES_PER_ELEMENT;
/** The columns that are scaled at once. */
export const SCALED_COLUMNS = 4;
/** The inner products that are summed at once. They fill half of the 256-bit registers. */
export const TILE_ROWS = 4;
export const TILE_COLUMNS = 8;
/** The columns that are reflected at once. */
export const STRIP_COLUMNS = 16;

const newRow = (newLocal: NewLocal, columns: number): Local[] =>
  Array.from({ length: columns / 2 }, () => newLocal('v128'));
const loadRow = (row: Local[], at: Code): Code => row.map((pair, index) => pair.set(v128.load(at, 2 * BYTES * index)));
const storeRow = (row: Local[], at: Code): Code =>
  row.map((pair, index) => v128.store(at, pair.get, 2 * BYTES * index));

function multiplyAdd({ features }: RoutineContext, a: Code, b: Code, c: Code): Code {
  return features.relaxed ? f64x2.relaxedMadd(a, b, c) : f64x2.add(f64x2.mul(a, b), c);
}

/** Copies rows that lie end to end to rows `stride` apart, as `(value − centre) · factor`. */
function scale(name: string): WasmFunction {
  return defineFunction(name, integers(7), ([from, end, rowBytes, centres, factors, to, stride], newLocal) => {
    const column = newLocal('i32');
    const [cells, centre, factor] = [0, 1, 2].map(() => newRow(newLocal, SCALED_COLUMNS));
    const at = (row: Local): Code => i32.add(row.get, column.get);
    const scaleRow = countUp(column, i32.const(0), rowBytes.get, SCALED_COLUMNS * BYTES, [
      [loadRow(cells, at(from)), loadRow(centre, at(centres)), loadRow(factor, at(factors))],
      cells.map((cell, pair) => cell.set(f64x2.mul(f64x2.sub(cell.get, centre[pair].get), factor[pair].get))),
      storeRow(cells, at(to)),
    ]);
    return doWhile([scaleRow, advance(from, rowBytes.get), advance(to, stride.get)], i32.ltU(from.get, end.get));
  });
}

/** Adds the inner products of a range of columns with the `TILE_COLUMNS` from `right` on, to rows from `result` on. */
function addProducts(name: string, context: RoutineContext): WasmFunction {
  return defineFunction(name, integers(7), (parameters, newLocal) => {
    const [result, firstLeft, endLeft, right, firstRow, endRow, stride] = parameters;
    const [left, row] = [newLocal('i32'), newLocal('i32')];
    const [cells, ...tile] = Array.from({ length: 1 + TILE_ROWS }, () => newRow(newLocal, TILE_COLUMNS));
    const addRow = rowBuilder({ ...context, newLocal }, cells.length);
    const rights = addRow.load(i32.add(row.get, right.get), 0);
    tile.forEach((sums, tileRow) => {
      const factor = addRow.same(v128.load64Splat(i32.add(row.get, left.get), tileRow * BYTES));
      const added = addRow.each((pair) => multiplyAdd(context, factor[pair], rights[pair], sums[pair].get));
      addRow.emit(sums.map((sum, pair) => sum.set(added[pair])));
    });
    return countUp(left, firstLeft.get, endLeft.get, TILE_ROWS * BYTES, [
      tile.flat().map((sum) => sum.set(v128.zero)),
      row.set(firstRow.get),
      doWhile([addRow.code, advance(row, stride.get)], i32.ltU(row.get, endRow.get)),
      tile.map((sums) => [
        loadRow(cells, result.get),
        sums.map((sum, pair) => sum.set(f64x2.add(sum.get, cells[pair].get))),
        storeRow(sums, result.get),
        advance(result, stride.get),
      ]),
    ]);
  });
}

/** A −= u · (uᵀA), strip by strip. The vector u has the pivot row's entry, then one for each row from `firstRow` on. */
function reflect(name: string, context: RoutineContext): WasmFunction {
  return defineFunction(name, integers(7), (parameters, newLocal) => {
    const [uStart, uEnd, pivotRow, firstRow, stride, firstColumn, endColumn] = parameters;
    const [column, entry, row, u] = [newLocal('i32'), newLocal('i32'), newLocal('i32'), newLocal('v128')];
    const [sums, cells] = [0, 1].map(() => newRow(newLocal, STRIP_COLUMNS));
    const load = (at: Local): Code => [u.set(v128.load64Splat(at.get)), loadRow(cells, row.get)];
    const forEachRow = (body: Code): Code => [
      [row.set(i32.add(pivotRow.get, column.get)), load(uStart), body],
      row.set(i32.add(firstRow.get, column.get)),
      countUp(entry, i32.add(uStart.get, i32.const(BYTES)), uEnd.get, BYTES, [
        load(entry),
        body,
        advance(row, stride.get),
      ]),
    ];
    return countUp(column, firstColumn.get, endColumn.get, STRIP_COLUMNS * BYTES, [
      sums.map((sum) => sum.set(v128.zero)),
      forEachRow(sums.map((sum, pair) => sum.set(multiplyAdd(context, u.get, cells[pair].get, sum.get)))),
      sums.map((sum) => sum.set(f64x2.sub(v128.zero, sum.get))),
      forEachRow([
        cells.map((cell, pair) => cell.set(multiplyAdd(context, u.get, sums[pair].get, cell.get))),
        storeRow(cells, row.get),
      ]),
    ]);
  });
}

export const createRoutines = defineRoutines({ scale, addProducts, reflect });
