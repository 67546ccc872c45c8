/**
 * Where boosting keeps things in WebAssembly's memory.
 *
 * A bin is two 32-bit integers: its rows, and the sum of their errors. One 64-bit addition updates both.
 * Features go in groups of four, one for each SIMD lane, and a group's four bins of one number lie together.
 */
import { roundUp } from '@radiograd/core';
import { instantiate } from '@radiograd/wasm/instance';
import { binCount, type Feature, totalBins } from '../features.ts';
import type { Kernels } from './kernels.ts';

export const LANES = 4;
export const BIN_BYTES = 8;
export const GROUP_BIN_BYTES: number = LANES * BIN_BYTES;

/** The bytes that one row's bin number takes. */
export type CodeBytes = 1 | 2;

/** How many groups one pass over the rows fills. A row's codes for them fit one vector. */
export const blockGroups = (codeBytes: CodeBytes): number => 16 / (LANES * codeBytes);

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
  readonly rowBytes: number;
  readonly offset: number;
  readonly bytes: number;
}

/** The features that one thread searches: `first` up to `end`. */
export interface FeatureRange {
  readonly first: number;
  readonly end: number;
}

export interface Memory {
  readonly kernels: Kernels;
  /** The tally for one group, for two, and so on. */
  readonly tallies: readonly Kernels['tally1'][];
  /** The whole memory. */
  readonly words: Int32Array;
  readonly floats: Float32Array;
  readonly doubles: Float64Array;
  /** The list that a tree reorders: first the rows that it learns from, then the held-out ones. */
  readonly rows: Int32Array;
  /** By row number. */
  readonly residuals: Float64Array;
  // The rest are addresses.
  /** Each row's residual, as an integer. */
  readonly errors: number;
  readonly spare: number;
  readonly packings: number;
  readonly result: number;
  /** Every feature's codes, for partitioning. */
  readonly columns: readonly number[];
  /** This thread's features' codes, for tallying. */
  readonly blocks: readonly Block[];
  /** Whether the table outgrows the cache. */
  readonly isLarge: boolean;
  /** Each histogram starts with its node's count and sum. */
  readonly histograms: readonly number[];
  readonly histogramBytes: number;
}

/** Beyond one for each leaf: two for the children of a node that kept none, and one for the next root. */
export const SPARE_HISTOGRAMS = 3;

/** What the histograms of all the features may take. Past this a node's histogram is made afresh, not kept. */
const HISTOGRAM_BYTES = 2 ** 28;

/** Past this many rows the table outgrows the cache. */
const CACHED_ROWS = 250_000;
const CACHE_LINE_BYTES = 64;

/** For each of the 16 sets of lanes, the byte shuffle that moves those lanes to the front of a vector. */
const PACKINGS = Uint8Array.from({ length: 16 * 16 }, (_, at) => {
  const lanes = [0, 1, 2, 3].filter((lane) => (at >> 4) & (1 << lane));
  return 4 * (lanes[(at >> 2) & 3] ?? 0) + (at & 3);
});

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

export function createMemory(
  module: WebAssembly.Module,
  features: readonly Feature[],
  { first, end }: FeatureRange,
  rowCount: number,
  maxLeaves: number,
): Memory {
  let top = 0;
  function reserve(bytes: number): number {
    const address = top;
    top += roundUp(bytes, CACHE_LINE_BYTES);
    return address;
  }
  const codeBytes = codeBytesFor(features);
  const [result, packings] = [32, PACKINGS.length].map(reserve);
  const [rows, spare, errors, residuals] = [4, 4, 4, 8].map((bytes) => reserve(bytes * rowCount));
  const columns = features.map(() => reserve(codeBytes * rowCount));

  const groups: Group[] = [];
  const featuresOf = (firstFeature: number): Feature[] => features.slice(firstFeature, firstFeature + LANES);
  const groupBytes = (bins: number): number => (bins + 1) * GROUP_BIN_BYTES;
  let histogramBytes = CACHE_LINE_BYTES;
  for (let firstFeature = first; firstFeature < end; firstFeature += LANES) {
    const bins = Math.max(...featuresOf(firstFeature).map(binCount));
    groups.push({ firstFeature, bins, offset: histogramBytes, isOrdered: reserve(4 * LANES) });
    histogramBytes += groupBytes(bins);
  }
  // Out of the cache each cache line is a wait, so a row's codes for all the blocks then lie together.
  const isLarge = rowCount > CACHED_ROWS;
  const codesBytes = (count: number): number => count * LANES * codeBytes;
  const wholeRows = isLarge ? reserve(rowCount * codesBytes(groups.length)) : 0;
  const blocks = evenRuns(groups, blockGroups(codeBytes)).map((run) => ({
    groups: run,
    codes: isLarge ? wholeRows + codeBytes * (run[0].firstFeature - first) : reserve(rowCount * codesBytes(run.length)),
    rowBytes: codesBytes(isLarge ? groups.length : run.length),
    offset: run[0].offset,
    bytes: run.reduce((sum, { bins }) => sum + groupBytes(bins), 0),
  }));
  // The count must not depend on this thread's range, since it decides whether roots are carried.
  const affordable = Math.floor(HISTOGRAM_BYTES / BIN_BYTES / (totalBins(features) + 1));
  const histograms = Array.from({ length: SPARE_HISTOGRAMS + Math.min(maxLeaves, affordable) }, () =>
    reserve(histogramBytes),
  );

  const { kernels, buffer } = instantiate<Kernels>(module, top);
  const words = new Int32Array(buffer);
  const Codes = codeBytes === 1 ? Uint8Array : Uint16Array;
  new Uint8Array(buffer).set(PACKINGS, packings);
  for (const [feature, { codes }] of features.entries()) new Codes(buffer, columns[feature], rowCount).set(codes);
  for (const block of blocks) {
    const codes = new Codes(buffer, block.codes);
    block.groups.forEach(({ firstFeature, isOrdered }, index) => {
      featuresOf(firstFeature).forEach((feature, lane) => {
        words[isOrdered / 4 + lane] = feature.kind === 'ordered' ? -1 : 0;
        interleave(feature.codes, codes, index * LANES + lane, block.rowBytes / codeBytes);
      });
    });
  }
  return {
    kernels,
    tallies: Array.from({ length: blockGroups(codeBytes) }, (_, index) => kernels[`tally${index + 1}`]),
    words,
    floats: new Float32Array(buffer),
    doubles: new Float64Array(buffer),
    rows: new Int32Array(buffer, rows, rowCount),
    residuals: new Float64Array(buffer, residuals, rowCount),
    errors,
    spare,
    packings,
    result,
    columns,
    blocks,
    isLarge,
    histograms,
    histogramBytes,
  };
}
