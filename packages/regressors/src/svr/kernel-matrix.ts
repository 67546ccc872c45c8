import type { Pace } from '../pace.ts';
import { addKernelSums, createEvaluator, type Evaluator, type Points, paddedLength } from './kernel.ts';
import { type Kernel, PANEL_POINTS } from './simd.ts';

/** The kernel between every two training rows. It is too large to hold, so its rows are made on demand. */
export interface KernelMatrix {
  /** Each row's kernel with itself. */
  readonly diagonal: Float64Array;
  /** The SIMD routines, and vectors in their memory with a padded place for each training row. */
  readonly run: Evaluator['run'];
  readonly vectors: readonly Float32Array[];
  /** From now on, `row` speaks of these training rows only, by their places in this list. */
  restrictTo(rows: Int32Array): void;
  /** It stays valid through the next call. */
  row(place: number): Float32Array;
  /** Roughly the nanoseconds spent on making and using rows. It is counted, not timed, so that results repeat. */
  work(): number;
  /** `sums += K · weights`, over all the training rows. */
  addProduct(weights: Float64Array, sums: Float64Array, reached: Pace): Promise<void>;
}

/** 256 MB of float32. */
const CACHE_NUMBERS = 2 ** 26;
/** How many vectors a step of the solver works on, besides two rows. */
const SOLVER_VECTORS = 6;
/** Rough costs in nanoseconds: of using a row, of using each of its values, and of making each value. */
const COSTS = { row: 100, use: 0.35, value: 1.5, column: 0.1 };

export async function createKernelMatrix(kernel: Kernel, points: Points): Promise<KernelMatrix> {
  const count = points.values.length / points.columns;
  const cacheNumbers = Math.max(2 * paddedLength(count), Math.min(count * paddedLength(count), CACHE_NUMBERS));
  const lengths = [cacheNumbers, ...Array(SOLVER_VECTORS).fill(paddedLength(count))];
  const { run, arrays, load, evaluate } = await createEvaluator(kernel, points.columns, count, lengths);
  const [space, ...vectors] = arrays;

  const firstPanel = space.subarray(0, PANEL_POINTS);
  const diagonal = new Float64Array(count).map((_, row) => {
    load(points, Int32Array.of(row));
    evaluate(points, row, firstPanel);
    return firstPanel[0];
  });

  // A Map keeps the order of insertion, so its first entry is the one longest unused.
  const cache = new Map<number, Float32Array>();
  let active: Int32Array = new Int32Array(0);
  let work = 0;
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
    run,
    vectors,
    restrictTo(rows) {
      active = rows;
      cache.clear();
      load(points, rows);
    },
    row(place) {
      work += COSTS.row + active.length * COSTS.use;
      let row = cache.get(place);
      // While every row fits, none is ever dropped, so their order need not be kept.
      if (row && active.length * row.length <= space.length) return row;
      if (!row) {
        work += active.length * (COSTS.value + points.columns * COSTS.column);
        row = vacantRow();
        evaluate(points, active[place], row);
      }
      cache.delete(place);
      cache.set(place, row);
      return row;
    },
    work: () => work,
    addProduct: (weights, sums, reached) =>
      addKernelSums(kernel, points, [weights], points, { rows: count, columns: 1, values: sums }, reached),
  };
}
