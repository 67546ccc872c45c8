import { roundUp } from '@radiograd/core';
import type { Pace } from '../pace.ts';
import type { Run } from '../routines.ts';
import { type Kernel, PANEL_POINTS, type RoutineName, routinesFor, STEP_NUMBERS } from './simd.ts';

/** Rows of float32 numbers. */
export interface Points {
  readonly columns: number;
  readonly values: Float32Array;
}

/** Finds the kernel between one query and many points at once. */
export interface Evaluator {
  readonly run: Run<RoutineName>;
  /** Arrays of the lengths that were asked for. The routines can reach no others. */
  readonly arrays: Float32Array[];
  /** Chooses the points. */
  load(points: Points, rows: Int32Array): void;
  /** The result's length is the `paddedLength` of the points' count. */
  evaluate(queries: Points, row: number, result: Float32Array): void;
}

export const paddedLength = (points: number): number => roundUp(points, PANEL_POINTS);

const endOf = ({ byteOffset, byteLength }: Float32Array): number => byteOffset + byteLength;

/** An evaluator for up to `capacity` points. */
export async function createEvaluator(
  kernel: Kernel,
  columns: number,
  capacity: number,
  lengths: number[],
): Promise<Evaluator> {
  const instance = await routinesFor(kernel)(Float32Array, [columns, paddedLength(capacity) * columns, ...lengths]);
  const { run } = instance;
  const [query, panels, ...arrays] = instance.arrays;
  return {
    run,
    arrays,
    load({ values }, rows) {
      for (let point = 0; point < rows.length; point++) {
        const lane = point % PANEL_POINTS;
        const [from, to] = [rows[point] * columns, (point - lane) * columns + lane];
        for (let column = 0; column < columns; column++) panels[to + column * PANEL_POINTS] = values[from + column];
      }
    },
    evaluate({ values }, row, result) {
      query.set(values.subarray(row * columns, (row + 1) * columns));
      run.kernelRow(query.byteOffset, endOf(query), panels.byteOffset, result.byteOffset, endOf(result));
    },
  };
}

/** Points that fill this many numbers stay in the processor's cache while every query passes by. */
const BLOCK_NUMBERS = 2 ** 15;
const QUERIES_PER_PAUSE = 256;

const asFloat64 = ({ buffer, byteOffset, length }: Float32Array): Float64Array =>
  new Float64Array(buffer, byteOffset, length / 2);

/** Adds `Σ weights[i] · K(points[i], query)` to each query's sum. `reached` is told the share that is done. */
export async function addKernelSums(
  kernel: Kernel,
  points: Points,
  weights: Float64Array,
  queries: Points,
  sums: Float64Array,
  reached: Pace,
): Promise<void> {
  const support = new Int32Array(weights.length).map((_, row) => row).filter((row) => weights[row] !== 0);
  const size = paddedLength(BLOCK_NUMBERS / points.columns);
  const { run, arrays, load, evaluate } = await createEvaluator(kernel, points.columns, size, [
    size,
    2 * size,
    2 * STEP_NUMBERS,
  ]);
  const [blockWeights, partials] = arrays.slice(1).map(asFloat64);
  for (let first = 0; first < support.length; first += size) {
    const block = support.subarray(first, first + size);
    const values = arrays[0].subarray(0, paddedLength(block.length));
    load(points, block);
    blockWeights.fill(0);
    for (let at = 0; at < block.length; at++) blockWeights[at] = weights[block[at]];
    for (let query = 0; query < sums.length; query++) {
      evaluate(queries, query, values);
      run.dot(blockWeights.byteOffset, values.byteOffset, endOf(values), partials.byteOffset);
      for (let at = 0; at < STEP_NUMBERS; at++) sums[query] += partials[at];
      if (query % QUERIES_PER_PAUSE > 0) continue;
      await reached((first + (block.length * (query + 1)) / sums.length) / support.length);
    }
  }
}
