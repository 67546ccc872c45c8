/**
 * How tensors lie in memory. A tensor is rows and columns, and its columns are cut into panels 16 wide,
 * each stored whole, row after row. A panel is what a product's inner loop wants on its right, it is small
 * enough to stay in cache through a chain of kernels, and it is the unit of work that threads share out.
 */
import { roundUp } from '@radiograd/core';
import type { FloatArray, Shape } from '@radiograd/tensor';
import { columnsOf, rowsOf } from '@radiograd/tensor/compiler';
import { VECTOR_BYTES } from './assembler/instructions.ts';

export { VECTOR_BYTES };

export const FLOAT_BYTES = 4;
export const LANES = 4;
export const PANEL_COLUMNS = 16;
export const LINE_BYTES = 64;

export interface Layout {
  readonly rows: number;
  readonly columns: number;
  /** The distance from one row to the next, and from one panel to the next. */
  readonly rowBytes: number;
  readonly panelBytes: number;
  readonly bytes: number;
}

/** A layout at an address. */
export interface Placed extends Layout {
  readonly address: number;
}

export const panelsOf = (shape: Shape): number => Math.ceil(columnsOf(shape) / PANEL_COLUMNS);

/** How many vectors hold one row of a panel with this many columns. */
export function vectorsFor(columns: number): number {
  return columns <= 4 ? 1 : columns <= 8 ? 2 : 4;
}

/** Columns past the tensor's last are padding: kernels compute them like the rest, and nothing reads them. */
export function panelLayout(shape: Shape): Layout {
  const [rows, columns] = [rowsOf(shape), columnsOf(shape)];
  const rowBytes = vectorsFor(columns) * VECTOR_BYTES;
  // Panels a multiple of 1 KB apart would compete for the same few cache sets.
  const skew = (rows * rowBytes) % 1024 === 0 ? 5 * LINE_BYTES : 0;
  const panelBytes = roundUp(rows * rowBytes, LINE_BYTES) + skew;
  return { rows, columns, rowBytes, panelBytes, bytes: panelsOf(shape) * panelBytes };
}

/** Row-major order, for data that is only read: it is quick to copy in. With no padding, it is a typed array's. */
export function rowMajorLayout(shape: Shape, rowUnitBytes: number = FLOAT_BYTES): Layout {
  const [rows, columns] = [rowsOf(shape), columnsOf(shape)];
  const rowBytes = roundUp(columns * FLOAT_BYTES, rowUnitBytes);
  const bytes = roundUp(rows * rowBytes, LINE_BYTES);
  return { rows, columns, rowBytes, panelBytes: PANEL_COLUMNS * FLOAT_BYTES, bytes };
}

export function columnOffset({ panelBytes }: Layout, column: number): number {
  return Math.floor(column / PANEL_COLUMNS) * panelBytes + (column % PANEL_COLUMNS) * FLOAT_BYTES;
}

function rowLiesTogether(layout: Layout): boolean {
  return columnOffset(layout, layout.columns - 1) === (layout.columns - 1) * FLOAT_BYTES;
}

/** A block copy has a fixed cost that only a row this long repays. */
const BLOCK_COPY_COLUMNS = 40;

/** Copies a tensor's numbers from one layout to another. */
function relayout(from: FloatArray, source: Placed, to: Float32Array, target: Placed): void {
  const { rows, columns } = source;
  // Shifts keep these whole numbers in V8's eyes; a division would make them floats, and the loops slow.
  const [sourceStep, targetStep] = [source.rowBytes >>> 2, target.rowBytes >>> 2];
  const [sourceStart, targetStart] = [source.address >>> 2, target.address >>> 2];
  if (rowLiesTogether(source) && rowLiesTogether(target)) {
    const isOneBlock = rows === 1 || (sourceStep === columns && targetStep === columns);
    if (isOneBlock || columns >= BLOCK_COPY_COLUMNS) {
      const [blocks, length] = isOneBlock ? [1, rows * columns] : [rows, columns];
      for (let block = 0, read = sourceStart; block < blocks; block++, read += sourceStep) {
        to.set(from.subarray(read, read + length), targetStart + block * targetStep);
      }
      return;
    }
  }
  for (let column = 0; column < columns; column += PANEL_COLUMNS) {
    const width = Math.min(PANEL_COLUMNS, columns - column);
    let read = sourceStart + (columnOffset(source, column) >>> 2);
    let write = targetStart + (columnOffset(target, column) >>> 2);
    for (let row = 0; row < rows; row++, read += sourceStep, write += targetStep) {
      for (let lane = 0; lane < width; lane++) to[write + lane] = from[read + lane];
    }
  }
}

/** The layout of a plain typed array. */
function asArray({ rows, columns }: Layout): Placed {
  return { ...rowMajorLayout([rows, columns]), address: 0 };
}

export function writeTensor(heap: Float32Array, placed: Placed, values: FloatArray): void {
  relayout(values, asArray(placed), heap, placed);
}

export function readTensor(heap: Float32Array, placed: Placed): Float32Array {
  const values = new Float32Array(placed.rows * placed.columns);
  relayout(heap, placed, values, asArray(placed));
  return values;
}
