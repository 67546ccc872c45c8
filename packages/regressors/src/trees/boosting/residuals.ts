/** Passes over a stretch of the row list. Each is one call into WebAssembly. */
import type { Cut } from '../features.ts';
import type { Stretch } from '../grow.ts';
import type { Memory } from './memory.ts';

/** The sizes of a node's integer errors add up to this: half of what 32 bits hold. */
export const ERROR_BUDGET: number = 2 ** 30;

export const rowAddress = ({ rows }: Memory, at: number): number => rows.byteOffset + 4 * at;

function total(memory: Memory, kernel: 'sum' | 'spread', { start, end }: Stretch, centre: number): number {
  const { kernels, residuals, result, doubles } = memory;
  kernels[kernel](rowAddress(memory, start), rowAddress(memory, end), residuals.byteOffset, centre, result);
  return doubles[result / 8];
}

/** Summing relative to one of the residuals keeps a large offset out, and equal residuals exact. */
export function meanResidual(memory: Memory, stretch: Stretch): number {
  const first = memory.residuals[memory.rows[stretch.start]];
  return first + total(memory, 'sum', stretch, first) / (stretch.end - stretch.start);
}

export function lowerResiduals(memory: Memory, { start, end }: Stretch, amount: number): void {
  memory.kernels.lower(rowAddress(memory, start), rowAddress(memory, end), memory.residuals.byteOffset, amount);
}

/** Writes the residuals, less `centre`, as integer errors. Returns the scale: Infinity if they all equal `centre`. */
export function quantize(memory: Memory, stretch: Stretch, centre: number): number {
  const { kernels, residuals, errors } = memory;
  const scale = ERROR_BUDGET / total(memory, 'spread', stretch, centre);
  const [at, end] = [rowAddress(memory, stretch.start), rowAddress(memory, stretch.end)];
  kernels.quantize(at, end, residuals.byteOffset, centre, scale, errors);
  return scale;
}

export function partitionRows(memory: Memory, { start, end }: Stretch, feature: number, cut: Cut): number {
  const { kernels, words, rows, columns, spare, packings, result } = memory;
  const [at, endAt] = [rowAddress(memory, start), rowAddress(memory, end)];
  kernels.partition(at, endAt, columns[feature], cut.firstCode, cut.codeCount, spare, packings, result);
  const middle = ((words[result / 4] >>> 0) - rows.byteOffset) / 4;
  words.copyWithin(rowAddress(memory, middle) / 4, spare / 4, spare / 4 + end - middle);
  return middle;
}
