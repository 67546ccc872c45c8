import { type Compile, compileOnce } from '@radiograd/wasm';
import { histogramKernels } from './histogram-kernels.ts';
import type { CodeBytes } from './memory.ts';
import { rowKernels } from './row-kernels.ts';

/**
 * Boosting's inner loops. The parameters that name arrays are addresses, and so are `at` and `end`, which mark a
 * stretch of row numbers.
 */
export interface Kernels {
  /**
   * Keeps at the front, in order, the rows whose code is not one of `codeCount` from `firstCode`, and copies the
   * others to `right`. The result is the address where the front ones end.
   */
  partition(
    at: number,
    end: number,
    codes: number,
    firstCode: number,
    codeCount: number,
    right: number,
    packings: number,
    result: number,
  ): void;
  /** Σ (residual - centre). */
  sum(at: number, end: number, residuals: number, centre: number, result: number): void;
  /** Σ |residual - centre|. */
  spread(at: number, end: number, residuals: number, centre: number, result: number): void;
  /** residual -= amount. */
  lower(at: number, end: number, residuals: number, amount: number): void;
  /** error = (residual - centre) × scale, as an integer. */
  quantize(at: number, end: number, residuals: number, centre: number, scale: number, errors: number): void;
  /** error -= amount. */
  lowerErrors(at: number, end: number, errors: number, amount: number): void;

  /** `tally1`, `tally2`...: adds rows to the bins of that many groups, and their own count and sum to `total`. */
  readonly [tally: `tally${number}`]: (
    at: number,
    end: number,
    errors: number,
    codes: number,
    rowBytes: number,
    total: number,
    ...groups: number[]
  ) => void;
  /** Reads what a tally of these rows will read, to bring it into the cache. The result means nothing. */
  fetch(at: number, end: number, errors: number, codes: number, rowBytes: number, result: number): void;
  subtract(target: number, source: number, bytes: number): void;
  /** Adds the bins of `source`, as they would be with each row's error less `amount`. */
  addLowered(target: number, source: number, bytes: number, amount: number): void;
  /** The result is each lane's best score (or -1), then each lane's best bin. `isOrdered` is -1 or 0 for each lane. */
  scan(
    group: number,
    bins: number,
    isOrdered: number,
    result: number,
    rows: number,
    minRows: number,
    mean: number,
  ): void;
}

const compilerFor = (codeBytes: CodeBytes): Compile =>
  compileOnce(() => [...rowKernels(codeBytes), ...histogramKernels(codeBytes)]);

export const boostingKernels: Record<CodeBytes, Compile> = { 1: compilerFor(1), 2: compilerFor(2) };
