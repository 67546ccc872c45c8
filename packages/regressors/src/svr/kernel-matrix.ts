import type { Pace } from '../pace.ts';
import { createEvaluator, type Kernel, PANEL_POINTS, type Points, paddedLength } from './kernel.ts';

/** The kernel between every two training rows. It is too large to hold, so its rows are made on demand. */
export interface KernelMatrix {
  /** Each row's kernel with itself. */
  readonly diagonal: Float64Array;
  /** From now on, `row` speaks of these training rows only, by their places in this list. */
  restrictTo(rows: Int32Array): void;
  /** It stays valid through the next call. */
  row(place: number): Float32Array;
  /** `sums += K · weights`, over all the training rows. */
  addProduct(weights: Float64Array, sums: Float64Array, reached: Pace): Promise<void>;
}

/** 256 MB of float32. */
const CACHE_NUMBERS = 2 ** 26;
/** Points that fill this many numbers stay in the processor's cache while every query passes by. */
const BLOCK_NUMBERS = 2 ** 15;
const QUERIES_PER_PAUSE = 256;

/** Adds `Σ weights[i] · K(points[i], query)` to each query's sum, in float64. */
export async function addKernelSums(
  kernel: Kernel,
  points: Points,
  weights: Float64Array,
  queries: Points,
  sums: Float64Array,
  reached: Pace,
): Promise<void> {
  const support = Int32Array.from(weights.keys()).filter((row) => weights[row] !== 0);
  const blockPoints = paddedLength(BLOCK_NUMBERS / points.columns);
  const { load, evaluate, space } = await createEvaluator(kernel, points.columns, blockPoints, blockPoints);
  for (let first = 0; first < support.length; first += blockPoints) {
    const block = support.subarray(first, first + blockPoints);
    const blockWeights = Float64Array.from(block, (row) => weights[row]);
    const result = space.subarray(0, paddedLength(block.length));
    load(points, block);
    for (let query = 0; query < sums.length; query++) {
      evaluate(queries, query, result);
      sums[query] += dot(blockWeights, result);
      if (query % QUERIES_PER_PAUSE === 0)
        await reached((first + (block.length * (query + 1)) / sums.length) / support.length);
    }
  }
}

function dot(weights: Float64Array, values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * values[at];
  return sum;
}

export async function createKernelMatrix(kernel: Kernel, points: Points): Promise<KernelMatrix> {
  const count = points.values.length / points.columns;
  const cacheNumbers = Math.max(2 * paddedLength(count), Math.min(count * paddedLength(count), CACHE_NUMBERS));
  const { load, evaluate, space } = await createEvaluator(kernel, points.columns, count, cacheNumbers);

  const firstPanel = space.subarray(0, PANEL_POINTS);
  const diagonal = new Float64Array(count).map((_, row) => {
    load(points, Int32Array.of(row));
    evaluate(points, row, firstPanel);
    return firstPanel[0];
  });

  // A Map keeps the order of insertion, so its first entry is the one longest unused.
  const cache = new Map<number, Float32Array>();
  let active: Int32Array = new Int32Array(0);
  function vacantRow(): Float32Array {
    const length = paddedLength(active.length);
    const start = cache.size * length;
    if (start + length <= space.length) return space.subarray(start, start + length);
    const [[oldest, row]] = cache;
    cache.delete(oldest);
    return row;
  }

  return {
    diagonal,
    restrictTo(rows) {
      active = rows;
      cache.clear();
      load(points, rows);
    },
    row(place) {
      let row = cache.get(place);
      if (!row) {
        row = vacantRow();
        evaluate(points, active[place], row);
      }
      cache.delete(place);
      cache.set(place, row);
      return row;
    },
    addProduct: (weights, sums, reached) => addKernelSums(kernel, points, weights, points, sums, reached),
  };
}
