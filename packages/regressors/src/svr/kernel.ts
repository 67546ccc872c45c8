import { type Matrix, roundUp, rowRange } from '@radiograd/core';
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
  /** Lets a later evaluator have the memory. */
  release(): void;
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
  const { run, release } = instance;
  const [query, panels, ...arrays] = instance.arrays;
  return {
    run,
    arrays,
    release,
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

/**
 * Adds `Σ weights[i] · K(points[i], query)` to each query's row of sums, for each target's weights. The targets share
 * the kernel's values. `reached` is told the share that is done.
 */
export async function addKernelSums(
  kernel: Kernel,
  points: Points,
  weights: readonly Float64Array[],
  queries: Points,
  sums: Matrix,
  reached: Pace,
): Promise<void> {
  const targets = weights.length;
  const support = rowRange(0, weights[0].length).filter((row) => weights.some((own) => own[row] !== 0));
  const size = paddedLength(Math.min(support.length, BLOCK_NUMBERS / Math.max(points.columns, targets)));
  const lengths = [size, 2 * size * targets, 2 * STEP_NUMBERS];
  const { run, arrays, load, evaluate, release } = await createEvaluator(kernel, points.columns, size, lengths);
  const [blockWeights, partials] = arrays.slice(1).map(asFloat64);

  function addQuery(query: number, values: Float32Array): void {
    evaluate(queries, query, values);
    for (let target = 0; target < targets; target++) {
      const own = blockWeights.byteOffset + target * size * blockWeights.BYTES_PER_ELEMENT;
      run.dot(own, values.byteOffset, endOf(values), partials.byteOffset);
      for (let at = 0; at < STEP_NUMBERS; at++) sums.values[query * targets + target] += partials[at];
    }
  }

  for (let first = 0; first < support.length; first += size) {
    const block = support.subarray(first, first + size);
    const values = arrays[0].subarray(0, paddedLength(block.length));
    load(points, block);
    blockWeights.fill(0);
    for (const [target, own] of weights.entries()) {
      for (let at = 0; at < block.length; at++) blockWeights[target * size + at] = own[block[at]];
    }
    for (let query = 0; query < sums.rows; query++) {
      addQuery(query, values);
      if (query % QUERIES_PER_PAUSE > 0) continue;
      await reached((first + (block.length * (query + 1)) / sums.rows) / support.length);
    }
  }
  release();
}
