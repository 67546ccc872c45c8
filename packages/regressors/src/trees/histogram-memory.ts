/**
 * Where the histogram search keeps things in WebAssembly's memory.
 *
 * A bin is two 32-bit integers: its rows, and the sum of their errors. One 64-bit addition updates both.
 * Features go in groups of four, one for each SIMD lane, and a group's four bins of one number lie together.
 */
import { binCount, type Feature } from './features.ts';

export const LANES = 4;
export const BIN_BYTES = 8;
export const GROUP_BIN_BYTES: number = LANES * BIN_BYTES;

/** How many groups one pass over the rows fills. Their bins should fit the processor's first cache. */
export const BLOCK_GROUPS = 3;

/** The bytes that one row's bin number takes. */
export type CodeBytes = 1 | 2;

/** Every argument but `mean` and the counts is an address. */
export interface Kernels {
  /** Adds some rows to the bins of 1, 2... groups, and writes the rows' own count and sum to `total`. */
  readonly [tally: `tally${number}`]: (
    firstRow: number,
    endRow: number,
    errors: number,
    codes: number,
    total: number,
    ...groups: number[]
  ) => void;
  subtract(from: number, amount: number, bytes: number): void;
  /** Writes each lane's best score (or -1) and its bin. `isOrdered` holds -1 or 0 for each lane. */
  scan(group: number, bins: number, isOrdered: number, best: number, rows: number, minRows: number, mean: number): void;
}

export interface Group {
  readonly firstFeature: number;
  readonly bins: number;
  /** Where its bins start within a histogram. */
  readonly offset: number;
  readonly isOrdered: number;
}

/** Groups that are tallied in one pass. Their codes lie row by row. */
export interface Block {
  readonly groups: readonly Group[];
  readonly codes: number;
  readonly offset: number;
  readonly bytes: number;
}

/** The features that one thread searches: `first` up to `end`. */
export interface FeatureRange {
  readonly first: number;
  readonly end: number;
}

export interface HistogramMemory {
  readonly kernels: Kernels;
  /** The whole memory. */
  readonly words: Int32Array;
  readonly floats: Float32Array;
  readonly blocks: readonly Block[];
  readonly rows: Int32Array;
  /** Each row's error, as an integer. */
  readonly errors: Int32Array;
  /** Where `scan` writes. */
  readonly best: number;
  /** The address of each histogram. It starts with its node's count and sum. */
  readonly histograms: readonly number[];
}

/** What the histograms of all the features may take. Past this a node's histogram is made afresh, not kept. */
const HISTOGRAM_BYTES = 2 ** 28;
const CACHE_LINE_BYTES = 64;
const PAGE_BYTES = 65_536;

export function codeBytesFor(features: readonly Feature[]): CodeBytes {
  return features.every((feature) => binCount(feature) < 256) ? 1 : 2;
}

/** Cuts a list into runs of nearly equal length, none longer than `most`. */
function evenRuns<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const edge = (run: number): number => Math.floor((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}

function interleave(codes: Uint16Array, block: Uint8Array | Uint16Array, lane: number, width: number): void {
  for (let row = 0; row < codes.length; row++) block[row * width + lane] = codes[row];
}

export function createHistogramMemory(
  module: WebAssembly.Module,
  features: readonly Feature[],
  { first, end }: FeatureRange,
  rowCount: number,
  maxLeaves: number,
): HistogramMemory {
  let top = 0;
  function reserve(bytes: number): number {
    const address = top;
    top += Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return address;
  }
  const [best, rows, errors] = [32, 4 * rowCount, 4 * rowCount].map(reserve);

  const groups: Group[] = [];
  const featuresOf = (firstFeature: number): Feature[] => features.slice(firstFeature, firstFeature + LANES);
  const groupBytes = (bins: number): number => (bins + 1) * GROUP_BIN_BYTES;
  let histogramBytes = CACHE_LINE_BYTES;
  for (let firstFeature = first; firstFeature < end; firstFeature += LANES) {
    const bins = Math.max(...featuresOf(firstFeature).map(binCount));
    groups.push({ firstFeature, bins, offset: histogramBytes, isOrdered: reserve(4 * LANES) });
    histogramBytes += groupBytes(bins);
  }
  const codeBytes = codeBytesFor(features);
  const blocks = evenRuns(groups, BLOCK_GROUPS).map((run) => ({
    groups: run,
    codes: reserve(rowCount * run.length * LANES * codeBytes),
    offset: run[0].offset,
    bytes: run.reduce((sum, { bins }) => sum + groupBytes(bins), 0),
  }));
  const affordable = Math.floor((HISTOGRAM_BYTES * (end - first)) / Math.max(features.length, 1) / histogramBytes);
  const histograms = Array.from({ length: 2 + Math.min(maxLeaves, affordable) }, () => reserve(histogramBytes));

  const pages = Math.ceil(top / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { buffer } = memory;
  const words = new Int32Array(buffer);
  for (const block of blocks) {
    const codes = codeBytes === 1 ? new Uint8Array(buffer, block.codes) : new Uint16Array(buffer, block.codes);
    block.groups.forEach(({ firstFeature, isOrdered }, index) => {
      featuresOf(firstFeature).forEach((feature, lane) => {
        words[isOrdered / 4 + lane] = feature.kind === 'ordered' ? -1 : 0;
        interleave(feature.codes, codes, index * LANES + lane, block.groups.length * LANES);
      });
    });
  }
  return {
    kernels: new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernels,
    words,
    floats: new Float32Array(buffer),
    blocks,
    rows: new Int32Array(buffer, rows, rowCount),
    errors: new Int32Array(buffer, errors, rowCount),
    best,
    histograms,
  };
}
